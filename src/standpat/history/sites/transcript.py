"""A site hand's lines, sorted into seats, posts, moves and the summary. The rest is noise."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from standpat.core.cards import Card
from standpat.core.errors import InputError, quoted
from standpat.history import limits
from standpat.history.money import spoken
from standpat.history.script import Claim, HistoryError, SkippedError, Verb
from standpat.history.sites.header import Header
from standpat.history.sites.words import MONEY, Dialect, read_amount, read_cards
from standpat.poker.setup import PostKind

_VERBS: dict[str, Verb] = {
    "folds": "fold",
    "checks": "check",
    "calls": "call",
    "bets": "raise",
    "raises": "raise",
    "completes": "raise",
    "brings": "bring in",
    "brings-in": "bring in",
    "bring-in": "bring in",
    "bring": "bring in",
    "draws": "draw",
    "discards": "draw",
    "stands": "draw",
    "shows": "show",
    "mucks": "muck",
}
_POSTS: dict[str, PostKind] = {
    "posts the ante": "ante",
    "posts ante": "ante",
    "antes": "ante",
    "posts the small blind": "small blind",
    "posts the big blind": "big blind",
    "posts blind": "extra blind",
    "posts small blind": "small blind",
    "posts the small blind of": "small blind",
    "posts big blind": "big blind",
    "posts the big blind of": "big blind",
    "posts": "extra blind",
    "posts a dead small blind of": "dead blind",
    "posts a dead big blind of": "dead blind",
    "posts straddle": "straddle",
    "straddles": "straddle",
}
_DRAWS = ("discards", "draws")
BOTH_BLINDS = "posts small & big blinds"
_TABLE = re.compile(r"Table:? '(.*)'(?: ([0-9]{1,2})-max)?")
_BUTTON = re.compile(r"(?:Table.* Seat|The button is in seat) (?:#|(?=[0-9]+ is the))([0-9]{1,2})")
_HEADING = re.compile(r"\*\*\* (.+?) \*\*\*(?:[^\[]*\[([^\]]*)\])?")
_RETURNED = re.compile(rf"(Uncalled bet|Ante) (?:of |\(){MONEY}\)? returned to (.+)")
_CASHED_OUT = re.compile(rf"(.{{1,60}}?):? cashed out the hand for {MONEY}(?: \|.*)?")
_CANCELLED = re.compile(r"Hand (?:#[0-9]+ has been |was )?cancell?ed")
_POT = re.compile(rf"(?:Main|Side) pot(?:[- ][0-9](?= ))? {MONEY}")
_SUMMARY_SEAT = re.compile(r"Seat ([0-9]{1,2}): ")
_SUMMARY_CARDS = re.compile(r"\b(showed|mucked) \[([^\]]*)\]")


class Seat(NamedTuple):
    number: int
    stack: int
    away: bool


class Posting(NamedTuple):
    """``kind`` is None for a small and a big blind together."""

    line: int
    name: str
    kind: PostKind | None
    amount: int


class Entry(NamedTuple):
    """A line of play. One with no name is a heading, and for a draw ``amount`` counts cards."""

    line: int
    verb: Verb
    name: str = ""
    amount: int | None = None
    cards: tuple[Card, ...] = ()
    held: tuple[Card, ...] = ()


class Transcript:
    """As PokerStars and Full Tilt lay a hand out. Other sites override what they do otherwise."""

    def __init__(self, dialect: Dialect, header: Header, decimals: int) -> None:
        self._dialect, self.header, self.decimals = dialect, header, decimals
        self.table, self.size = "", 0
        self.button: int | None = None
        self.seats: dict[str, Seat] = {}
        self.posts: list[Posting] = []
        self.play: list[Entry] = []
        self.collected: dict[str, int] = {}
        self.returned: dict[str, int] = {}
        self.cashed_out: dict[str, int] = {}
        self.result_line = 0
        self.total: int | None = None
        self.rake: int | None = None
        self.pots: list[int] = []
        self.took_part: set[str] = set()  # By the summary's account, as are the next three.
        self.showed: dict[str, Entry] = {}
        self.mucked: dict[str, Entry] = {}
        self.won: dict[str, Entry] = {}
        self._names: dict[int, str] = {}
        self._read = self._before_the_deal

    @property
    def is_whole(self) -> bool:
        """Whether the text goes on as far as the result."""
        return self.total is not None

    def read(self, lines: list[str], first_line: int) -> None:
        for number, line in enumerate(lines, first_line):
            if line:
                try:
                    self._read(number, line)
                except InputError as error:
                    raise HistoryError(f"{quoted(line, 70)}: {error}", number) from None
                if len(self.play) > limits.MOST_ACTIONS:
                    raise HistoryError(limits.TOO_MANY_ACTIONS, number)

    def _amount(self, text: str) -> int:
        return read_amount(text, self.decimals)

    def _before_the_deal(self, number: int, line: str) -> None:
        if line.startswith("Seat ") and (seat := self._dialect.seat.fullmatch(line)):
            name, place = seat[2].strip(), int(seat[1])
            if name in self.seats or place in self._names:
                raise InputError("This seat or player is listed twice.")
            if len(name) > limits.MOST_NAME_CHARACTERS:
                raise InputError(
                    f"The limit on a name is {limits.MOST_NAME_CHARACTERS} characters."
                )
            self._names[place] = name
            self.seats[name] = Seat(place, self._amount(seat[3]), bool(seat[4].strip()))
        elif _SUMMARY_SEAT.match(line) and not line.startswith(tuple(self.seats)):
            raise InputError("This seat's stack can't be read.")
        elif line.startswith(("Table '", "Table: '", "The button is")):
            if table := _TABLE.match(line):
                self.table, self.size = table[1], int(table[2] or 0)
            if button := _BUTTON.match(line):
                self.button = int(button[1])
        else:
            self._in_play(number, line)

    def _in_play(self, number: int, line: str) -> None:
        dialect = self._dialect
        if line[:9] == "Dealt to " and self._dealt(number, line[9:]):
            return
        if line[0] == "*" and (heading := _HEADING.match(line)):
            self._heading(number, heading[1].upper(), heading[2] or "")
        elif (move := dialect.move.fullmatch(line)) and (name := move[1].strip()) in self.seats:
            self._move(number, name, *move.group(2, 3, 4))
        elif (won := dialect.collected.fullmatch(line)) and won[1].strip() in self.seats:
            self._collect(number, won[1].strip(), self._amount(won[2]))
        elif (back := _RETURNED.fullmatch(line)) and (name := back[3].strip()) in self.seats:
            if back[1] == "Ante":
                self.posts = [post for post in self.posts if post.name != name]
            else:
                self.returned[name] = self.returned.get(name, 0) + self._amount(back[2])
        elif (sold := _CASHED_OUT.fullmatch(line)) and sold[1].strip() in self.seats:
            self.cashed_out[sold[1].strip()] = self._amount(sold[2])
        elif line.startswith("The deck is reshuffled"):
            self.play.append(Entry(number, "reshuffle"))
        elif _CANCELLED.match(line):
            raise SkippedError("The site cancelled this hand.")
        elif (damaged := dialect.like_a_move.match(line)) and damaged[1] in self.seats:
            self.play.append(Entry(number, "unreadable"))

    def _collect(self, number: int, name: str, amount: int) -> None:
        self.collected[name] = self.collected.get(name, 0) + amount
        self.result_line = self.result_line or number

    def _heading(self, number: int, title: str, cards: str) -> None:
        self._read = self._in_summary if title == "SUMMARY" else self._in_play
        if title.endswith(("STREET", "RIVER", "HOLE CARDS", "DEALING HANDS")):
            self.play.append(Entry(number, "deal", cards=read_cards(cards)))

    def _dealt(self, number: int, text: str) -> bool:
        """A name can end in brackets too, so one group of cards is tried before two."""
        name, _, new = text.rpartition(" [")
        held = ""
        if name.strip() not in self.seats:
            name, _, held = name.rpartition(" [")
        if name.strip() not in self.seats or not new.endswith("]"):
            return False
        cards = read_cards(new[:-1]), read_cards(held[:-1])
        self.play.append(Entry(number, "deal", name.strip(), None, *cards))
        return True

    def _move(
        self, number: int, name: str, words: str, size: str | None, cards: str | None
    ) -> None:
        verb = _VERBS.get(words.partition(" ")[0])
        if verb is None:
            self._post(number, name, words, self._amount(size) if size else 0)
        elif size is None and (verb in ("call", "raise", "bring in") or words in _DRAWS):
            self.play.append(Entry(number, "unreadable"))
        else:
            amount = read_amount(size, 0 if verb == "draw" else self.decimals) if size else None
            self.play.append(Entry(number, verb, name, amount, read_cards(cards) if cards else ()))

    def _draw(
        self,
        number: int,
        name: str,
        count: str | None,
        old: tuple[Card, ...],
        new: tuple[Card, ...],
    ) -> None:
        """A line that may name both the discards and the cards that replace them."""
        self.play.append(Entry(number, "draw", name, int(count or len(old)), old))
        if new:
            self.play.append(Entry(number, "deal", name, None, new))

    def _add_post(self, post: Posting) -> None:
        if len(self.posts) == limits.MOST_POSTS:
            raise InputError(f"The limit on antes and blinds is {limits.MOST_POSTS}.")
        self.posts.append(post)

    def _post(self, number: int, name: str, words: str, amount: int) -> None:
        seat = self.seats[name]
        if words in _POSTS or words == BOTH_BLINDS:
            if not amount:
                raise InputError("The amount is missing.")
            self._add_post(Posting(number, name, _POSTS.get(words), amount))
        elif self.play:
            return
        elif words != "adds":
            self.seats[name] = seat._replace(away=True)
        elif not seat.stack:
            self.seats[name] = seat._replace(stack=amount)

    def _in_summary(self, number: int, line: str) -> None:
        if self.total is None and (total := self._dialect.total.match(line)):
            self._total(total)
            self.result_line = self.result_line or number
        elif seat := _SUMMARY_SEAT.match(line):
            place, text = int(seat[1]), line[seat.end() :].lstrip()
            if (name := self._names.get(place)) and text.startswith(name):
                self._sum_up(number, name, text[len(name) :])
        elif _CANCELLED.match(line):
            raise SkippedError("The site cancelled this hand.")

    def _total(self, found: re.Match[str]) -> None:
        self.total, self.rake = self._amount(found[1]), self._amount(found[3])
        self.pots = [self._amount(pot) for pot in _POT.findall(found[2])]

    def _sum_up(self, number: int, name: str, text: str) -> None:
        if "folded" in text:
            self.took_part.add(name)
            return
        if cards := _SUMMARY_CARDS.search(text):
            self.took_part.add(name)
            named = self.showed if cards[1] == "showed" else self.mucked
            named[name] = Entry(number, "holds", name, None, read_cards(cards[2]))
        if won := self._dialect.won.findall(text):
            self._won(Entry(number, "comment", name, sum(map(self._amount, won))))

    def _won(self, entry: Entry) -> None:
        self.won[entry.name] = entry

    def claim(self, names: Sequence[str]) -> Claim | None:
        summary = {name: entry.amount or 0 for name, entry in self.won.items()}
        collected = self.collected or summary
        if self.total is None and (self.cashed_out or not collected):
            return None
        # The pot of a player who has cashed out is named only in the summary.
        collected = {name: summary[name] for name in self.cashed_out if name in summary} | collected
        for name, amount in summary.items():
            if amount != collected.get(name, 0) and not self._may_go_on(name):
                sizes = spoken(amount, self.decimals), spoken(collected.get(name, 0), self.decimals)
                cause = f"The summary says that {name} won {sizes[0]}, but they collect {sizes[1]}."
                raise HistoryError(f"The recorded result is wrong. {cause}", self.won[name].line)
        if strangers := [name for name in collected | self.cashed_out if name not in names]:
            cause = f"The recorded result is wrong. It pays {strangers[0]}, who was not dealt in."
            raise HistoryError(cause, self.result_line)
        return Claim(
            lambda: self.result_line,
            won=[collected.get(name, 0) for name in names],
            returned=[self.returned.get(name, 0) for name in names],
            total=self.total,
            pots=self.pots,
            rake=self.rake,
            cash_outs={names.index(name): paid for name, paid in self.cashed_out.items() if paid},
        )

    def _may_go_on(self, name: str) -> bool:
        """Whether more of a player's winnings may be on a line of the summary that is cut off."""
        return False
