"""What the Study page says while it waits, and that it stops the work that it leaves."""

from concurrent.futures import CancelledError

import pytest
from playwright.sync_api import expect

from standpat.coach.studying import worker
from standpat.workers.pool import Pool
from tests.browser.player import COMPILING_MS, PHONE
from tests.browser.rigged import rigged_room
from tests.browser.test_study import SIXTH, play, square
from tests.support.jobs import solve_that_compiles_for_ever

pytestmark = pytest.mark.browser

# The room's own answer, with its last line kept back until the test calls `finish`.
HOLD_THE_VALUES = """{
  const send = fetch;
  const finished = new Promise((resolve) => (window.finish = resolve));
  fetch = async (url, how) => {
    const answer = await send(url, how);
    if (!`${url}`.endsWith("study/solve")) return answer;
    const lines = (await answer.text()).split(/(?<=\\n)/);
    const start = async (stream) => {
      stream.enqueue(lines.slice(0, -1).join(""));
      await finished;
      stream.enqueue(lines.at(-1));
    };
    return new Response(new ReadableStream({ start }).pipeThrough(new TextEncoderStream()));
  };
}"""


@pytest.fixture
def rigged(tmp_path):
    with rigged_room(tmp_path) as room:
        yield room


@pytest.fixture
def solves(monkeypatch):
    """The room's jobs for Study, each of which is compiling until it is dropped."""
    jobs, submit = [], Pool.submit

    def held(pool, function, *args, **how):
        if function is not worker.solve:
            return submit(pool, function, *args, **how)
        jobs.append(submit(pool, solve_that_compiles_for_ever, *args, **how))
        return jobs[-1]

    monkeypatch.setattr(Pool, "submit", held)
    return jobs


def test_compiling_is_announced_and_a_solve_stops_when_the_student_moves_on(solves, rigged, visit):
    you = visit(PHONE, url=rigged.url)
    notice = you.page.locator("#progress")
    you.page.goto(you.url + SIXTH)
    expect(notice).to_contain_text("Compiling the solver", timeout=COMPILING_MS)
    expect(notice).to_be_in_viewport(ratio=1)
    assert not solves[0].done()
    play(you.page, "Bet 20").click()
    assert isinstance(solves[0].exception(60), CancelledError)
    expect(you.page.locator("#prompt")).to_have_text("Seat 1 to act")
    expect(notice).to_contain_text("Compiling the solver")
    assert not solves[1].done()
    you.page.goto("about:blank")
    assert isinstance(solves[1].exception(60), CancelledError)


def test_a_small_phone_shows_the_seats_and_grid_and_says_that_values_are_to_come(rigged, visit):
    you = visit(PHONE, url=rigged.url)  # A room that knew the values would send them at once.
    page = you.page
    page.add_init_script(HOLD_THE_VALUES)
    page.goto(you.url + SIXTH)
    expect(page.locator("#progress")).to_have_text("Working out values…", timeout=COMPILING_MS)
    seats, last_row, turn = (
        each.bounding_box()
        for each in (page.locator("#seats"), square(page, "QQ"), page.locator("#turn"))
    )
    assert 0 <= seats["y"] < last_row["y"] + last_row["height"] <= turn["y"]
    page.get_by_role("radio", name="Values").check()
    expect(page.locator("#pending")).to_be_in_viewport()
    page.evaluate("finish()")
    expect(square(page, "A2")).to_contain_text("wins +")
    expect(page.locator("#pending")).to_be_hidden()
    expect(page.locator("#progress")).to_be_empty()
