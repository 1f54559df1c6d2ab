"""Winamax's text: signs after amounts, pots net of rake, and uncalled bets left in the pot."""

import re
from collections.abc import Sequence

from standpat.core.errors import quoted
from standpat.history.script import Claim, Details, HistoryError
from standpat.history.sites.header import Header, game_called, limit_called, read_time, set_currency
from standpat.history.sites.transcript import Entry, Posting, Transcript
from standpat.history.sites.words import NUMBER, SIGN, Dialect, read_amount, read_cards
from standpat.poker.setup import PostKind

_BARE = rf"{SIGN}?{NUMBER}(?: ?[€$£])?"
_MONEY = rf"{SIGN}?({NUMBER})(?: ?[€$£])?"
_GAME = re.compile(
    r"HandId: \S+ [-–—] (.{1,40}?) ((?:(?:fixed|pot|no) )?limit) "
    rf"\((?:{_BARE}/){{0,2}}{_MONEY}/{_MONEY}\)",
    re.IGNORECASE,
)
_TOURNAMENT = re.compile(r'Winamax Poker . Tournament (?:"(.*)")?')
_STREETS = ("STREET", "THIRD", "FOURTH", "FIFTH", "SIXTH", "SEVENTH")
_LATE_POST = re.compile(rf"(.{{1,60}}?) posts (small|big) blind {_MONEY} out of position.*")
_LATE: dict[str, PostKind | None] = {"small": None, "big": "extra blind"}
_DRAW = re.compile(
    r"(.{1,60}?) (?:discards?|draws?)(?: ([0-9])(?: cards?| card\(s\))?)?"
    r"(?: \[([^\[\]]*)\])?(?: (?:and )?(?:draws |receives )?\[([^\[\]]*)\])?"
)
_WORDS = Dialect(
    seat=re.compile(rf"Seat ([0-9]{{1,2}}): (.+) \({_MONEY}(?:, [^()]*)?\)(,? is sitting out|)"),
    move=re.compile(
        r"(.{1,60}?) (folds|checks|calls|bets|raises|completes|stands pat|shows|mucks"
        r"|brings?[- ]in|posts (?:ante|small blind|big blind|straddle))"
        rf"(?: (?:-?{_BARE} )?(?:to )?{_MONEY})?(?: and is all-in)?(?: \[([^\[\]]*)\](?: .*)?)?"
    ),
    like_a_move=re.compile(r"(.{1,60}?) (?:calls|bets|raises|brings?|discards?|draws?|posts)\b"),
    collected=re.compile(
        rf"(.{{1,60}}?) collected {_MONEY} from (?:main |side )?pot(?: [0-9]+)?(?: ?\(\w+\))?"
    ),
    total=re.compile(rf"Total pot {_MONEY}(k?)[^|]*\| (?:No rake|Rake {_MONEY})"),
    won=re.compile(rf"\bwon {_MONEY}"),
)


def open_hand(lines: list[str], details: Details) -> Transcript:
    found = _GAME.search(lines[0])
    if found is None:
        raise HistoryError(f"{quoted(lines[0], 70)}: The first line's game can't be read.")
    variant = game_called(found[1], details)
    if tournament := _TOURNAMENT.match(lines[0]):
        details.event, details.tournament = tournament[1] or "", True
    elif (sign := re.search("[€$£]", found[0])) and "(play money)" not in "".join(lines[1:3]):
        set_currency(details, sign[0])
    read_time(lines[0][found.end() :], details)
    header = Header(variant, limit_called(found[2]), (found[3], found[4]))
    return _Winamax(_WORDS, header, 0 if details.tournament else 2)


class _Winamax(Transcript):
    """The summary has a line for each half of each pot."""

    def __init__(self, dialect: Dialect, header: Header, decimals: int) -> None:
        super().__init__(dialect, header, decimals)
        self._bring_in: Entry | None = None  # Until its round ends.
        self._streets = 0
        self._running_totals: set[tuple[str, int | None]] = set()

    def _in_play(self, number: int, line: str) -> None:
        if (post := _LATE_POST.fullmatch(line)) and post[1] in self.seats:
            # A late small blind is dead, and may have the big one added to it.
            if amount := self._amount(post[3]):
                self._add_post(Posting(number, post[1], _LATE[post[2]], amount))
        elif (draw := _DRAW.fullmatch(line)) and draw[1] in self.seats and any(draw.groups()[1:]):
            self._draw(
                number, draw[1], draw[2], read_cards(draw[3] or ""), read_cards(draw[4] or "")
            )
        else:
            super()._in_play(number, line)

    def _heading(self, number: int, title: str, cards: str) -> None:
        self._read = self._in_summary if title == "SUMMARY" else self._in_play
        self._bring_in = None
        is_first = title in ("FIRST-BET", "THIRD", "3RD STREET")
        if not self._streets if is_first else title.endswith(_STREETS):
            self._begin_street(number)

    def _begin_street(self, number: int) -> None:
        self._streets += 1
        self.play.append(Entry(number, "deal"))

    def _dealt(self, number: int, text: str) -> bool:
        if not self._streets:  # The cards may be named above their heading.
            self._begin_street(number)
        return super()._dealt(number, text)

    def _move(
        self, number: int, name: str, words: str, size: str | None, cards: str | None
    ) -> None:
        told = len(self.play)
        super()._move(number, name, words, size, cards)
        if len(self.play) == told:
            return
        entry = self.play[-1]
        if entry.verb == "bring in":
            self._bring_in = entry
        elif entry.verb == "raise" and self._bring_in and self._bring_in.name == name:
            self.play[-1] = entry._replace(amount=self._with_bring_in(name, entry.amount or 0))
        elif entry.verb == "show" and told and self.play[told - 1][1:] == entry[1:]:
            self.play.pop()  # It is shown once for each half.

    def _with_bring_in(self, name: str, total: int) -> int:
        """The site leaves the bring-in out of its own player's raises, unless they add up."""
        assert self._bring_in
        all_in = self.seats[name].stack - sum(p.amount for p in self.posts if p.name == name)
        bet = read_amount(self.header.stakes[0], self.decimals)
        more = total + (self._bring_in.amount or 0)
        is_whole = total == all_in or (bet and total % bet == 0 and more % bet)
        return total if is_whole and more != all_in else more

    def claim(self, names: Sequence[str]) -> Claim | None:
        """Until the summary gives the rake, it can't be told from an uncalled bet."""
        return super().claim(names) if self.is_whole else None

    def _total(self, found: re.Match[str]) -> None:
        self.rake = self._amount(found[3]) if found[3] else 0
        # A pot in thousands, as 3.37k, is rounded.
        self.total = (
            sum(self.collected.values()) if found[2] else self._amount(found[1])
        ) + self.rake

    def _won(self, entry: Entry) -> None:
        so_far = self.won[entry.name].amount if entry.name in self.won else 0
        super()._won(entry._replace(amount=(so_far or 0) + (entry.amount or 0)))

    def _may_go_on(self, name: str) -> bool:
        entry = self.won[name]
        is_last = all(entry.line >= other.line for other in self.won.values())
        return is_last and (name, entry.amount) in self._running_totals

    def _collect(self, number: int, name: str, amount: int) -> None:
        super()._collect(number, name, amount)
        self._running_totals.add((name, self.collected[name]))
