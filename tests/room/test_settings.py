import pytest

from standpat import read_histories, to_phh
from standpat.core.cards import parse_cards
from standpat.core.dealer import Dealer
from standpat.core.errors import InputError
from standpat.games.catalog import GAMES
from standpat.room.saved_hand import Entrant, SavedHand
from standpat.room.settings import Settings, TableOptions
from standpat.room.state import HAND_JSON


@pytest.mark.parametrize(
    ("game", "asked", "label"),
    [
        ("badugi", {"small_bet": 50}, "Fixed limit 50/100"),
        ("badugi", {"big_blind": 50}, "Fixed limit 10/20, blinds 25/50"),
        ("badugi", {"ante": 3, "cap": 0}, "Fixed limit 10/20, ante 3, no cap"),
        ("gbu", {"limit": "no", "small_bet": 50, "cap": 0}, "No limit 25/50"),
        ("gbu", {"limit": "pot", "ante": 1}, "Pot limit 5/10, ante 1"),
        ("razz", {"limit": "no", "big_blind": 50, "ante": 3}, "Fixed limit 10/20"),
        ("razz", {"razz_ante": 0, "cap": 5}, "Fixed limit 10/20, no ante, 5-bet cap"),
        ("razz", {"razz_ante": 1, "bring_in": 3}, "Fixed limit 10/20, ante 1, bring-in 3"),
        ("baibuu", {"commission": 2.5}, "Wagers 10 to 500, 2.5% commission"),
        ("baibuu", {"commission": 10}, "Wagers 10 to 500, 10% commission"),
        ("baibuu", {"commission": 3.3333333}, "Wagers 10 to 500, 3.3333333% commission"),
    ],
)
def test_the_label_names_whatever_is_unusual(game, asked, label):
    assert Settings().changed(asked).describe(GAMES[game]) == label


@pytest.mark.parametrize(
    ("asked", "label"),
    [
        ({}, "Fixed limit 50/100, blinds 20/50"),
        ({"big_blind": 100}, "Fixed limit 100/200"),
        ({"small_bet": 20}, "Fixed limit 20/40"),
    ],
)
def test_a_table_that_turns_to_fixed_limit_keeps_its_size(asked, label):
    no_limit = Settings().changed({"limit": "no", "small_blind": 20, "big_blind": 50})
    assert no_limit.changed({"limit": "fixed", **asked}).describe(GAMES["badugi"]) == label


@pytest.mark.parametrize(
    ("settings", "asked", "why"),
    [
        (Settings, {"small_bet": 0}, "The small bet must be at least 1."),
        (Settings, {"big_blind": 0}, "The big blind must be at least 1."),
        (Settings, {"bring_in": 0}, "The bring-in must be at least 1."),
        (Settings, {"ante": -1}, "The ante must be at least 0."),
        (Settings, {"min_wager": 0}, "The least wager must be at least 1."),
        (Settings, {"big_bet": 5}, "The big bet, 5, cannot be less than the small bet, 10."),
        (
            Settings,
            {"min_wager": 1000},
            "The greatest wager, 500, cannot be less than the least wager, 1,000.",
        ),
        (TableOptions, {"clock": 601}, "The clock can be at most 600."),
    ],
)
def test_a_refusal_quotes_only_the_limit_that_was_broken(settings, asked, why):
    with pytest.raises(InputError) as refusal:
        settings().changed(asked)
    assert str(refusal.value) == why


@pytest.mark.parametrize(
    ("percent", "wager", "won"), [(2.5, 39, 39), (2.5, 40, 39), (2.9, 1000, 971), (0.1, 1000, 999)]
)
def test_a_fractional_commission_is_exact_in_the_store_and_in_phh(tmp_path, percent, wager, won):
    settings = Settings().changed({"commission": percent, "max_wager": 1000})
    saved = SavedHand(1, "baibuu", 1, settings, [Entrant(1, "me", "You", 0, 1000)], 0)
    hand = saved.restore(Dealer(1, parse_cards("As Ah Ad Ac"), [(3, 3, 3)]))
    hand.play(f"wager {wager}")
    hand.play(hand.legal_moves[0])
    saved.catch_up(hand)
    stored = HAND_JSON.validate_json(HAND_JSON.dump_json(saved)).restore()
    (tmp_path / "hand.phh").write_text(to_phh(stored), encoding="utf-8")
    (history,) = read_histories(tmp_path / "hand.phh")
    assert (hand.payoffs, stored.payoffs, tuple(history.payoffs)) == ((won,),) * 3
