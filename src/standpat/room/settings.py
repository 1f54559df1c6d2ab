"""What a table is played for, and how its evening is run."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from standpat.baibuu.stakes import BaiBuuStakes, Ties
from standpat.bots.roster import DEFAULT_LEVEL, LEVELS
from standpat.core.errors import InputError, quoted
from standpat.poker.setup import ante_for
from standpat.poker.stakes import Limit, Stakes
from standpat.poker.variants import RAZZ, VARIANTS

GameKey = Literal["badugi", "razz", "gbu", "baibuu"]
_Chips = Annotated[int, Field(ge=0, le=10**9)]
_FOLLOW_SMALL_BET = {"big_bet", "small_blind", "big_blind", "razz_ante", "bring_in"}


class Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


def first_fault(faults: Sequence[Mapping[str, Any]]) -> str:
    """One line on what is wrong with a message."""
    fault = faults[0]
    field = next((part for part in reversed(fault["loc"]) if isinstance(part, str)), None)
    what = quoted(field.replace("_", " ")) if field and field != "body" else "That message"
    return f"{what} will not do: {fault['msg'][:200]}."


class Settings(Strict):
    """One set covers all four games, so that a table can mix them."""

    limit: Limit = "fixed"
    stack: Annotated[_Chips, Field(ge=1)] = 1000
    small_bet: _Chips = 10
    big_bet: _Chips = 20
    small_blind: _Chips = 5
    big_blind: _Chips = 10
    ante: _Chips = 0
    razz_ante: _Chips = 2
    bring_in: _Chips = 5
    cap: Annotated[int, Field(ge=0, le=100)] = 4
    min_wager: _Chips = 10
    max_wager: _Chips = 500
    ties: Ties = "house"
    commission: float = 0

    def changed(self, changes: Mapping[str, Any]) -> "Settings":
        """Amounts that are left out follow the small bet or the big blind, if that is given."""
        asked = _validated(Settings, {**self.model_dump(), **changes})
        follow = _FOLLOW_SMALL_BET if "small_bet" in changes else set()
        follow = follow | ({"small_blind"} if "big_blind" in changes else set())
        usual = Stakes(small_bet=asked.small_bet, big_blind=changes.get("big_blind"))
        amounts = {**vars(usual), "razz_ante": ante_for(RAZZ, usual)}
        following = {name: amounts[name] for name in follow - set(changes)}
        settings = _validated(Settings, asked.model_dump() | following)
        settings.poker_stakes("badugi")
        settings.baibuu_stakes()
        return settings

    def poker_stakes(self, game: str) -> Stakes:
        variant = VARIANTS[game]
        return Stakes(
            limit=self.limit if variant.big_bet_games else "fixed",
            small_bet=self.small_bet,
            big_bet=self.big_bet,
            small_blind=self.small_blind,
            big_blind=self.big_blind,
            ante=self.ante if variant.has_blinds else self.razz_ante,
            bring_in=self.bring_in,
            cap=self.cap or None,
        )

    def baibuu_stakes(self) -> BaiBuuStakes:
        return BaiBuuStakes(
            min_wager=self.min_wager,
            max_wager=self.max_wager,
            ties=self.ties,
            commission=self.commission,
        )

    def describe(self, game: str) -> str:
        return str(self.poker_stakes(game) if game in VARIANTS else self.baibuu_stakes())

    def least_stack(self, game: str) -> int:
        """With less than this, a player has run out."""
        return 1 if game in VARIANTS else self.min_wager


class Evening(Strict):
    games: Annotated[list[GameKey], Field(min_length=1, max_length=12)] = ["badugi"]
    mix: Literal["rotation", "choice"] = "rotation"
    hands_each: Annotated[int, Field(ge=1, le=100)] = 6
    clock: Annotated[int, Field(ge=0, le=600)] = 30
    time_bank: Annotated[int, Field(ge=0, le=3600)] = 60
    computers: Annotated[int, Field(ge=0, le=7)] = 0
    level: str = DEFAULT_LEVEL
    hints: bool = False  # Even with several people at the table.

    def changed(self, changes: Mapping[str, Any]) -> "Evening":
        evening = _validated(Evening, {**self.model_dump(), **changes})
        if evening.level not in LEVELS:
            raise InputError(
                f"There is no level {quoted(evening.level)}. Choose from: {', '.join(LEVELS)}."
            )
        return evening

    @property
    def is_mixed(self) -> bool:
        return len(set(self.games)) > 1


def require_playable(settings: Settings, evening: Evening) -> None:
    if "baibuu" in evening.games and settings.stack < settings.min_wager:
        raise InputError("The starting stack must cover the least wager.")


_Model = TypeVar("_Model", bound=BaseModel)


def _validated(model: type[_Model], fields: Mapping[str, Any]) -> _Model:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise InputError(first_fault(error.errors())) from None
