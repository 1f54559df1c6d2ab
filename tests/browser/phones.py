"""Phones' screens, the busiest scenes that they must hold, and the script that measures them."""

from pathlib import Path

from tests.browser.scenes import DECK, player, scene

# What is left of common phones by their browsers' bars.
SCREENS = [(390, 664), (375, 553), (360, 640), (844, 340)]
OVERLAPS = Path(__file__).with_name("overlaps.js").read_text(encoding="utf-8")

# Shows each scene with every mark that a seat can bear, and answers with the faults by scene.
MEASURE = f"""async (scenes) => {{
  {OVERLAPS}
  const felt = document.querySelector("card-felt");
  // The felt hears of its new size after the next frame's layout.
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const faults = {{}};
  for (const [title, scene] of Object.entries(scenes)) {{
    felt.occupants = scene.players.map(({{ seat, name, stack }}) => (
      {{ name, stack, style: seat % 3 === 2 ? "aggressive" : null, connected: seat % 3 === 2 }}
    ));
    felt.show(scene);
    felt.showClocks(scene.turn.map((seat) => ({{ seat, part: 0.6, seconds: 120, bank: true }})));
    const found = overlaps();
    if (found.length) faults[title] = found;
  }}
  return faults;
}}"""

NAMES = [
    "Wolfgang Maximilian", "Bartholomew Woodward", "Sreymom Chanthavong", "Al",
    "Marguerite Delacroix", "WWWWWWWWWWWWWWWWWWWW", "Kestrel", "Oluwaseun Adeyemi",
]  # fmt: skip
STACKS = [999_999, 888_888, 123_456_789, 1_000, 48_880, 999_999_999_999, 88_888, 5]
MOVES = ["Raise to 888,888", "Small blind 888,888", "Complete to 888,888", "Call 888,888"]
POTS = [{"name": "Main pot", "amount": 8_888_888}] + [
    {"name": f"Side pot {number}", "amount": 888_888} for number in range(1, 7)
]
DEAD = dict.fromkeys("A23456789TJQK", 4)
TABLE_CARDS = [
    ("The Good", "Qs", "Queens are wild"),
    ("The Bad", "7d", "Sevens are thrown away"),
    ("The Ugly", "Qc", "Queens showing must fold"),
]


def _board(cards):
    return [
        {"label": label, "card": card, "effect": effect, "wild": False, "counts": True}
        for label, card, effect in cards
    ]


def _cards(seat, count):
    """A ten, the widest index, is always under another card."""
    return ["Th", *(DECK[(seat + 7 * place) % 36] for place in range(count - 2)), "Kd"]


def _seats(size, count, hidden=0, **about):
    """A value of ``about`` may be a list of values, which the seats take in turn."""
    players = []
    for seat in range(size):
        own = {key: each[seat % len(each)] for key, each in about.items()}
        one = player(seat, _cards(seat, count), name=NAMES[seat], stack=STACKS[seat]) | own
        for card in one["cards"][:hidden]:
            card |= {"up": False} | ({"card": "??"} if seat else {})
        players.append(one)
    return players


def _poker(game, size, count, hidden, names, draws=(), **table):
    def moment(players, **more):
        return scene(game, players, **{"pots": POTS} | table | more)

    always = {"draws": [list(draws)]}
    betting = _seats(size, count, hidden, bet=[888_888], last=MOVES, **always)
    betting[0]["hand_name"] = names[0]
    shown = {"hand_name": names, **always}
    all_in = _seats(size, count, equity=[1, 0.125], status=["in", "all-in"], **shown)
    studied = _seats(size, count, equity=[0.888], bet=[888_888, 0], last=MOVES, **shown)
    return {
        "betting": moment(betting, turn=[0, 1], round="Seventh street"),
        "one pot": moment(betting, turn=[size - 1], round="Before the draw", pots=POTS[:1]),
        "all in": moment(all_in, pots=POTS[:3]),
        "studied": moment(studied, button=0, decimals=2, currency="$"),
        "paid": moment(_seats(size, count, won=[888_888], **shown), pots=[], over=True),
    }


def _setting(cards, foul=False):
    names = {"high_name": "Pair of queens", "low_name": "Pair of sevens"}
    return {"high": cards[:2], "low": cards[2:], "foul": foul, **names}


def _baibuu(size):
    def moment(players, name, **house):
        shut = dict.fromkeys(("setting", "hand_name", "rule"))
        house = {"stacks": 0, "dice": [6, 6, 6], "first_spot": 4, "cards": [], **shut} | house
        turn = [] if house["rule"] else list(range(size))
        return scene("baibuu", players, round=name, button=None, pots=[], house=house, turn=turn)

    wagers = _seats(size, 4, bet=[888_888], cards=[[]])
    settled = _seats(size, 4, hand_name=["Natural: three queens"])
    for seat, one in enumerate(settled):
        outcome, net = [("lose", -888_888), ("win", 888_888), ("push", 0)][seat % 3]
        one["verdict"] = {"outcome": outcome, "high": "win", "low": "lose", "net": net}
        one["setting"] = None if seat == 4 else _setting(_cards(seat, 4), foul=net < 0)
    held, rule = _cards(9, 4), "Nine points high with four or more low"
    setting = _seats(size, 4, 4, bet=[888_888], last=["", "Ready"])
    return {
        "stacks": moment(wagers, "The dice", stacks=7),
        "no dice yet": moment(wagers, "The dice", stacks=7, dice=None),
        "setting": moment(setting, "Set your hand", cards=["??"] * 4),
        "settled": moment(settled, "Showdown", cards=held, setting=_setting(held), rule=rule),
    }


def busiest(game, size=8):
    """By title. They are busier than the rules allow: every seat has the longest words at once."""
    if game == "baibuu":
        return _baibuu(min(size, 6))
    if game == "badugi":
        return _poker(game, size, 4, 4, ["Three-card Q-T-8", "Badugi K-Q-T-8"], [4, 2, 0])
    if game == "gbu":
        names = ["Full house, queens over sevens", "Two pair, queens and sevens"]
        return _poker(game, size, 7, 3, names, board=_board(TABLE_CARDS))
    names = ["Queen low Q-T-8-6-5", "Three of a kind Q-Q-Q-T-8"]
    common = _board([("Common card", "2h", "It plays in every hand")])
    crowded = _poker(game, size, 6, 2, names, dead=DEAD, board=common)["betting"]
    return _poker(game, size, 7, 3, names, dead=DEAD) | {"common card": crowded}


def five_card_draw():
    """No game deals it yet. The felt must lay it out from the scene alone."""
    return _poker("badugi", 6, 5, 5, ["Eight low 8-6-5-3-2", "Pair of queens"], [5, 2, 0])
