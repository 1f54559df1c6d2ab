"""Every theme of every drill, checked against the rules by way of the public API."""

import json
import subprocess
import sys
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from standpat import deal, rank
from standpat.baibuu.house_way import house_way
from standpat.baibuu.setting import as_set
from standpat.baibuu.settlement import judge
from standpat.core.errors import InputError
from standpat.extras.gbu import drills as gbu
from standpat.games.catalog import GAMES
from standpat.odds.baibuu import best_play
from standpat.practice.drills import drills_of
from standpat.practice.progress import LEVELS, STEPS, Progress

DRILLS = {key: drills_of(game) for key, game in GAMES.items() if game.featured}
EVERY = [(game, key) for game, drills in DRILLS.items() for key in drills]


def questions(game, key, each=6):
    rng = Random(1)
    for themes in DRILLS[game][key].levels:
        for theme in themes:
            made = filter(None, (theme(rng) for _ in range(100_000)))
            yield from (next(made) for _ in range(each))


def accepted(question, options):
    return {frozenset(cards) for cards in options if question.verdict(" ".join(cards))["right"]}


def the_choice(question):
    (choice,) = (each for each in question.choices if question.verdict(each)["right"])
    return choice


@pytest.mark.parametrize(("game", "key"), EVERY)
def test_a_question_repeats_for_its_seed_and_keeps_its_answer_back(game, key):
    drill = DRILLS[game][key]
    assert len(drill.levels) == LEVELS
    asked = [drill.question(level, seed) for level in range(1, LEVELS + 1) for seed in range(3)]
    assert asked[-1] == drill.question(LEVELS, 2)
    assert len({question.rows for question in asked}) == len(asked)
    for question in asked:
        cards = [card for row in question.rows for card in row.cards]
        assert len(set(cards)) == len(cards)
        assert 1 <= question.why.count(". ") + 1 <= 2
        sent = question.as_json()
        assert set(sent) == {"prompt", "rows", "wild", "choices", "pick"}
        assert not any(row.name and row.name in json.dumps(sent["rows"]) for row in question.rows)


@pytest.mark.parametrize("game", ["badugi", "razz", "gbu"])
def test_the_hand_that_wins_is_the_one_that_ranks_higher(game):
    answers = Counter()
    for question in questions(game, "wins"):
        *table, first, second = (row.cards for row in question.rows)
        board = table[0] if table else ()
        a, b = (
            rank(game, [*h, *board], wild=board[0].rank if board else None) for h in (first, second)
        )
        assert the_choice(question) == ("Hand A" if a > b else "Hand B" if b > a else "They tie")
        assert [row.plays for row in question.rows[-2:]] == [a.plays, b.plays]
        answers[the_choice(question)] += 1
    assert len(answers) == 3
    assert max(answers.values()) < 0.6 * answers.total()


def test_hands_are_closer_at_the_top_level():
    def share_close(level):
        asked = [DRILLS["razz"]["wins"].question(level, seed) for seed in range(30)]
        return sum(len({row.plays[0].rank for row in q.rows}) == 1 for q in asked) / 30

    assert share_close(1) == 0
    assert share_close(LEVELS) > 0.6


def test_a_discard_is_right_when_it_keeps_the_best_hand_and_nothing_else():
    ways = Counter()
    for question in questions("badugi", "discard"):
        cards = question.rows[0].cards
        best = rank("badugi", cards)
        throws = [throw for count in range(5) for throw in combinations(cards, count)]
        sound = {
            frozenset(throw)
            for throw in throws
            if len(throw) == 4 - len(best.plays) and rank("badugi", set(cards) - set(throw)) == best
        }
        assert accepted(question, throws) == sound
        assert best.plays[0].low <= 2 * len(best.plays)
        ways[len(sound)] += 1
    assert {1, 2} <= set(ways)


def test_any_five_that_make_the_best_low_are_right():
    for question in questions("razz", "five"):
        cards = question.rows[0].cards
        fives = list(combinations(cards, 5))
        best = max(rank("razz", five) for five in fives)
        assert accepted(question, fives) == {frozenset(f) for f in fives if rank("razz", f) == best}


def _dealt(game, shown, order):
    """A hand whose deck is ``order``, with each None a card that is not in ``shown``."""
    spare = (r + s for r in "KQJT98765432A" for s in "shdc" if r + s not in shown)
    return deal(game, 3, seed=0, deck=[card or next(spare) for card in order])


def _stay_in(hand):
    hand.play(next(m for m in hand.legal_moves if m.action in ("check", "call", "bring in")))


def test_the_seat_that_acts_first_is_the_one_that_the_engine_waits_for():
    for question in questions("razz", "opens"):
        boards = [row.cards for row in question.rows]
        third = [card for board in boards for card in (None, None, board[0])]
        later = [board[street] for street in range(1, len(boards[0])) for board in boards]
        hand = _dealt("razz", third + later, third + later)
        while len(hand.view(None).up_cards[0]) < len(boards[0]):
            _stay_in(hand)
        assert the_choice(question) == f"Seat {hand.turn + 1}"


def test_what_you_hold_is_what_the_engine_shows_down():
    for question in questions("gbu", "holds"):
        table, own = (row.cards for row in question.rows)
        others = [r + s for r in "23456" for s in "sh" if r != table[2].rank]
        others = [card for card in others if card not in table + own]
        order = [*own[:3], None, None, others[0], None, None, others[1], *table, own[3]]
        hand = _dealt("gbu", order, order)
        while not hand.is_over:
            _stay_in(hand)
        made = hand.view(0).value(0)
        assert question.rows[1].name == made.name
        word = the_choice(question).lower().removeprefix("a ").removesuffix(" of a kind")
        assert word.removeprefix("one ") in made.name.lower().replace("royal", "straight")
        assert len(set(question.choices)) == 4


def test_the_ugly_takes_only_an_up_card_that_the_bad_has_left():
    answers = set()
    for question in questions("gbu", "ugly"):
        (_, bad, ugly), *hands = (row.cards for row in question.rows)
        out = [
            f"Seat {n}" for n, hand in enumerate(hands, 1) if bad.rank != hand[2].rank == ugly.rank
        ]
        assert [the_choice(question)] == (out or ["Nobody"])
        answers.add(the_choice(question))
    assert len(answers) == 4


def test_bai_buu_settles_by_the_rules_against_the_house_way():
    words = {"win": "You win", "push": "A push", "lose": "You lose"}
    for question in questions("baibuu", "wins"):
        house, player = (row.cards for row in question.rows)
        assert (way := house_way(house)) is None or way.setting == as_set(house)
        assert the_choice(question) == words[judge(player, house, "house").outcome]


def test_a_setting_is_right_when_none_is_worth_more():
    departures = 0
    for question in questions("baibuu", "set", each=2):
        cards = question.rows[0].cards
        ways = best_play(cards)
        best = [way.setting for way in ways if way.ev == ways[0].ev]
        highs = list(combinations(cards, 2))
        sound = {frozenset(h) for h in highs if as_set([*h, *set(cards) - set(h)]) in best}
        assert accepted(question, highs) == sound
        differs = house_way(cards).setting not in best
        assert ("The house way is the same" in question.why) != differs
        departures += differs
    assert departures


@pytest.mark.parametrize(
    ("key", "answer", "why"),
    [
        ("wins", "Hand C", "is not one of"),
        ("five", "zz", "is not a card"),
        ("five", "{0} {0}", "twice"),
        ("five", "{0} {1}", "Pick 5 cards, not 2"),
        ("five", "As Ah Ad Ac Ks", "is not in the hand"),
    ],
)
def test_an_answer_that_was_not_offered_is_refused(key, answer, why):
    question = DRILLS["razz"][key].question(1, 0)
    with pytest.raises(InputError, match=why):
        question.verdict(answer.format(*question.rows[-1].cards))


def test_right_answers_climb_the_levels_and_wrong_ones_slip_back():
    progress = Progress().after(False)
    assert progress == Progress(answered=1)
    for _ in range(STEPS):
        progress = progress.after(True)
    assert progress == Progress(2, 0, STEPS + 1, STEPS, STEPS, STEPS)
    progress = progress.after(False)
    assert progress == Progress(1, STEPS - 2, STEPS + 2, STEPS, 0, STEPS)
    for _ in range(50):
        progress = progress.after(True)
    assert (progress.level, progress.steps, progress.best_streak) == (LEVELS, STEPS, 50)


def test_the_drills_need_no_numpy():
    script = (
        "import sys; from standpat.practice.drills import drills_of;"
        "from standpat.games.catalog import GAMES;"
        "[d.question(4, 0) for game in GAMES.values() for d in drills_of(game).values()];"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_hand_in_which_no_wild_card_plays_is_explained():
    made = rank("gbu", "2c Qd Jc Tc Ad 6d Kh", wild="2")
    assert gbu._wilds_play(made, "2") == "no need of a wild card"


@pytest.mark.parametrize("level", range(1, LEVELS + 1))
@pytest.mark.parametrize(("game", "key"), EVERY)
def test_thousands_of_questions_can_be_asked_and_answered(game, key, level):
    # The Good, the Bad and the Ugly's hands take the most shapes.
    for seed in range(3000 if game == "gbu" and key != "ugly" else 1000):
        question = DRILLS[game][key].question(level, seed)
        assert question.verdict(question.right[-1])["right"]
        assert question.why.endswith(".")
