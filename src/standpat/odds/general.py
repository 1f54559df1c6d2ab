"""Any game, played out from its steps."""

from collections.abc import Iterator
from itertools import chain, repeat

import numpy as np

from standpat.core.cards import DECK, Card
from standpat.core.errors import InputError
from standpat.kernels.discards import Rule
from standpat.kernels.playout import FROM_DECK
from standpat.odds import drawing, shape
from standpat.odds.notation import ANY, LOST
from standpat.odds.plan import RESHUFFLE, DealPlan, Play, require_room
from standpat.odds.script import Script, Source
from standpat.odds.spot import RANGED, Spot
from standpat.poker.steps import Deal, Draw, Effect, Turn

_MOST_COUNTED = 6  # Cards drawn by choice. Any more could never be counted in every order.
_MOST_TOGETHER = 5  # Cards whose every combination is listed.
_TOO_LARGE = "An exact answer is too large to finish, with so many cards to draw: ask for samples."
_COMMON = "Whether the last card is common depends on who is folded, so this can only be sampled."


class _Drawer:
    """A seat's draws. At the first it may be known to throw ``thrown`` and be dealt ``owed``.

    ``choices`` has, by step, each draw that the kernel decides and the most cards that it takes.
    """

    def __init__(self, spot: Spot, place: int) -> None:
        game, seat, moment = spot.game, spot.seats[place], spot.moment
        self.thrown: list[Card] = []
        self.owed = missing = moment.missing(len(seat.slots))
        steps = zip(moment.draws, game.steps_of(Draw)[::-1][: spot.draws][::-1], strict=True)
        rules = {
            number: drawing.rule_for(game, step.up_to - missing * (number == moment.next), pat)
            for (number, step), pat in zip(steps, seat.worst_pats, strict=True)
        }
        self._first: dict[int, tuple[Rule, int]] = {}
        held = moment.holding(seat.slots, spot.board)
        if missing and not shape.is_badugi_alone(game):
            del rules[moment.next]
        elif moment.is_drawing and seat.is_known:
            rule = rules.pop(moment.next)
            (kept,) = drawing.kept_of([held.down], held.fixed, held.wild, rule)
            self.thrown = [card for card in held.down if card not in kept]
            self.owed += len(self.thrown)
            self._first = {moment.next: (rule, len(self.thrown))} if self.thrown else {}
        counts = [min(rule.most, moment.downs_at(number)) for number, rule in rules.items()]
        is_listed = ANY not in seat.slots and not (missing and moment.next in rules)
        is_plain = not shape.is_ordered(game) and not held.fixed and moment.only_draws_remain
        if rules and is_listed and is_plain:
            hands = np.array([[c.code for c in held.down if c not in self.thrown]], np.uint8)
            if seat.holdings is not None:
                hands = np.hstack([hands.repeat(len(seat.holdings), 0), seat.holdings])
            unseen = sorted(set(DECK) - set(spot.known))
            counts = drawing.most_drawn(hands, self.owed, unseen, held.wild, [*rules.values()])
        self.choices: dict[int, tuple[Rule, int]] = {
            number: (rule, count)
            for (number, rule), count in zip(rules.items(), counts, strict=True)
            if count
        }

    def wait_for_turn(self) -> None:
        """Throw nothing beforehand, or a reshuffle could deal those cards to an earlier seat."""
        self.choices |= self._first
        self.owed -= len(self.thrown)
        self.thrown = []


def play(spot: Spot) -> Play:
    return _Dealer(spot).play()


class _Dealer:
    """Cards come from rows of the batch, where they can be counted as well as sampled. From the
    step ``_switch``, if the deck may run short or too many are drawn, the kernel deals them."""

    def __init__(self, spot: Spot) -> None:
        self._spot, self._game, self._moment = spot, spot.game, spot.moment
        self._plan = DealPlan(spot)
        self._drawers = [_Drawer(spot, place) for place in range(len(spot.seats))]
        self._places = shape.places_of(spot.game)
        self._is_common = len(spot.board) > len(spot.game.steps_of(Turn))
        self._switch, self._burned, self._sampled_only = len(spot.game.steps), 0, ""
        self._count_cards()
        self._chooses = any(drawer.choices for drawer in self._drawers)
        is_simple = not self._chooses and not self._sampled_only
        self._script = Script(spot.game, len(spot.seats), self._plan.known, is_simple=is_simple)

    def _to_deal(self, seat: int, before: int) -> int:
        """The cards of a seat's deals, before a step, that were not written."""
        size = len(self._spot.seats[seat].slots)
        if self._moment.stays_short:
            return 0
        places = self._places[
            size + self._moment.missing(size) : len(self._places) - self._is_common
        ]
        return sum(place.step < before for place in places)

    def _wanted(self, before: int) -> int:
        """From the deck before a step, draws aside."""
        turns = shape.numbers_of(self._game, Turn)[len(self._spot.board) :]
        dealt = sum(self._to_deal(seat, before) for seat in range(len(self._drawers)))
        return dealt + sum(number < before for number in turns)

    def _count_cards(self) -> None:
        spot, moment, end = self._spot, self._moment, self._switch
        held = len(spot.board) + sum(slot != LOST for seat in spot.seats for slot in seat.slots)
        missing = sum(moment.missing(len(seat.slots)) for seat in spot.seats)
        # A short hand's missing cards have left the deck too, and may or may not be named as dead.
        left = min(spot.room - held, len(DECK) - held - missing)
        chosen = sum(count for each in self._drawers for _, count in each.choices.values())
        wanted = self._wanted(end) + chosen + sum(drawer.owed for drawer in self._drawers)
        if wanted <= left and chosen <= _MOST_COUNTED:
            return
        if draws := shape.numbers_of(self._game, Draw):
            self._switch = max(draws[0], moment.last + 1)
            require_room(spot, held + self._wanted(self._switch))
            self._sampled_only = RESHUFFLE if wanted > left else _TOO_LARGE
        elif self._is_common or not shape.has_common_card(self._game):
            require_room(spot, held + wanted)
        elif any(len(seat.slots) == len(self._places) for seat in spot.seats):
            raise InputError(
                "Too few cards are left for a last one each: give the common card as the board."
            )
        else:
            require_room(spot, held + wanted - len(spot.seats) + 1)
            self._is_common = not shape.turns_with(self._game, Effect.FOLD)
            if not self._is_common:
                self._switch = max(shape.turns_with(self._game, Effect.FOLD)[0], moment.last) + 1
                self._sampled_only = _COMMON
        if self._sampled_only and wanted > left:
            self._burned = len(DECK) - len(spot.dead) - held - left
            for drawer in self._drawers:
                drawer.wait_for_turn()

    def _rows(self, count: int) -> list[int]:
        """Together, so that an exact answer counts them in one order, unless age may matter."""
        sizes = [min(_MOST_TOGETHER, count - done) for done in range(0, count, _MOST_TOGETHER)]
        return [row for size in sizes for row in self._plan.deal(size, ordered=self._chooses)]

    def _hands(self) -> list[list[tuple[shape.Place, Source]]]:
        """Each seat's cards from the deals, but for those that the kernel will deal."""
        spot, plan, hands = self._spot, self._plan, []
        unseen, written = set(DECK) - set(spot.known), []
        for number, seat in enumerate(spot.seats):
            ranged = iter(range(plan.first_rows.get(number, 0), len(DECK)))
            cards: list[tuple[shape.Place, Source | None]] = []
            for place, slot in zip(self._moment.places(len(seat.slots)), seat.slots, strict=True):
                if slot == ANY and (barred := self._moment.barred(place, spot.board)):
                    codes = sorted(card.code for card in unseen if card.rank not in barred)
                    cards.append((place, plan.add_range(np.array(codes, np.uint8)[:, None])))
                elif isinstance(slot, Card):
                    cards.append((place, slot))
                elif slot != LOST:
                    cards.append((place, next(ranged) if slot == RANGED else None))
            start = len(seat.slots) + self._moment.missing(len(seat.slots))
            to_come = self._places[start : start + self._to_deal(number, self._switch)]
            written.append([*cards, *zip(to_come, repeat(None))])
            if self._drawers[number].choices and seat.has_pairs and not shape.is_ordered(spot.game):
                plan.shuffled.add(plan.first_rows[number])
        is_ordered = shape.is_ordered(spot.game)
        for cards in written:
            kinds = [place if is_ordered else None for place, source in cards if source is None]
            rows = chain(*(self._rows(kinds.count(kind)) for kind in dict.fromkeys(kinds)))
            hands.append([(place, next(rows) if it is None else it) for place, it in cards])
        return hands

    def _table_cards(self) -> Iterator[Source]:
        """In order, but for those that the kernel will deal."""
        numbers = shape.numbers_of(self._game, Turn)[len(self._spot.board) :]
        plain = [n for n in shape.turns_with(self._game, Effect.PLAIN) if n in numbers]
        rows = iter(self._rows(sum(number < self._switch for number in plain)))
        yield from self._spot.board
        for number in numbers:
            yield next(rows) if number in plain else self._rows(1)[0]
        yield self._rows(1)[0]

    def play(self) -> Play:
        script, hands, table = self._script, self._hands(), self._table_cards()
        for number, step in enumerate(self._game.steps):
            for seat, (hand, drawer) in enumerate(zip(hands, self._drawers, strict=True)):
                for place, source in hand:
                    if place.step == number and source not in drawer.thrown:
                        script.give(seat, source, is_up=place.is_up)
            if number == self._switch:
                self._plan.deal(self._burned)
                script.open_deck(self._plan.rows)
            if isinstance(step, Draw) and number in self._moment.draws:
                self._draw(number)
            elif number >= self._switch and isinstance(step, Deal):
                self._deal_from_deck(number)
            elif number >= self._switch:
                script.play_from_deck(number)
            elif isinstance(step, Turn):
                script.turn(next(table), self._moment.effect_of(number), plays=step.plays)
        if self._is_common:
            script.turn(next(table))
        script.finish()
        return Play(self._plan, script.showdown, script.cost, self._sampled_only or None)

    def _deal_from_deck(self, number: int) -> None:
        """Some seats' cards for this step may have been written."""
        size = [place.step for place in self._places].count(number)
        seats = range(len(self._drawers))
        owed = [self._to_deal(seat, number + 1) - self._to_deal(seat, number) for seat in seats]
        if set(owed) == {size}:
            self._script.play_from_deck(number)
            return
        places = [place for place in self._places if place.step == number]
        for seat, count in enumerate(owed):
            for place in places[size - count :]:
                self._script.give(seat, FROM_DECK, is_up=place.is_up)

    def _draw(self, number: int) -> None:
        def sources(count: int, *, ordered: bool) -> list[int]:
            if number >= self._switch:
                return [FROM_DECK] * count
            return self._plan.deal(count, ordered=True) if ordered else self._rows(count)

        for seat, drawer in enumerate(self._drawers):
            if number in drawer.choices:
                rule, most = drawer.choices[number]
                self._script.discard(seat, self._moment.downs_at(number), rule)
                for owed, source in enumerate(sources(most, ordered=True), 1):
                    self._script.give(seat, source, if_owed=owed)
            if number == self._moment.next:
                self._script.bar(seat, drawer.thrown)
                for source in sources(drawer.owed, ordered=False):
                    self._script.give(seat, source)
