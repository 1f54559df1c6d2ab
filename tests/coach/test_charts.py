import re
import subprocess
import sys
from itertools import pairwise, product
from math import comb
from random import Random
from urllib.parse import parse_qsl

import numpy as np
import pytest

from standpat import deal, rank
from standpat.bots.strong import Strong
from standpat.coach.charts import chart, starting
from standpat.coach.charts.opening import opening_from, positions, study_after
from standpat.coach.charts.ordering import in_order, order_of
from standpat.coach.charts.sheet import Form
from standpat.coach.charts.starting import share_played
from standpat.core.errors import InputError
from standpat.extras.badugi.charts import breaking
from standpat.extras.razz import charts as razz
from standpat.kernels.limit_engine.converting import choice_of
from standpat.odds.baibuu import best_play
from standpat.odds.edge import house_edge


def squares(sheet):
    cells = (cell for grid in sheet["grids"] for row in grid["rows"] for cell in row["cells"])
    return {cell["hand"]: cell["shares"] for cell in cells if cell}


def drawn(game, **wishes):
    return squares(chart(game, cost="later", **wishes))


def chosen(sheet):
    return {control["name"]: control["chosen"] for control in sheet["controls"]}


def shares_at(hand):
    chances = {choice_of(move): p for move, p in Strong().chances(hand.view(hand.turn))}
    return [chances.get(choice, 0) for choice in range(3)]


def low_ranks(text):
    return ["A23456789TJQK".index(rank) for rank in re.findall(r"\b[A2-9TJQK]\b", text)]


def neighbours(game, sheet):
    """Pairs of squares, the better hand first. Razz's pairs of cards are left out."""
    door = low_ranks(sheet["grids"][0]["rows"][0]["cells"][0]["hand"])[-1:]
    for grid in sheet["grids"]:
        rows = [row["cells"] for row in grid["rows"]]
        for line in [*zip(*rows, strict=True), *(rows if game != "gbu" else ())]:
            cells = [cell for cell in line if cell]
            if game == "razz":
                cells = [c for c in cells if len({*low_ranks(c["hand"]), *door}) == 3]
            yield from pairwise(cells)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "query", "may_call"),
    [
        ("badugi", "position=under-the-gun", False),
        ("badugi", "players=2", False),
        ("badugi", "players=8&position=button&raiser=lojack", False),
        ("badugi", "position=big-blind", True),
        ("razz", "", False),
        ("razz", "players=8&behind=6&lows=3&door=8", False),
        ("razz", "behind=bring-in", True),
        ("gbu", "position=small-blind", False),
        ("gbu", "players=3&position=big-blind", True),
    ],
)
def test_no_better_hand_folds_where_a_worse_one_plays(game, query, may_call):
    wishes = dict(parse_qsl(query), cost="later")
    simple, mixed = chart(game, **wishes), chart(game, **wishes, style="mixed")
    for sheet in (simple, mixed):
        pairs = [*neighbours(game, sheet)]
        assert all(better["shares"][0] <= worse["shares"][0] for better, worse in pairs)
        assert any(better["shares"][0] < worse["shares"][0] for better, worse in pairs)
    plays = {tuple(shares) for shares in squares(simple).values()}
    assert plays <= {(1, 0, 0), (0, 1, 0), (0, 0, 1)}
    assert ((0, 1, 0) in plays) == may_call


def test_figures_out_of_order_share_their_weighted_mean():
    order = order_of([3, 2, 1, 0], int.__ge__)
    found = in_order(np.array([1.0, 0.2, 0.6, 0.1]), np.array([1.0, 3, 1, 1]), order)
    assert found == pytest.approx([1, 0.3, 0.3, 0.1])


@pytest.mark.slow
def test_the_cost_is_measured_and_grows_for_a_worse_chart(monkeypatch):
    monkeypatch.setattr(starting, "_ROLLOUTS", 12_000)
    cost = chart("badugi")["cost"]
    assert abs(cost["mbb"]) < 40
    assert f"{abs(cost['mbb'])} ± {cost['ci95']} mbb" in " ".join(cost["words"].split())
    assert chart("badugi", style="mixed")["cost"] == cost
    assert chart("badugi", cost="later")["cost"] is None
    monkeypatch.setattr(starting, "_CALL_AS_RAISE", -100)
    assert chart("badugi")["cost"]["mbb"] > 100


@pytest.mark.parametrize("players", range(2, 9))
def test_each_position_is_the_seat_that_the_engine_asks(players):
    hand, names = deal("badugi", players), positions(players)
    for name in names:
        key = name.lower().replace(" + ", "-").replace(" ", "-")
        opening = opening_from(Form({"players": str(players), "position": key}))
        assert opening.seat == hand.turn
        assert study_after("badugi", players, [], opening.choices).seat == hand.turn
        hand.play("call" if name != "Big blind" else "check")
    assert len(set(names)) == players


@pytest.mark.parametrize(
    ("players", "position", "line"),
    [(2, "button", ""), (2, "big-blind", "raise"), (4, "big-blind", "fold raise fold")],
)
@pytest.mark.slow
def test_a_badugi_square_is_what_strong_does_at_the_table(players, position, line):
    found = drawn("badugi", style="mixed", players=str(players), position=position)
    rest = "Ks Kd Kh Kc Qs Qd Qh Qc Js Jd Jh Jc"
    own = "As 2d 3h 4c"
    hand = deal(
        "badugi", players, deck=f"{own} {rest}" if line == "raise" else f"{rest[:11]} {own}"
    )
    for move in line.split():
        hand.play(move)
    assert hand.view(hand.turn).cards == tuple(own.split())
    assert found["4-high badugi"] == pytest.approx(shares_at(hand), abs=0.001)
    assert found["Two-card K-Q"][0] > found["Three-card 3-2-x"][0]


@pytest.mark.parametrize(("spot", "lines"), breaking.LINES.items())
def test_every_line_leads_to_the_draw_that_it_is_listed_for(spot, lines):
    draw, seat, taken = spot
    for number, line in enumerate(lines, 1):
        hand = deal("badugi", 2, seed=1)
        for act in breaking.acts_of(line):
            assert act.seat == hand.turn
            thrown = isinstance(act.step, int) and hand.view(hand.turn).cards[: act.step]
            hand.play(f"discard {' '.join(thrown)}" if thrown else act.step or "stand pat")
        view = hand.view(seat)
        assert view.legal_moves[0].action == "stand pat"
        assert (len(view.draws[seat]) + 1, view.draws[1 - seat][-1]) == (draw, taken)
        wishes = {"draw": draw, "seat": seat, "taken": taken, "line": number}
        sheet = chart("badugi", chart="breaking", **{k: str(v) for k, v in wishes.items()})
        played = {name: shares for name, shares in squares(sheet).items() if shares}
        assert any(name[0] in "9TJQK" for name in played)
        for one, other in product(played, repeat=2):
            (top, under), (their_top, their_under) = low_ranks(one[:3]), low_ranks(other[:3])
            if top <= their_top and under >= their_under:
                assert played[one][1] <= played[other][1]
        assert all(shares[1] < 0.02 for name, shares in played.items() if name[0] in "56")
        labels = [option["label"] for option in sheet["controls"][-1]["options"]]
        assert len(set(labels)) == len(lines)


def test_a_break_square_is_what_strong_does_at_the_table():
    sheet = chart("badugi", chart="breaking", draw="1", taken="1")
    hand = deal("badugi", 2, deck="9s 8d 7h 7c As 2d 3h Kc")
    for move in ("raise", "call", "discard 7c"):
        hand.play(move)
    pat = sum(p for move, p in Strong().chances(hand.view(1)) if not move.cards)
    assert squares(sheet)["K-3-x-x badugi"] == pytest.approx([pat, 1 - pat], abs=0.001)
    assert sheet["story"] == [
        "The deal: you raise, they call.",
        "First draw: they draw one. Now it is your draw.",
    ]


def test_razz_deals_fit_even_the_rarest_choices():
    chance = Random(1)
    extremes = product(("2", "8"), ("0", "5", "6", "bring-in"), ("1", "2", "13"), ("1", "13"), "06")
    for choices in extremes:
        names = ("players", "behind", "door", "completer", "lows")
        third = razz._third_from(Form(dict(zip(names, choices, strict=True))))
        completer = third.before[0] if third.completer else None
        doors = next(filter(None, (razz._doors(third, completer, chance) for _ in range(2000))))
        assert doors[third.seat].low == third.door
        assert not completer or doors[completer].low == third.completer
        assert sum(doors[seat].low <= 8 for seat in third.behind) == third.lows_behind
        assert study_after("razz", third.players, doors, []).seat == 0


@pytest.mark.slow
def test_razz_plays_three_wheel_cards_and_folds_kings_to_a_completion():
    sheet = chart("razz", door="3", completer="4", cost="later")
    found = squares(sheet)
    assert len(found) == 91
    assert found["(2-A) 3"][0] < 0.05 < 0.9 < found["(K-K) 3"][0]
    assert "a 4 completes" in sheet["story"][0]
    assert chart("razz", door="3", completer="4", cost="later") == sheet


@pytest.mark.slow
def test_gbu_raises_aces_and_folds_rags():
    found = drawn("gbu", position="under-the-gun")
    assert found["Three aces"] == found["Hidden aces"] == [0, 0, 1]
    assert found["Apart, three suits, lowest card three"] == [1, 0, 0]
    assert "Apart, two suits, lowest card ten" not in found


@pytest.mark.parametrize("ties", ["house", "push"])
def test_bai_buu_gains_agree_with_the_calculator(ties):
    sheet = chart("baibuu", ties=ties)
    gain = house_edge(ties=ties, strategy="house") - house_edge(ties=ties)
    assert f"worth {gain:.2%} of" in sheet["summary"]
    for row in sheet["grids"][0]["rows"]:
        ways = best_play(row["head"].replace("-", "").replace("P", "K"), ties=ties)
        assert row["cells"][2] in [f"+{ways[0].ev - way.ev:.1%}" for way in ways[1:]]


@pytest.mark.slow
def test_a_wish_that_does_not_fit_gives_way_and_an_unknown_game_is_refused():
    sheet = chart(
        "badugi", chart="<b>", players="2", position="cutoff", raiser="hijack", x="1", cost="later"
    )
    usual = {
        "chart": "starting",
        "players": "2",
        "position": "button",
        "raiser": "none",
        "style": "simple",
    }
    assert chosen(sheet) == usual
    with pytest.raises(InputError, match="no game"):
        chart("whist")


def test_bai_buus_chart_compiles_nothing():
    script = (
        "import sys, standpat.coach.charts as c; c.chart('baibuu'); print('numba' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


def test_a_summarys_figures_add_up():
    for call, more in product(range(10, 500, 5), repeat=2):
        shares = [1 - (call + more) / 1000, call / 1000, more / 1000]
        words = share_played(shares, "It", "hands", "raises")
        played, *parts = map(int, re.findall(r"(\d+)%", words))
        assert played == sum(parts)


@pytest.mark.parametrize("ties", ["house", "push"])
def test_bai_buus_chart_finds_any_hand(ties):
    def found(text):
        (grid,) = chart("baibuu", ties=ties, hand=text)["grids"]
        return {row["head"]: row["cells"] for row in grid["rows"]}

    every = {hand: cells for rank in "A23456789TJQK" for hand, cells in found(rank).items()}
    assert len(every) == comb(16, 4)
    for hand in Random(1).sample(sorted(every), 25):
        assert found(hand) == {hand: every[hand]}
        best, usual, gain = every[hand]
        if not (setting := best_play(hand, ties=ties)[0].setting):
            assert best == "Natural"
            continue
        high, low = (rank("baibuu", half) for half in best.split(" / "))
        assert (high, low) == tuple(setting)
        assert (gain == "None") == (best == usual)
    assert list(found("q♠ 8d Ah 4c")) == ["Q-8-4-A"]
    assert set(found("P 10 4 4")) == {"K-T-4-4", "Q-T-4-4", "J-T-4-4"}


@pytest.mark.parametrize(
    ("text", "cause"), [("<b>", "not a hand"), ("AAAAA", "not 5"), (",", "not 0")]
)
def test_a_search_that_is_no_hand_says_so_and_keeps_its_box(text, cause):
    sheet = chart("baibuu", hand=text)
    assert (sheet["grids"], chosen(sheet)["hand"]) == ([], text)
    assert cause in sheet["summary"]
