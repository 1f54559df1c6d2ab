import json

import pytest

from standpat import advise, parse_histories, review, to_phh
from standpat.cli.app import run
from standpat.coach import worker
from standpat.coach.wording import CHIPS_ONLY
from tests.support.histories import dealt, phh

KINDS = pytest.mark.parametrize(
    ("fields", "is_tournament"),
    [({"level": 3}, True), ({"_tournament": "true"}, True), ({"event": "'Big Game'"}, False)],
)


def first_to_act(*moves, **fields):
    actions = ", ".join([dealt("????????", "????????", "KsKhKdKc"), *moves])
    return phh(actions, stacks=(1000,) * 3, _hero=3, **fields)


@KINDS
def test_advice_and_reviews_say_when_they_leave_out_prizes(fields, is_tournament):
    waiting, folded = first_to_act(**fields), first_to_act("p3 f", **fields)
    (history,) = parse_histories(folded)
    reviewed = review(history)
    assert reviewed.chips_only == is_tournament
    for advice in (
        advise(*parse_histories(waiting)).as_json(),
        reviewed.decisions[0].advice.as_json(),
        worker.hint(waiting),
        worker.review(to_phh(history, viewer=2))[0]["advice"],
        worker.retry(folded, 0, "fold")["advice"],
    ):
        assert (advice["chips_only"], CHIPS_ONLY in advice["notes"]) == (is_tournament,) * 2


@KINDS
@pytest.mark.parametrize(("command", "moves"), [("advise", ()), ("review", ("p3 f",))])
def test_so_do_the_commands(fields, is_tournament, command, moves, tmp_path, capsys):
    (file := tmp_path / "hand.phh").write_text(first_to_act(*moves, **fields), encoding="utf-8")
    assert run([command, str(file)]) == 0
    assert capsys.readouterr().out.count(CHIPS_ONLY) == is_tournament
    assert run([command, str(file), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["chips_only"] == is_tournament
