"""KingsClub's text: calls as totals, headings a street late, and the result as stacks."""

import re
from collections import Counter
from collections.abc import Sequence

from standpat.core.errors import InputError
from standpat.history.money import spoken
from standpat.history.script import Claim, Details, HistoryError, SkippedError
from standpat.history.sites.header import Header, game_called, limit_called, read_time
from standpat.history.sites.transcript import Entry, Posting, Transcript
from standpat.history.sites.words import MONEY, Dialect, moves, read_cards

_GAME = re.compile(rf"#[0-9]+: ((?:No |Pot )?Limit) (.+) [-–—] {MONEY}/{MONEY}", re.IGNORECASE)
_TOURNAMENT = re.compile(r"Table '(T[0-9]+) \[[0-9]+\]'")
_DRAW = re.compile(r"(.{1,60}?) discards(?: ([0-9]))? \[([^\[\]]*)\] draws \[([^\[\]]*)\]")
_RAKE = re.compile(f"Rake {MONEY}")
_RESULT = re.compile(rf"Seat [0-9]{{1,2}}: (.+) \({MONEY}\)(?: ([+-]?){MONEY})?")
_WORDS = Dialect(
    seat=re.compile(rf"Seat ([0-9]{{1,2}}): (.+) \({MONEY}\)(,? is sitting out|)"),
    move=moves(
        ":? ",
        "raises to|draws|mucks|sits out|straddles"
        "|posts (?:ante|the small blind|the big blind|blind|straddle)",
    ),
    like_a_move=re.compile(r"(.{1,60}?):? (?:calls|bets|raises|brings|discards|draws|posts)\b"),
    collected=re.compile(rf"(.{{1,60}}?) wins (?:(?:main |side )?pot (?:[0-9]+ )?)?\({MONEY}\).*"),
)


def open_hand(lines: list[str], details: Details) -> Transcript:
    found = _GAME.match(lines[0])
    if found is None:
        raise HistoryError("The hand's first line gives no stakes.")
    variant = game_called(found[2], details)
    top = " ".join([line for line in lines[1:5] if line][:2])
    if tournament := _TOURNAMENT.search(top):
        details.event, details.tournament = tournament[1], True
    read_time(top.partition("Table")[0], details, zoned=False)
    return _KingsClub(_WORDS, Header(variant, limit_called(found[1]), (found[3], found[4])), 2)


class _KingsClub(Transcript):
    def __init__(self, dialect: Dialect, header: Header, decimals: int) -> None:
        super().__init__(dialect, header, decimals)
        self._ends: dict[str, int] = {}
        self._bets: dict[str, int] = {}  # In this round.
        self._paid: Counter[str] = Counter()  # In the whole hand, without dead chips.
        self._late: list[Posting] = []
        self._is_dealing = False

    @property
    def is_whole(self) -> bool:
        return bool(self._ends) and self._ends.keys() >= self._paid.keys()

    def read(self, lines: list[str], first_line: int) -> None:
        super().read(lines, first_line)
        if self.is_whole:
            self._add_dead_blinds()

    def _in_play(self, number: int, line: str) -> None:
        if (draw := _DRAW.fullmatch(line)) and draw[1] in self.seats:
            self._draw(number, draw[1], draw[2], read_cards(draw[3]), read_cards(draw[4]))
        else:
            super()._in_play(number, line)

    def _heading(self, number: int, title: str, cards: str) -> None:
        self._read = self._in_summary if title == "SUMMARY" else self._in_play
        if self.play:
            self._bets = {}
            self._is_dealing = False

    def _dealt(self, number: int, text: str) -> bool:
        """Until 2022 third street had no heading, so a street starts with its first card."""
        if not self._is_dealing:
            if self.play and self.header.variant.has_blinds:
                raise SkippedError("The draw was run twice.")
            self._is_dealing = True
            self.play.append(Entry(number, "deal"))
        name, _, cards = text.rpartition(": [")
        self._paid.update({name: 0} if name in self.seats else {})
        return super()._dealt(number, f"{name} [{cards}" if name else text)

    def _add_post(self, post: Posting) -> None:
        big = next((each.amount for each in self.posts if each.kind == "big blind"), post.amount)
        live = min(post.amount, big) if post.kind == "extra blind" else post.amount
        if post.kind == "extra blind" and post.amount > big:
            post = post._replace(kind=None)
        elif post.kind == "extra blind":
            self._late.append(post)
        super()._add_post(post)
        self._paid[post.name] += live
        if post.kind != "ante":
            self._bets[post.name] = self._bets.get(post.name, 0) + live

    def _move(
        self, number: int, name: str, words: str, size: str | None, cards: str | None
    ) -> None:
        told = len(self.play)
        super()._move(number, name, words, size, cards)
        if len(self.play) > told and (entry := self.play[-1]).verb in ("call", "raise", "bring in"):
            total = entry.amount or 0
            added = total - self._bets.get(name, 0)
            self._bets[name] = total
            self._paid[name] += added
            if entry.verb == "call":
                if added <= 0:
                    raise InputError("A call is written as the round's total, and this is no more.")
                self.play[-1] = entry._replace(amount=added)

    def _in_summary(self, number: int, line: str) -> None:
        if (result := _RESULT.fullmatch(line)) and (name := result[1].strip()) in self.seats:
            self.result_line = self.result_line or number
            end = self._ends[name] = self._amount(result[2])
            net = end - self.seats[name].stack
            if result[4] and net != self._amount(result[4]) * (-1 if result[3] == "-" else 1):
                change = spoken(net, self.decimals)
                raise InputError(f"The recorded result is wrong. This stack changed by {change}.")
        elif rake := _RAKE.fullmatch(line):
            self.rake = self._amount(rake[1])
        elif (won := self._dialect.collected.fullmatch(line)) and won[1] in self.seats:
            self._collect(number, won[1], self._amount(won[2]))
        else:
            super()._in_summary(number, line)

    def _add_dead_blinds(self) -> None:
        """A returning player's dead small blind is on no line, and shows only in their stack."""
        small = next((post.amount for post in self.posts if post.kind == "small blind"), None)
        matched = sorted([0, 0, *self._paid.values()])[-2]
        for post in self._late:
            name = post.name
            spent = self.seats[name].stack - self._ends[name] + self.collected.get(name, 0)
            if (dead := spent - min(self._paid[name], matched)) and dead in (
                small,
                post.amount // 2,
            ):
                self.posts.append(post._replace(kind="dead blind", amount=dead))

    def claim(self, names: Sequence[str]) -> Claim | None:
        """The lines that name winners may leave out side pots, so the stacks are the result."""
        if not self.is_whole:
            return None
        ends = [self._ends.get(name, self.seats[name].stack) for name in names]
        missing = sum(self.seats[name].stack for name in names) - sum(ends)
        # Where the text stops above the winners, the rake's line may have gone with them.
        rake = self.rake or (0 if self.collected else max(0, missing))
        named = [self.collected.get(name, 0) for name in names]
        return Claim(lambda: self.result_line, stacks=ends, rake=rake, won_at_least=named)
