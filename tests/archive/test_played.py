import asyncio
import json
import time
from contextlib import closing

import pytest

from standpat.archive import finding
from standpat.archive.feed import catch_up
from standpat.archive.finding import Filter
from standpat.archive.replayer import replay_of
from standpat.room.errors import RefusedError
from standpat.web import filing
from standpat.web.address import Address
from standpat.web.asking import Asker
from standpat.web.context import Site
from tests.support.histories import one
from tests.support.room import Evening


@pytest.fixture
def evening(tmp_path):
    evening = Evening(tmp_path)
    evening.time = time.time()
    with closing(evening.room.store):
        yield evening


def hands_of(db, person):
    rows, _ = finding.list_hands(db, person, Filter(order="oldest"))
    return [finding.find_hand(db, person, row.id) for row in rows]


def play_solo(evening, game, hands):
    page = evening.solo(game)
    for number in range(1, hands + 1):
        if number > 1:
            page.send("next", after=number - 1)
        evening.play_out([page])
    return page


@pytest.mark.parametrize("game", ["badugi", "razz", "gbu", "baibuu"])
def test_each_hand_played_is_filed_once_with_its_result(evening, db, take, tmp_path, game):
    page = play_solo(evening, game, 3)
    assert [catch_up(db, tmp_path, 2) for _ in range(3)] == [False, True, True]
    hands = hands_of(db, "Me")
    assert [hand.row.number for hand in hands] == ["1", "2", "3"]
    stack = page.table["seats"][page.you["seat"]]["stack"]
    assert sum(hand.row.net for hand in hands) == (stack - 1000) * 10**6
    for hand in hands:
        assert one(hand.phh, strict=True).status == "ok"
        assert evening.id not in hand.phh
        assert replay_of(hand).frames[-1]["scene"]["over"]
        assert take(hand.phh).known == 1
    assert finding.remove_imported(db, "Me", Filter()) == 0


def test_the_computers_cards_are_in_the_replay_only_on_request(evening, db, tmp_path):
    page = evening.solo("badugi")
    evening.play_out(
        [page], lambda choices: choices["buttons"][0]["move"] if choices["buttons"] else "stand pat"
    )
    catch_up(db, tmp_path, 10)
    (hand,) = hands_of(db, "Me")

    def first_deal(cards):
        frames = [frame for frame in replay_of(hand, cards).frames if frame["kind"] == "deal"]
        return sum("??" not in frame["cards"] for frame in frames[:3])

    assert (first_deal("own"), first_deal("all")) == (1, 3)
    assert hand.phh.count("????????") >= 2


def test_with_another_person_in_the_hand_nobody_gets_a_hidden_card(evening, db, tmp_path):
    pages = evening.host("Host", "Guest", games=["badugi"], computers=0)
    evening.play_out(pages, lambda choices: "fold")
    held = {page.person: set(page.cards) for page in pages}
    catch_up(db, tmp_path, 10)
    for person, own in held.items():
        (hand,) = hands_of(db, person)
        assert hand.open_phh is None
        everything = json.dumps(
            [hand, replay_of(hand, seat=0).frames, replay_of(hand, seat=1).frames]
        )
        assert all(card in everything for card in own)
        assert not any(card in everything for other in held.values() for card in other - own)
        with pytest.raises(RefusedError):
            replay_of(hand, "all")


def test_a_winner_who_shows_after_the_hand_was_filed_is_seen_to(evening, db, tmp_path):
    pages = evening.host("Host", "Guest", games=["badugi"], computers=0)
    evening.play_out(pages, lambda choices: "fold")
    catch_up(db, tmp_path, 10)
    loser, winner = sorted(pages, key=lambda page: page.you["can_show"])
    winner.send("show", hand=1)
    catch_up(db, tmp_path, 10)
    (hand,) = hands_of(db, loser.person)
    assert all(card in hand.phh for card in winner.cards)


def test_a_long_backlog_is_filed_in_the_background(evening, tmp_path):
    play_solo(evening, "baibuu", 30)
    site = Site(evening.room, tmp_path, Address())

    async def file():
        asker = Asker(site, "Me")
        assert (await filing.catch_up(asker))["behind"]
        await filing.require_caught_up(asker)

    with closing(site.workers):
        asyncio.run(file())
    with site.archive.reading() as db:
        assert finding.list_hands(db, "Me", Filter(purse="played"))[1] == 30
