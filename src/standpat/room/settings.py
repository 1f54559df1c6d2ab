"""What a table is played for, and how its evening is run."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from standpat.baibuu.stakes import BaiBuuStakes, Ties
from standpat.bots.roster import DEFAULT_LEVEL
from standpat.core.errors import InputError, quoted
from standpat.core.game import Game
from standpat.games.catalog import GAMES
from standpat.poker.setup import ante_for
from standpat.poker.stakes import Limit, Stakes
from standpat.poker.variant import Variant
from standpat.room.levels import find_level

MOST_GAMES = 20  # In a mix.
GameKey = Annotated[str, Field(max_length=60)]  # A game's id.
_Chips = Annotated[int, Field(ge=0, le=10**9)]
_Bet = Annotated[int, Field(ge=1, le=10**9)]
_FOLLOW_SMALL_BET = {"big_bet", "small_blind", "big_blind", "stud_ante", "bring_in"}
# The first release's names for the antes, which are still read and sent.
OLD_SPELLINGS = {"ante": "blinds_ante", "razz_ante": "stud_ante"}  # not a game's name: released
_NAMES = {
    "stack": "The starting chips",
    "small_bet": "The small bet",
    "big_bet": "The big bet",
    "small_blind": "The small blind",
    "big_blind": "The big blind",
    "blinds_ante": "The ante",
    "stud_ante": "The ante of games without blinds",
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


def first_fault(faults: Sequence[Mapping[str, Any]], names: Mapping[str, str] = _NAMES) -> str:
    """One line on what is wrong with a message."""
    fault = faults[0]
    field = next((part for part in reversed(fault["loc"]) if isinstance(part, str)), "")
    bounds = fault.get("ctx", {})
    if field in names and "ge" in bounds:
        return f"{names[field]} must be at least {bounds['ge']:,}."
    if field in names and "le" in bounds:
        return f"{names[field]} can be at most {bounds['le']:,}."
    what = quoted(field.replace("_", " ")) if field and field != "body" else "That message"
    return f"{what} will not do: {fault['msg'][:200]}."


class Settings(Strict):
    """One set covers every game, so that a table can mix them. A null ante is each game's own."""

    limit: Limit = "fixed"  # A game that lacks it is dealt at its own first limit.
    stack: _Bet = 1000
    small_bet: _Bet = 10
    big_bet: _Bet = 20
    small_blind: _Chips = 5
    big_blind: _Bet = 10
    blinds_ante: _Chips | None = None  # In games with blinds.
    stud_ante: _Chips | None = None  # In games without.
    bring_in: _Bet = 5
    cap: Annotated[int, Field(ge=0, le=100)] = 4  # Bets a round in fixed limit; 0 for no cap.
    min_wager: _Bet = 10
    max_wager: _Bet = 500
    ties: Ties = "house"
    commission: float = 0  # Percent.

    @model_validator(mode="before")
    @classmethod
    def _respell_stored(cls, fields: Any) -> Any:
        if isinstance(fields, dict) and not fields.keys().isdisjoint(OLD_SPELLINGS):
            return {OLD_SPELLINGS.get(name, name): value for name, value in fields.items()}
        return fields

    def changed(self, changes: Mapping[str, Any]) -> "Settings":
        """Amounts that are left out follow the small bet or the big blind, if that is given.

        A table that turns to fixed limit with no small bet given takes its big blind for one.
        """
        changes = self._respelt(changes)
        asked = _validated(Settings, {**self.model_dump(), **changes})
        turns_fixed = asked.limit == "fixed" != self.limit
        if turns_fixed and "small_bet" not in changes and asked.big_blind != asked.small_bet:
            kept = {} if "big_blind" in changes else {"small_blind": self.small_blind}
            return self.changed({"small_bet": asked.big_blind, **kept, **changes})
        follow = _FOLLOW_SMALL_BET if "small_bet" in changes else set()
        follow = follow | ({"small_blind"} if "big_blind" in changes else set())
        usual = Stakes(small_bet=asked.small_bet, big_blind=changes.get("big_blind"))
        amounts = {**vars(usual), "stud_ante": None}
        following = {name: amounts[name] for name in follow - set(changes)}
        settings = _validated(Settings, asked.model_dump() | following)
        if settings.big_bet < settings.small_bet:
            raise InputError(
                f"The big bet, {settings.big_bet:,}, cannot be less than the small bet,"
                f" {settings.small_bet:,}."
            )
        settings._stakes(settings.limit, None)
        settings.baibuu_stakes()
        return settings

    def _respelt(self, changes: Mapping[str, Any]) -> dict[str, Any]:
        """Settings that are sent back whole have both spellings. The one that was edited counts."""
        respelt = {name: value for name, value in changes.items() if name not in OLD_SPELLINGS}
        for old, new in OLD_SPELLINGS.items():
            if old not in changes:
                continue
            if new in changes:
                asked = _validated(Settings, self.model_dump() | respelt)
                if changes[old] in (self.old_antes()[old], asked.old_antes()[old]):
                    continue
            respelt[new] = changes[old]
        return respelt

    def old_antes(self) -> dict[str, int]:
        """By the old spellings, which are never null."""
        antes = {"blinds_ante": self.blinds_ante or 0, "stud_ante": self.stud_ante}
        usual = self._usual_ante(has_blinds=False)
        return {
            old: usual if (ante := antes[new]) is None else ante
            for old, new in OLD_SPELLINGS.items()
        }

    def _usual_ante(self, *, has_blinds: bool) -> int:
        return 0 if has_blinds else max(1, self.small_bet // 5)

    def poker_stakes(self, variant: Variant) -> Stakes:
        limit = self.limit if self.limit in variant.limits else variant.limits[0]
        ante = self.blinds_ante if variant.has_blinds else self.stud_ante
        if ante is None:  # Outside fixed limit, it is the big blind that sets the game's size.
            size = self.small_bet if limit == "fixed" else self.big_blind
            ante = ante_for(variant, Stakes(small_bet=size))
        return self._stakes(limit, ante)

    def _stakes(self, limit: Limit, ante: int | None) -> Stakes:
        return Stakes(
            limit=limit,
            small_bet=self.small_bet,
            big_bet=self.big_bet,
            small_blind=self.small_blind,
            big_blind=self.big_blind,
            ante=ante,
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

    def in_use(self, game: Game) -> object:
        """Equal for two settings under which the game plays alike."""
        if not isinstance(game, Variant):
            return self.baibuu_stakes()
        stakes = self.poker_stakes(game)
        fixed = stakes.limit == "fixed"
        return (
            stakes.limit,
            stakes.ante,
            (stakes.small_bet, stakes.big_bet, stakes.cap) if fixed else stakes.big_blind,
            game.has_blinds and (stakes.small_blind, stakes.big_blind),
            game.has_bring_in and stakes.bring_in,
        )

    def describe(self, game: Game) -> str:
        """The stakes, with each forced bet or cap that a player would not take for granted."""
        if not isinstance(game, Variant):
            return str(self.baibuu_stakes())
        variant, stakes = game, self.poker_stakes(game)
        usual, fixed = Stakes(small_bet=self.small_bet), stakes.limit == "fixed"
        blinds = (self.small_blind, self.big_blind)
        antes_only = not fixed and not variant.has_blinds
        facts = [str(stakes)]
        if antes_only:
            facts = [f"{stakes.limit.capitalize()} limit", f"least bet {self.big_blind:,}"]
        if fixed and variant.has_blinds and blinds != (usual.small_blind, usual.big_blind):
            facts.append(f"blinds {self.small_blind:,}/{self.big_blind:,}")
        if antes_only or stakes.ante != self._usual_ante(has_blinds=variant.has_blinds):
            facts.append(f"ante {stakes.ante:,}" if stakes.ante else "no ante")
        if variant.has_bring_in and (antes_only or self.bring_in != usual.bring_in):
            facts.append(f"bring-in {self.bring_in:,}")
        if fixed and stakes.cap != usual.cap:
            facts.append(f"{self.cap}-bet cap" if self.cap else "no cap")
        return ", ".join(facts)

    def least_stack(self, game: Game) -> int:
        """With less than this, a player has run out."""
        return 1 if isinstance(game, Variant) else self.min_wager


class TableOptions(Strict):
    """How a home game is run."""

    games: Annotated[list[GameKey], Field(min_length=1, max_length=MOST_GAMES)] = [
        next(iter(GAMES))
    ]
    mix: Literal["rotation", "choice"] = "rotation"
    hands_each: Annotated[int, Field(ge=1, le=100)] = 6  # Before the game changes.
    clock: Annotated[int, Field(ge=0, le=600)] = 30  # Seconds a decision; 0 for no clock.
    time_bank: Annotated[int, Field(ge=0, le=3600)] = 60
    computers: Annotated[int, Field(ge=0, le=7)] = 0  # They fill empty seats, up to this many.
    level: str = DEFAULT_LEVEL
    hints: bool = False  # Even with several people at the table.

    def changed(self, changes: Mapping[str, Any]) -> "TableOptions":
        evening = _validated(TableOptions, {**self.model_dump(), **changes})
        find_level(evening.level)
        return evening

    @property
    def is_mixed(self) -> bool:
        return len(set(self.games)) > 1


@dataclass(frozen=True)
class PartOf:
    """Marks a dict of changes to a model, which are checked when they are made."""

    model: type[BaseModel]


@dataclass(frozen=True)
class FieldsOf:
    """Marks a dict that has every field of a model."""

    model: type[BaseModel]


SettingsFields = Annotated[dict[str, Any], FieldsOf(Settings)]
OptionsFields = Annotated[dict[str, Any], FieldsOf(TableOptions)]
SomeSettings = Annotated[dict[str, Any], PartOf(Settings)]
SomeOptions = Annotated[dict[str, Any], PartOf(TableOptions)]


def require_playable(settings: Settings, games: Sequence[Game]) -> None:
    largest, smallest = max(games, key=lambda g: g.least), min(games, key=lambda g: g.most)
    if largest.least > smallest.most:
        raise InputError(
            f"{largest.title} needs {largest.least} players and {smallest.title} seats"
            f" {smallest.most}, so they cannot share a table."
        )
    if any(settings.stack < settings.least_stack(game) for game in games):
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
