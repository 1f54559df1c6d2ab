import pytest

from standpat import Card, InputError, Move, deal


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("fold", Move("fold")),
        (" Raise  TO 20 ", Move("raise", 20)),
        ("bet 1,000", Move("bet", 1000)),
        ("bring-in for 5", Move("bring in", 5)),
        ("all-in", Move("all in")),
        ("pat", Move("stand pat")),
        ("draw k♥, 10s", Move("discard", None, (Card("Kh"), Card("Ts")))),
    ],
)
def test_a_move_is_read_and_its_text_reads_back(text, move):
    assert Move.parse(text) == move == Move.parse(str(move))


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("", "not a move"),
        ("folder", "not a move"),
        ("fold 5", "Nothing comes after"),
        ("raise 2.5", "whole number"),
        ("raise 2,5", "whole number"),
        ("raise -5", "whole number"),
        ("raise " + "9" * 5000, "whole number"),
        ("discard", "Name the cards"),
        ("discard ??", "must be known"),
        (Move("raise", 20.0), "whole number"),
        (Move("raise", True), "whole number"),
        (Move("fold", 5), "no amount"),
        (Move("call", None, (Card("As"),)), "no cards"),
        (None, "not a move"),
    ],
)
def test_an_unreadable_move_is_not_called_illegal(move, why):
    with pytest.raises(InputError, match=why):
        deal("badugi").play(move)
