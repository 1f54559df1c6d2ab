import pytest

from standpat import BaiBuuStakes, InputError, deal
from standpat.baibuu.hand import BaiBuuHand
from standpat.baibuu.setup import BaiBuuSetup
from standpat.core.cards import DECK, parse_cards
from standpat.core.dealer import Dealer
from tests.support.poker import offered, refused

HOUSE = "KsQs 2s4s"  # Two pictures and six points.


def against(house, mine, wager=100, **stakes):
    setup = BaiBuuSetup(BaiBuuStakes(**stakes), (1000,), (2,), ("Me",))
    hand = BaiBuuHand(setup, Dealer(1, parse_cards(f"{house} {mine}"), [(2, 3, 3)]))
    hand.play(f"wager {wager}")
    hand.play(f"set {mine}")
    return hand.payoffs[0]


@pytest.mark.parametrize(
    ("mine", "house_takes_ties", "ties_push"),
    [
        ("9c9d 3c4c", 100, 100),
        ("9c9d Ac4c", 0, 0),
        ("Ac9d Ad4c", -100, -100),
        ("9c9d Ac5c", 0, 100),
        ("KcJd Ac4c", -100, -100),
        ("KcJd Ac5c", -100, 0),
        ("8c8d 9c9d", -100, -100),
        ("KcJd QhJh", 0, 100),
        ("7c2d 7d7h", 100, 100),
    ],
    ids=["both", "one each", "neither", "win and tie", "tie and loss", "two ties", "foul",
         "equal hands are no foul", "natural"],
)  # fmt: skip
def test_settling(mine, house_takes_ties, ties_push):
    assert against(HOUSE, mine) == house_takes_ties
    assert against(HOUSE, mine, ties="push") == ties_push


@pytest.mark.parametrize(
    ("mine", "net"),
    [("AcAd KcKd", -100), ("AcAdAh 2c", 100), ("3c3d3h Ac", -100), ("2c2d2h2s", 100)],
)
def test_only_a_better_natural_beats_the_houses(mine, net):
    assert against("8c8d8h 9s", mine) == net


@pytest.mark.parametrize(
    ("wager", "commission", "net"), [(100, 5, 95), (39, 5, 38), (500, 2.2, 489)]
)
def test_commission_is_rounded_down(wager, commission, net):
    assert against(HOUSE, "9c9d 3c4c", wager, commission=commission) == net


@pytest.mark.parametrize(
    ("dice", "house_stack"), [((1, 1, 1), 5), ((2, 3, 3), 0), ((1, 2, 4), 1), ((6, 6, 6), 4)]
)
def test_the_dice_say_where_the_deal_starts_and_empty_spots_get_stacks(dice, house_stack):
    setup = BaiBuuSetup(BaiBuuStakes(), (1000,), (5,), ("Me",))
    hand = BaiBuuHand(setup, Dealer(1, DECK[:28], [dice]))
    hand.play("wager")
    mine = (house_stack + 4) % 7
    assert hand.view(0).cards == DECK[4 * mine : 4 * mine + 4]
    hand.play(hand.legal_moves[0])
    assert hand.view(0).house.cards == DECK[4 * house_stack : 4 * house_stack + 4]


def test_everyone_decides_at_once_and_only_once():
    hand = deal("baibuu", stacks=[1000, 35, 1000], seed=1)
    assert [str(move) for move in hand.view(1).legal_moves] == ["wager 10", "wager 35"]
    hand.play("wager 20", seat=2)
    assert hand.waiting_for == (0, 1)
    refused(hand, "wager 20", "already wagered", seat=2)
    refused(hand, "wager 501", "10 to 500")
    refused(hand, "wager 36", "10 to 35", seat=1)
    refused(hand, "fold", "time to wager")


def test_only_ones_own_cards_can_be_set_and_two_are_enough():
    hand = deal("baibuu", 1, seed=1)
    hand.play("wager")
    first, second, third, _ = hand.view(0).cards
    stranger = next(card for card in DECK if card not in hand.view(0).cards)
    for cards in (f"{first} {stranger}", f"{first} {first}", f"{first} {second} {third}"):
        refused(hand, f"set {cards}", "your own four cards")
    hand.play(f"set {third} {first}")
    assert hand.view(0).cards[:2] == (third, first)


@pytest.mark.parametrize(("move", "shaker"), [("shake", 1), ("pass", None)])
def test_a_player_may_take_up_the_dice(move, shaker):
    hand = BaiBuuHand(BaiBuuSetup(BaiBuuStakes(), (50, 50), (2, 3), ("A", "B"), 1), Dealer(1))
    hand.play("wager")
    hand.play("wager")
    assert (hand.turn, offered(hand)) == (1, ["shake", "pass"])
    refused(hand, "shake", "another player", seat=0)
    hand.play(move)
    assert [event.seat for event in hand.state.events if hasattr(event, "dice")] == [shaker]


def test_a_stack_must_cover_the_least_wager():
    with pytest.raises(InputError, match="at least 10"):
        deal("baibuu", stacks=[9])
