"""Sets up home tournaments, and plays their hands on the table page."""

import json

from playwright.sync_api import expect
from websockets.sync.client import connect

SCENE = "document.querySelector('card-felt')?.scene"


def level(bet, length=100, **more):
    """For limits of ``bet`` and twice that."""
    forced = {
        "small_blind": bet // 2,
        "big_blind": bet,
        "stud_ante": bet // 5,
        "bring_in": bet // 2,
    }
    return {"small_bet": bet, "big_bet": 2 * bet, "length": length, **forced, **more}


def command(player, tournament, **fields):
    """As the player, without the cost of opening the tournament's own page."""
    cookies = "; ".join(f"{c['name']}={c['value']}" for c in player.page.context.cookies())
    address, origin = player.url.replace("http", "ws") + "ws", player.url.rstrip("/")
    with connect(
        address, origin=origin, additional_headers={"Cookie": cookies}, proxy=None
    ) as line:
        line.send(json.dumps({"type": "open", "table": tournament, "felt": False}))
        line.send(json.dumps({"id": json.dumps(fields)[-30:], **fields}))
        while (answer := json.loads(line.recv(30)))["type"] == "tournament":
            pass
    assert answer["type"] == "ack", answer


def made(players, structure, evening=(), /, **wish):
    """``players`` are by name, with the host first. It is Razz, and nobody runs out of time."""
    (name, host), *guests = players.items()
    evening = {"games": ["razz"], "clock": 600, "time_bank": 3600, **dict(evening)}
    wish = {"name": "Friday", "player": name, "players": len(players), **wish}
    wish |= {"evening": evening, "structure": {"by": "hands", **structure}}
    for player in players.values():
        player.page.request.get(player.url + "table")
    origin = {"Origin": host.url.rstrip("/")}
    answer = host.page.request.post(host.url + "api/tournament", data=wish, headers=origin)
    assert answer.ok, answer.text()
    tournament = answer.json()["id"]
    for name, guest in guests:
        command(guest, tournament, type="enter", name=name)
    return tournament


def started(players, structure, evening=(), /, **wish):
    tournament = made(players, structure, evening, **wish)
    command(next(iter(players.values())), tournament, type="start")
    for player in players.values():
        sit_at(player, tournament)
    return tournament


def sit_at(player, tournament, query=""):
    player.page.goto(f"{player.url}table{query}#{tournament}")
    expect(strip(player)).to_be_visible()


def strip(player):
    return player.page.locator("#level-strip")


def dealt_in(player):
    return {each["name"] for each in player.page.evaluate(f"{SCENE}?.players ?? []")}


def menu(player, item):
    player.button("Tournament menu").click()
    player.page.locator("#home").get_by_role("button", name=item).click()


def bet_to_the_end(players):
    """Everyone raises or calls until the hand on show is over."""

    def step():
        for player in players:
            if player.state == "move":
                player.dock.locator(".moves button:enabled").last.click()
        return all(player.state in ("over", "ended") for player in players)

    players[0].until(step)


def deal_next(room, players):
    last = players[0].page.evaluate(f"{SCENE}.number")
    room.hurry()
    for player in players:
        player.page.wait_for_function(f"() => {SCENE}.number > {last}")


def standings(player):
    """The rows of the open dialog, each as its cells' words."""
    rows = player.page.locator("#overview tbody tr")
    expect(rows.first).to_be_visible()
    return rows.evaluate_all("rows => rows.map((row) => [...row.cells].map((c) => c.innerText))")
