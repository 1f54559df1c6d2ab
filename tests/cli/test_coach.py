import pytest

from standpat import deal, to_phh
from standpat.cli.app import run
from tests.support.reviews import foul, together


def saved(tmp_path, names, *moves):
    hand = deal("baibuu", len(names), seed=1)
    for move in moves:
        hand.play(move)
    (file := tmp_path / "hand.phh").write_text(to_phh(hand, names), encoding="utf-8")
    return str(file)


@pytest.mark.parametrize(
    ("names", "typed", "found"),
    [(["Zoë", "Bo"], "ZOË", "Zoë"), (["ann", "Ann"], "Ann", "Ann"), (["ann", "Ann"], "ann", "ann")],
)
def test_a_player_is_found_in_any_letter_case(tmp_path, capsys, names, typed, found):
    assert run(["review", saved(tmp_path, names, "wager 10"), "--player", typed]) == 0
    assert f"baibuu, {found}\n" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("typed", "found"),
    [("ivey", "Phil Ivey"), ("Van  Fleet", "Jon Van Fleet"), ("Dwan", "dwan")],
)
def test_a_surname_will_do_unless_it_is_somebodys_whole_name(tmp_path, capsys, typed, found):
    file = saved(tmp_path, ["Tom Dwan", "Phil Ivey", "Jon Van Fleet", "dwan"], "wager 10")
    assert run(["review", file, "--player", typed]) == 0
    assert f"baibuu, {found}\n" in capsys.readouterr().out


@pytest.mark.parametrize(
    "tables", [["Doyle Brunson,Todd Brunson"], ["Doyle Brunson", "Todd Brunson"]]
)
def test_a_surname_that_two_people_have_is_refused(tmp_path, capsys, tables):
    files = []
    for number, names in enumerate(tables):
        (folder := tmp_path / str(number)).mkdir()
        files.append(saved(folder, names.split(","), "wager 10"))
    assert run(["review", *files, "--player", "Brunson"]) == 2
    assert "Brunson could be Doyle Brunson or Todd Brunson" in capsys.readouterr().err


@pytest.mark.parametrize("typed", ["Bo", "ANN", "an"])
def test_a_name_that_picks_nobody_out_is_told_who_played(tmp_path, capsys, typed):
    assert run(["review", saved(tmp_path, ["ann", "Ann"], "wager 10"), "--player", typed]) == 2
    assert f"{typed} is not one of its players: ann, Ann." in capsys.readouterr().err


@pytest.mark.parametrize(("hands", "words"), [(1, "1 blunder."), (2, "2 blunders.")])
def test_blunders_are_counted_in_words(tmp_path, capsys, hands, words):
    (file := tmp_path / "fouls.phhs").write_text(together(*map(foul, range(1, hands + 1))))
    assert run(["review", str(file)]) == 0
    assert capsys.readouterr().out.endswith(f"Decisions: {words}\n")


def test_exact_advice_has_no_column_for_errors(tmp_path, capsys):
    assert run(["advise", saved(tmp_path, ["Ann"], "wager 10")]) == 0
    out = capsys.readouterr().out
    assert ("Value" in out, "± error" in out) == (True, False)
