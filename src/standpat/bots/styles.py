"""The ways in which the rule-based opponents differ."""

from typing import NamedTuple


class Style(NamedTuple):
    """Each figure bends the same thinking, and the defaults leave it straight."""

    entry: float = 1.0  # Scales how many starting hands are played.
    raising: float = 1.0  # Scales how many of those are raised.
    optimism: float = 1.0  # Scales the chance of winning when it comes to a call.
    boldness: float = 0.0  # Lowers the chance of winning that a bet or raise needs.
    bluffing: float = 1.0  # Scales how often it bluffs and snows.
    wagers: tuple[int, ...] = (1, 2, 2, 3, 5)  # At Bai Buu, in least wagers.
    shakes: float = 0.5  # How often it takes the dice.


STYLES = {
    "steady": Style(),
    "tight": Style(
        entry=0.55, optimism=0.8, boldness=-0.08, bluffing=0.25, wagers=(1, 1, 1, 2), shakes=0.2
    ),
    "loose": Style(
        entry=2.2, raising=0.4, optimism=1.6, boldness=-0.08, bluffing=0.6, wagers=(2, 3, 5, 5, 10)
    ),
    "aggressive": Style(
        entry=1.5, raising=1.8, boldness=0.14, bluffing=2.5, wagers=(3, 5, 10, 10, 20), shakes=0.9
    ),
    "novice": Style(
        entry=5, raising=0.08, optimism=4, boldness=-0.22, bluffing=0.1, wagers=(1, 1, 2, 5)
    ),
}
