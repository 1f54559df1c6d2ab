"""A bot's winnings, with an interval that treats each deal, not each hand, as independent."""

from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

_FEW = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365)  # Where the series below is too rough.


def student_95(freedom: int) -> float:
    """Student's t for a two-sided 95% interval, by the Cornish-Fisher series."""
    if freedom <= len(_FEW):
        return _FEW[freedom - 1]
    z = NormalDist().inv_cdf(0.975)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return sum(term / freedom**power for power, term in enumerate(terms))


@dataclass
class Tally:
    """Sums of whole numbers, so that no rounding depends on how the work was shared out."""

    deals: int = 0
    hands: int = 0
    chips: int = 0
    _chips_squared: int = 0
    _hands_squared: int = 0
    _product: int = 0

    def add(self, chips: int, hands: int) -> None:
        """One deal: what was won over all the hands played with its cards."""
        self.deals += 1
        self.hands += hands
        self.chips += chips
        self._chips_squared += chips * chips
        self._hands_squared += hands * hands
        self._product += chips * hands

    @property
    def mean(self) -> float:
        """Chips a hand."""
        return self.chips / self.hands

    @property
    def ci95(self) -> float | None:
        """Half the width of the 95% interval for ``mean``. One deal gives none."""
        if self.deals < 2:
            return None
        # Each deal's squared distance from the mean for its hands, times the hands squared.
        scatter = (
            self._chips_squared * self.hands**2
            - 2 * self._product * self.chips * self.hands
            + self._hands_squared * self.chips**2
        )
        variance = scatter * self.deals / (self.deals - 1) / self.hands**4
        return student_95(self.deals - 1) * sqrt(variance)
