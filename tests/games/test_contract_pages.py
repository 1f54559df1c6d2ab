"""Every game has a rules page and a sample hand, and passes through the form unchanged."""

import html
import re
from pathlib import Path

import pytest

from standpat import deal
from standpat.games import reading
from standpat.games.catalog import VARIANTS, game_in
from standpat.games.facts import cloth_of
from standpat.games.fields import GameFileError
from standpat.games.outline import outline_of, summary_of
from standpat.games.sample import sample_hand
from standpat.games.writing import contents_of, game_text
from standpat.poker.steps import Bet
from standpat.web import variant_answers as answers
from standpat.web.templating import rules_template, templates
from tests.support.games import EVERY_GAME, EVERY_POKER_GAME, file_text, renamed

GUIDE = (Path(__file__).parents[2] / "docs/adding-a-game.md").read_text("utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", GUIDE, re.DOTALL)[1]


def words(markup):
    markup = re.sub("</(p|li)>", " ", markup)
    return " ".join(html.unescape(re.sub("<[^>]*>", "", markup)).split())


def rules_of(text):
    return words(answers.rules(text)["rules"])


@EVERY_GAME
def test_the_rules_page_has_examples_and_marks_our_rulings(game):
    page = templates.get_template(rules_template(game)).render(root="./", game=game)
    assert page.count('<figure class="example">') >= 2
    assert "Our ruling" in page
    assert "<b>game</b>" not in page


@EVERY_POKER_GAME
def test_the_rules_tell_every_step_in_order_in_whole_sentences(game):
    markup = answers.rules(game.definition)["rules"]
    steps = re.findall(r"<li><b><bdi>(.*?)</bdi>", markup)
    assert steps == [step.name for step in game.steps[:-1] if not isinstance(step, Bet)]
    assert words(markup).count("Bets are") == len(game.steps_of(Bet))
    assert not re.search(r"[a-z]\.[A-Z]|\bNone\b| \.", words(markup))
    assert ("Each pot is split" in markup) == (len(game.halves) == 2)
    for examples in outline_of(game).examples:
        assert all(len(example.cards) <= game.most_cards for example in examples)


@EVERY_POKER_GAME
def test_a_sample_hand_deals_each_card_once_and_pays_the_pot(game):
    for seed in range(3):
        sample = sample_hand(game, seed)
        for street in sample.streets:
            held = [card for each in street.holdings.values() for card in each.down + each.up]
            assert len({*held, *street.board}) == len(held) + len(street.board)
        assert sum(result.won for result in sample.results) == sample.pot > 0
    assert sample_hand(game, 2) == sample


@EVERY_POKER_GAME
def test_a_file_comes_back_from_the_form_as_the_same_game(game):
    saved = answers.check(answers.read(game_text(contents_of(game)))["draft"], 0)["file"]
    again = game_in(saved)
    assert contents_of(again) == contents_of(game) | {"about": game.about or summary_of(game)}
    assert answers.check(answers.read(saved)["draft"], 0)["file"] == saved


def test_rules_follow_the_steps():
    stud = rules_of(renamed("stud8").definition)
    assert "Everyone antes 2 and gets two hidden cards and one face up. The lowest card" in stud
    assert "The highest board opens this round and every later one. Bets are 10." in stud
    assert "none above 8" in stud
    assert "a single card is turned up for all to share" in stud
    assert "blind" not in stud
    draw = rules_of(EXAMPLE)
    assert "Swap up to three of your cards" in draw
    assert "Deuces are always wild" in draw
    assert "bring it in" not in draw


def test_usual_names_antes_and_summaries_follow_a_change():
    draft = answers.draft_from(VARIANTS["razz"])
    draft["steps"][:2] = [{"down": 3, "up": 1}, {"bet": "small", "opener": "after-blinds"}]
    answer = answers.check(draft | {"players": [2, 6]}, 0)
    assert answer["names"][:3] == ["Fourth street", "", "Fifth street"]
    assert answer["facts"]["about"].startswith("Eight cards each (four face up).")
    assert (answer["facts"]["key"], game_in(answer["file"]).ante) == ("house-razz", 0)


def test_a_hosts_text_stays_text():
    text = "<img src=x>{{7*7}}"
    draft = answers.draft_from(VARIANTS["badugi"]) | {"rules": [text], "advice": [text]}
    draft["steps"][0]["name"] = text
    answer = answers.check(draft, 0)
    assert "<img" not in answer["rules"] + answer["sample"]
    assert (words(answer["rules"]).count(text), words(answer["sample"]).count(text)) == (3, 1)


@pytest.mark.parametrize(
    ("change", "field", "step"),
    [
        ({"title": ""}, "title", None),
        ({"title": None}, "title", None),
        ({"players": [5, 3]}, "players", None),
        ({"limits": []}, "limits", None),
        ({"wild": "2"}, "wild", None),
        ({"steps": []}, "steps", None),
        ({"steps": [{"down": 4}, {"bet": "small", "opener": "low-card"}]}, "steps", 2),
        ({"showdown": [{"ranking": "high"}] * 2}, "showdown", None),
        ({"rules": ["x" * 600] * 10, "advice": ["x" * 600] * 10}, None, None),
    ],
)
def test_a_fault_says_where_it_is(change, field, step):
    fault = answers.check(answers.draft_from(VARIANTS["badugi"]) | change, 0)["fault"]
    assert (fault["field"], fault["step"]) == (field, step)


def test_a_pale_cloth_is_darkened_and_a_shipped_one_is_not():
    assert all(cloth_of(game) == game.cloth for game in VARIANTS.values())
    white = game_in(EXAMPLE + 'cloth = "#ffffff"')
    assert max(bytes.fromhex(cloth_of(white)[1:])) < 110


def test_the_guides_example_loads_and_deals(tmp_path):
    (file := tmp_path / "friday.toml").write_text(EXAMPLE)
    hand = deal(file, seed=1)
    while not hand.is_over:
        hand.play(next(move for move in hand.legal_moves if move.action != "fold"))
    assert (sum(hand.payoffs), len(hand.view(None).board)) == (0, 1)


def test_the_guide_has_every_field_and_quotes_a_real_refusal():
    assert [field for field in reading._FIELDS if f"`{field}`" not in GUIDE] == []
    with pytest.raises(GameFileError) as refusal:
        game_in(file_text("badugi").replace("down = 4", "down = 7"))
    assert str(refusal.value) in GUIDE
