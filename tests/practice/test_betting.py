"""Practice for betting, and playing on from a spot."""

import json
import re
from random import Random

import pytest

from standpat import InputError
from standpat.coach.coach import judge
from standpat.coach.studying.line import follow
from standpat.coach.studying.link import read_link
from standpat.games.catalog import GAMES
from standpat.practice import betting, play_on
from standpat.practice.situations import situations_of
from standpat.practice.spots import spot_at
from standpat.solver.range_hands import hand_at

pytestmark = pytest.mark.slow

SITUATIONS = [(game.key, key) for game in GAMES.values() for key in situations_of(game)]
# Seat 1 has bet seventh street, and both ranges are given, so nothing earlier matters.
RIVER = "game=razz&line=5-K-bring-call-6-7-check-check-2-8-check-check-9-3-check-check-bet"
NUTS_BET = f"{RIVER}&range=17.p1.A34"
STARTS = {
    "razz": "game=razz&players=3&dead=QQ&line=5-7-K-bring",
    "badugi": "game=badugi&players=3&line=fold-raise-call-draw1-draw1-bet-call-draw1-pat",
    "gbu": "game=gbu&line=Ah-9c-raise-call-7h-bet-call",
}


def cards_in(answer):
    text = json.dumps(answer, ensure_ascii=False).translate(str.maketrans("♠♥♦♣", "shdc"))
    return set(re.findall(r"(?<!\w)[2-9TJQKA][shdc](?!\w)", re.sub(r"10(?=[shdc]\b)", "T", text)))


def staying(table):
    offer = table["choices"]
    if offer["draws"]:
        return "stand pat"
    return next(button["move"] for button in offer["buttons"] if button["action"] != "fold")


@pytest.mark.parametrize(("game", "key"), SITUATIONS)
def test_a_hand_fits_its_situation_and_is_asked_with_nothing_that_tells(game, key):
    dealt = betting.in_situation(game, key, 1)
    assert situations_of(GAMES[game])[key].fits(dealt.view)
    question = dealt.question()
    assert set(question) == {"near", "log", "before", "frames", "scene", "choices", "terms"}
    assert set(dealt.view.cards) <= cards_in(question) <= dealt.view.seen
    assert follow(read_link(str(dealt.link)))[-1].hand.pot == dealt.view.pot


def test_the_same_number_deals_the_same_hand_and_the_mark_is_the_coachs():
    dealt = betting.in_situation("razz", "last-bet", 1)
    betting.in_situation.cache_clear()
    assert betting.in_situation("razz", "last-bet", 1).question() == dealt.question()
    for move in dealt.view.legal_moves:
        verdict, decision = dealt.verdict(str(move)), judge(dealt.view, move)
        assert (verdict["mark"], verdict["lost"]) == (decision.mark, decision.lost)
    with pytest.raises(InputError, match="not one of the moves"):
        dealt.verdict("raise to 999")


def test_a_spots_edited_ranges_deal_the_hand_and_judge_it():
    dealt = betting.at_spot("razz", f"{NUTS_BET}&range=17.p2.A24", 5)
    assert sorted(card.rank for card in dealt.view.cards) == sorted("A24K783")
    # Seat 1 always has 5-4-3-2-A, so a call loses just what it costs.
    verdict = dealt.verdict("call 20")
    assert (verdict["mark"], verdict["lost"]) == ("blunder", pytest.approx(20, abs=0.01))
    assert sorted(read_link(verdict["link"]).hand) == sorted("A24")
    assert dealt.verdict("fold")["lost"] == 0


@pytest.mark.parametrize(
    ("game", "spot", "why"),
    [
        ("razz", "", "names no spot"),
        ("badugi", RIVER, "in Razz, not Badugi"),
        ("razz", "game=razz&line=5", "a card is due"),
        ("razz", "game=razz&line=5-K-bring-fold", "the hand is over"),
    ],
)
def test_a_spot_with_no_decision_is_refused(game, spot, why):
    with pytest.raises(InputError, match=why):
        betting.at_spot(game, spot, 0)


@pytest.mark.parametrize("game", STARTS)
def test_playing_on_shows_no_hidden_card_until_the_showdown_and_ends(game):
    spot, seat, moves = STARTS[game], 1, []
    truth = hand_at(spot_at(game, spot)[1].position, Random(7)).state.layout
    hidden = {card for other in range(len(truth.hands)) for card in truth.face_down(other)}
    hidden -= set(truth.hands[seat])
    assert hidden
    while not (table := play_on.played(game, spot, seat, "", 7, moves))["ending"]:
        assert set(truth.face_down(seat)) <= cards_in(table)
        assert game == "gbu" or not cards_in(table) & hidden  # The Bad may show one.
        others = [p for p in table["scene"]["players"] if p["seat"] != seat]
        assert not cards_in([p["cards"] for p in others]) & hidden
        moves.append(staying(table))
    assert moves
    assert play_on.played(game, spot, seat, "", 7, moves) == table
    link = read_link(table["ending"]["link"])
    assert link.path == read_link(spot).path
    assert len(follow(link)) > link.at + len(moves)
    with pytest.raises(InputError, match="The hand is over"):
        play_on.played(game, spot, seat, "", 7, [*moves, "check"])


def test_strong_is_dealt_from_the_spots_range_and_a_fold_shows_nothing():
    called = play_on.played("razz", NUTS_BET, 1, "A24", 3, ["call 20"])
    assert called["ending"]["won"] == -20
    assert "5-4-3-2-A" in called["scene"]["results"][0]
    folded = play_on.played("razz", NUTS_BET, 1, "A24", 3, ["fold"])
    assert (folded["ending"]["won"], len(cards_in(folded))) == (0, 7 + 4)


def test_strong_keeps_to_the_spots_locks():
    spot = RIVER.removesuffix("-bet") + "&range=16.p1.A34&lock=16.{}.all"
    for word, first in (("check", "check"), ("bet", "fold")):
        table = play_on.played("razz", spot.format(word), 1, "", 3, [])
        assert table["choices"]["buttons"][0]["action"] == first


def test_the_seats_on_offer_are_the_live_ones_and_show_no_down_card():
    seating = play_on.seats_at("badugi", STARTS["badugi"])
    assert [seat["name"] for seat in seating["seats"]] == ["Small blind", "Big blind"]
    assert not cards_in(seating)
    with pytest.raises(InputError, match="Button is out of the hand"):
        play_on.played("badugi", STARTS["badugi"], 2, "", 0, [])
