"""What a table is played for, and how its evening is run."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from standpat.baibuu.stakes import BaiBuuStakes, Ties
from standpat.bots.roster import DEFAULT_LEVEL, LEVELS
from standpat.core.errors import InputError, quoted
from standpat.games.catalog import VARIANTS
from standpat.poker.setup import ante_for
from standpat.poker.stakes import Limit, Stakes

GameKey = Literal["badugi", "razz", "gbu", "baibuu"]
_Chips = Annotated[int, Field(ge=0, le=10**9)]
_Bet = Annotated[int, Field(ge=1, le=10**9)]
_FOLLOW_SMALL_BET = {"big_bet", "small_blind", "big_blind", "razz_ante", "bring_in"}
_NAMES = {
    "stack": "The starting chips",
    "small_bet": "The small bet",
    "big_bet": "The big bet",
    "small_blind": "The small blind",
    "big_blind": "The big blind",
    "ante": "The ante",
    "razz_ante": "The Razz ante",
    "bring_in": "The bring-in",
    "cap": "The bets a round",
    "min_wager": "The least wager",
    "max_wager": "The greatest wager",
    "hands_each": "The hands of each game",
    "clock": "The clock",
    "time_bank": "The time bank",
    "computers": "The number of computers",
}


class Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


def first_fault(faults: Sequence[Mapping[str, Any]]) -> str:
    """One line on what is wrong with a message."""
    fault = faults[0]
    field = next((part for part in reversed(fault["loc"]) if isinstance(part, str)), None)
    bounds = fault.get("ctx", {})
    if field in _NAMES and "ge" in bounds:
        return f"{_NAMES[field]} must be at least {bounds['ge']:,}."
    if field in _NAMES and "le" in bounds:
        return f"{_NAMES[field]} can be at most {bounds['le']:,}."
    what = quoted(field.replace("_", " ")) if field and field != "body" else "That message"
    return f"{what} will not do: {fault['msg'][:200]}."


class Settings(Strict):
    """One set covers all four games, so that a table can mix them."""

    limit: Limit = "fixed"
    stack: _Bet = 1000
    small_bet: _Bet = 10
    big_bet: _Bet = 20
    small_blind: _Chips = 5
    big_blind: _Bet = 10
    ante: _Chips = 0
    razz_ante: _Chips = 2
    bring_in: _Bet = 5
    cap: Annotated[int, Field(ge=0, le=100)] = 4
    min_wager: _Bet = 10
    max_wager: _Bet = 500
    ties: Ties = "house"
    commission: float = 0

    def changed(self, changes: Mapping[str, Any]) -> "Settings":
        """Amounts that are left out follow the small bet or the big blind, if that is given.

        A table that turns to fixed limit with no small bet given takes its big blind for one.
        """
        asked = _validated(Settings, {**self.model_dump(), **changes})
        turns_fixed = asked.limit == "fixed" != self.limit
        if turns_fixed and "small_bet" not in changes and asked.big_blind != asked.small_bet:
            kept = {} if "big_blind" in changes else {"small_blind": self.small_blind}
            return self.changed({"small_bet": asked.big_blind, **kept, **changes})
        follow = _FOLLOW_SMALL_BET if "small_bet" in changes else set()
        follow = follow | ({"small_blind"} if "big_blind" in changes else set())
        usual = Stakes(small_bet=asked.small_bet, big_blind=changes.get("big_blind"))
        amounts = {**vars(usual), "razz_ante": ante_for(VARIANTS["razz"], usual)}
        following = {name: amounts[name] for name in follow - set(changes)}
        settings = _validated(Settings, asked.model_dump() | following)
        if settings.big_bet < settings.small_bet:
            raise InputError(
                f"The big bet, {settings.big_bet:,}, cannot be less than the small bet,"
                f" {settings.small_bet:,}."
            )
        settings.poker_stakes("badugi")
        settings.baibuu_stakes()
        return settings

    def poker_stakes(self, game: str) -> Stakes:
        variant = VARIANTS[game]
        return Stakes(
            limit=self.limit if self.limit in variant.limits else variant.limits[0],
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
        """The stakes, with each forced bet or cap that a player would not take for granted."""
        if game not in VARIANTS:
            return str(self.baibuu_stakes())
        variant, stakes = VARIANTS[game], self.poker_stakes(game)
        usual, fixed = Stakes(small_bet=self.small_bet), stakes.limit == "fixed"
        blinds = (self.small_blind, self.big_blind)
        facts = [str(stakes)]
        if fixed and variant.has_blinds and blinds != (usual.small_blind, usual.big_blind):
            facts.append(f"blinds {self.small_blind:,}/{self.big_blind:,}")
        if stakes.ante != ante_for(variant, usual):
            facts.append(f"ante {stakes.ante:,}" if stakes.ante else "no ante")
        if not variant.has_blinds and self.bring_in != usual.bring_in:
            facts.append(f"bring-in {self.bring_in:,}")
        if fixed and stakes.cap != usual.cap:
            facts.append(f"{self.cap}-bet cap" if self.cap else "no cap")
        return ", ".join(facts)

    def least_stack(self, game: str) -> int:
        """With less than this, a player has run out."""
        return 1 if game in VARIANTS else self.min_wager


class TableOptions(Strict):
    games: Annotated[list[GameKey], Field(min_length=1, max_length=12)] = ["badugi"]
    mix: Literal["rotation", "choice"] = "rotation"
    hands_each: Annotated[int, Field(ge=1, le=100)] = 6
    clock: Annotated[int, Field(ge=0, le=600)] = 30
    time_bank: Annotated[int, Field(ge=0, le=3600)] = 60
    computers: Annotated[int, Field(ge=0, le=7)] = 0
    level: str = DEFAULT_LEVEL
    hints: bool = False  # Even with several people at the table.

    def changed(self, changes: Mapping[str, Any]) -> "TableOptions":
        evening = _validated(TableOptions, {**self.model_dump(), **changes})
        if evening.level not in LEVELS:
            raise InputError(
                f"There is no level {quoted(evening.level)}. Choose from: {', '.join(LEVELS)}."
            )
        return evening

    @property
    def is_mixed(self) -> bool:
        return len(set(self.games)) > 1


def require_playable(settings: Settings, evening: TableOptions) -> None:
    if "baibuu" in evening.games and settings.stack < settings.min_wager:
        raise InputError(
            f"The starting chips, {settings.stack:,}, must cover the least wager,"
            f" {settings.min_wager:,}."
        )


_Model = TypeVar("_Model", bound=BaseModel)


def _validated(model: type[_Model], fields: Mapping[str, Any]) -> _Model:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise InputError(first_fault(error.errors())) from None
