"""A spot's link: what it keeps, and what it refuses."""

from itertools import product
from random import Random

import pytest

import standpat
from standpat.coach.studying.line import follow, link_of, link_of_view
from standpat.coach.studying.link import Edit, read_link
from standpat.core.errors import StandpatError
from standpat.kernels.limit_engine.bitsets import cards_of
from standpat.solver.public import steps_of

SIXTH = "game=razz&line=5-7-bring-complete-call-8-3-bet-call-2-J-bet-call-K-6"
# Links of version 1, which must always read as they do now.
RELEASED = (
    "v=1&game=razz&players=3&bets=20-40&ante=3&bringin=6&cap=none&stacks=300-80-900&dead=KQ"
    "&line=5-7-K-bring-complete-call-fold-8-3-bet&at=9&range=9.p2.3to8/A2&paint=9.p1.50.KK.rest"
    "&lock=9-check.bet.all&opponent=p2.never-bluffs&hand=A2"
)


def test_a_link_of_version_one_reads_and_is_written_the_same():
    link = read_link(f"http://example.org/study#{RELEASED}")
    assert str(link) == RELEASED
    assert (link.setup.stacks, link.setup.stakes.cap, link.at) == ((300, 80, 900), None, 9)
    assert link.edits[0] == Edit("range", link.path, 1, "3to8/A2")
    assert link.edits[2] == Edit("lock", (*link.path, "check"), None, "bet", ("all",))
    hand = follow(link)[link.at].hand
    assert (hand.pot, hand.live, hand.turn) == (3 * 3 + 6 + 2 * 20, 0b011, 1)
    assert sorted(card.rank for card in cards_of(hand.exposed)) == [*"3578KKQ"]
    assert link_of(follow(link)[-1]).dead == "QK"


@pytest.mark.parametrize("game", ["razz", "badugi", "gbu"])
def test_any_moment_of_a_hand_comes_back_from_its_link(game):
    rng = Random(1)
    for seed in range(8):
        players = rng.randint(2, 8)
        stacks = [rng.choice((35, 120, 1000)) for _ in range(players)]
        hand = standpat.deal(game, players, stacks=stacks, seed=seed)
        while not hand.is_over:
            view = hand.view(hand.turn)
            link = read_link(text := str(link_of_view(view)))
            public = follow(link)[-1]
            steps = steps_of(view.setup, view.events, view.seat)
            assert [step[:3] for step in public.steps] == [step[:3] for step in steps]
            assert (public.hand.pot, public.hand.turn) == (view.pot, view.seat)
            assert text == str(link_of_view(hand.view(None)))  # So it has no down card.
            hand.play(rng.choice([*hand.legal_moves, *hand.legal_moves[1:] * 3]))


def test_bare_ranks_get_varied_suits_and_the_later_of_equal_doors_brings_it_in():
    assert len({card.suit for card in cards_of(follow(read_link(SIXTH))[-1].hand.exposed)}) > 2
    for doors in map("".join, product("K5", repeat=4)):
        hand = follow(read_link(f"game=razz&players=4&line={'-'.join(doors)}"))[-1].hand
        assert hand.turn == doors.rindex(max(doors))


def test_only_the_viewers_own_cards_are_selected_and_only_if_wanted():
    hand = standpat.deal("razz", 2, deck="As2dKs 3c4dKc")
    assert str(link_of_view(hand.view(0))) == "v=1&game=razz&players=2&line=Ks-Kc"
    assert link_of_view(hand.view(0), with_holding=True).hand == "A2"
    assert link_of_view(hand.view(None), with_holding=True).hand == ""


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("v=2&game=razz", "version 1, not '2'"),
        ("game=stud", "Study is for one of"),
        ("game=razz&players=9", "from 2 to 8"),
        ("game=razz&colour=red", "no field called 'colour'"),
        ("game=razz&game=gbu", "gives game twice"),
        ("game=razz&bets=10", "as in 10-20"),
        ("game=razz&bets=20-10", "The big bet"),
        ("game=razz&stacks=5-5-5", "or 2 of them"),
        ("game=razz&line=5-7-check", "Seat 2 can bring or complete at step 3"),
        ("game=razz&line=5-bet", "must be a card"),
        ("game=gbu&line=5-7", "must be a card"),
        ("game=gbu&line=5h-5h", "5h has been seen already"),
        ("game=razz&players=5&line=K-K-K-K-K", "five kings"),
        ("game=razz&dead=KKKK&line=K", "five kings"),
        ("game=razz&players=7&dead=2345", "can spare 3 dead cards"),
        ("game=badugi&dead=As", "no dead cards"),
        ("game=badugi&line=fold-call", "over before step 2"),
        (f"{SIXTH}&at=99", "from 0 to 15"),
        (f"{SIXTH}&range=15.p3.A2", "p1 to p2"),
        (f"{SIXTH}&paint=15.p1.101.A2", "from 0 to 100"),
        (f"{SIXTH}&lock=15", "Write a lock as in"),
        (f"{SIXTH}&lock=15.bet:60,check:30.all", "add up to 100%, not 90%"),
        (f"{SIXTH}&lock=15.bet:50,bet:50.all", "or a mix as in"),
        (f"{SIXTH}&lock=15.bet:-5,check:105.all", "from 0 to 100"),
        (f"{SIXTH}&lock=15.<b>.all", "or a mix as in"),
        (f"{SIXTH}&opponent=p1.maniac", "never-bluffs"),
        (f"{SIXTH}&hand=<b>", "is not a holding"),
        (SIXTH + "&lock=15.bet.all" * 41, "at most 40 edits"),
        ("game=razz&line=" + "K-" * 201, "at most 200"),
        ("game=razz&dead=" + "K" * 12_000, "at most 12,000 characters"),
    ],
    ids=lambda text: text[-30:],
)
def test_an_impossible_spot_is_refused_with_its_cause(text, cause):
    with pytest.raises(StandpatError, match=cause):
        follow(read_link(text))
