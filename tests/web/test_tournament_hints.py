import asyncio
from contextlib import closing
from types import SimpleNamespace

import pytest

from standpat.coach import worker
from standpat.coach.wording import CHIPS_ONLY
from standpat.web.hints import AtTurn, hint
from tests.support.room import Evening
from tests.support.tournament import Event


def asked(evening, page, *, is_ready):
    """The route's answer, with the workers' jobs done in this process."""

    async def run(_, job, *arguments):
        return job(*arguments)

    async def advise(_, question, briefly):
        return worker.hint(question.phh) if is_ready else None

    asker = SimpleNamespace(person=page.person, site=evening, run=run)
    queue = SimpleNamespace(advise=advise, warming=SimpleNamespace(is_getting_ready=not is_ready))
    ask = AtTurn(table=evening.id, turn=page.choices["turn"], or_odds=True, or_first=True)
    return asyncio.run(hint(asker, queue, ask))


@pytest.mark.parametrize("format_", [Evening, Event])
@pytest.mark.parametrize(
    ("limit", "kind", "field"),
    [("fixed", "advice", "notes"), ("fixed", "first", "note"), ("no", "odds", "basis")],
)
def test_each_kind_of_hint_says_that_it_leaves_out_prizes(tmp_path, format_, limit, kind, field):
    evening = format_(tmp_path)
    with closing(evening.room.store):
        if format_ is Event:
            evening.id = evening.room.tournaments.new_sit_and_go("Me", ["badugi"], 3, "easy", limit)
            page = evening.visit("Me")
        else:
            page = evening.solo("badugi", limit=limit)
        evening.wait(60)
        answer = asked(evening, page, is_ready=kind != "first")
    assert (CHIPS_ONLY in answer[kind][field]) == (format_ is Event)
