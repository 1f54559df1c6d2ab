import random
import re

import pytest

from standpat.core.cards import DECK
from standpat.games.catalog import GAMES
from tests.simulation.auditor import may_see
from tests.support.room import Evening

PEOPLE = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")


def deal(folder, game, seed, deck, stack):
    folder.mkdir()
    evening = Evening(folder, seed)
    evening.room.store.db.execute("PRAGMA synchronous = OFF")
    pages = evening.host(*PEOPLE, games=[game], settings={"stack": stack}, start=False)
    pages.append(evening.visit("Watcher"))
    evening.deck = deck
    pages[0].send("pause", paused=False)
    return evening, pages


def all_bytes(evening, page):
    """What the page was sent, and what it gets on reconnecting."""
    heard = b"".join([*page.heard, *evening.visit(page.person).heard])
    evening.room.store.close()
    return heard.replace(evening.id.encode(), b"")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(21))
def test_changing_cards_that_a_seat_cannot_see_changes_no_byte_that_it_receives(
    tmp_path, game, seed
):
    chance, stack = random.Random(seed), (30, 1000)[seed % 2]
    evening, pages = deal(tmp_path / "first", game, seed, chance.sample(DECK, 52), stack)
    hand, played = evening.open.table.hand, []
    moves = (7, 10, 12) if game == "baibuu" else (4, 14, 999)
    while not hand.is_over and len(played) < moves[seed % 3]:
        person = evening.state.hand.entrants[hand.turn].person
        played.append((PEOPLE.index(person), str(chance.choice(hand.legal_moves))))
        pages[played[-1][0]].play(played[-1][1])

    viewer = seed // 3
    seen = may_see(hand.state.events, evening.state.hand.seat_of(pages[viewer].person))
    if game in ("gbu", "gbu-stud") and len(board := hand.view(None).board) > 1:
        seen |= {card for card in DECK if card.rank == board[1].rank}  # All saw who had none.
    unseen = [card for card in DECK if card not in seen]
    swap = dict(zip(unseen, unseen[5:] + unseen[:5], strict=True))
    other_deck = [swap.get(card, card) for card in hand.dealer.dealt]
    assert other_deck != hand.dealer.dealt

    other, other_pages = deal(tmp_path / "second", game, seed, other_deck, stack)
    for who, move in played:
        other_pages[who].play(re.sub(r"\b[2-9TJQKA][cdhs]\b", lambda m: swap.get(m[0], m[0]), move))
    assert all_bytes(other, other_pages[viewer]) == all_bytes(evening, pages[viewer])
