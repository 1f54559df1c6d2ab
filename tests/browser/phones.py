"""Phones' screens, the busiest scenes that they must hold, and the script that measures them."""

from pathlib import Path

from standpat import deal
from tests.browser.scenes import DECK, player, scene, table_card
from tests.support.poker import check_down
from tests.support.scenes import frames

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
MOVES = {
    "last": ["Raise to 888,888", "Small blind", "Complete to 888,888", "Call 888,888"],
    "move": [
        {"kind": "bet", "word": word} for word in ("Raise", "Small blind", "Complete", "Call")
    ],
}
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
    return [table_card(*card) for card in cards]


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
    betting = _seats(size, count, hidden, bet=[888_888], **MOVES, **always)
    betting[0]["hand_name"] = names[0]
    shown = {"hand_name": names, **always}
    all_in = _seats(size, count, equity=[1, 0.125], status=["in", "all-in"], **shown)
    studied = _seats(size, count, equity=[0.888], bet=[888_888, 0], **MOVES, **shown)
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


def _split_pots(board):
    """A quartered pot, a scooped one with no low, and one that is half paid."""

    def half(hand, *seats):
        shares = [{"seat": seat, "amount": 888_888} for seat in seats]
        cards = [slot["card"] for slot in board[:2]]
        return {"amount": 8_888_888, "shares": shares, "hand": hand, "board": cards}

    no_low = half("No low") | {"amount": 0}
    return [
        {"name": name, "note": note, "halves": halves}
        for name, note, halves in [
            ("Side pot 6", "Quartered", [half("Straight to queen", 5), half("3-card K-Q-T", 0, 1)]),
            ("Main pot", "Scoop", [half("Queen-high flush", 1, 2, 4), no_low]),
            ("Side pot", "", [half("Q-Q-T-T-8", 0), half("")]),
        ]
    ]


def busiest_from_file(game):
    """As ``busiest``, for eight, with the table cards and all else that a real hand of it has."""
    for seed in range(50):
        last = frames(check_down(deal(game, 2, seed=seed)), 0)[-1]["scene"]
        if last["showdown"]:
            break
    variant, draws = deal(game, 2).state.setup.variant, last["players"][0]["draws"]
    table = {
        key: last[key] for key in ("board", "wild", "halves", "aces", "by_rank") if key in last
    }
    table["dead"] = None if last["dead"] is None else DEAD
    names = ["Full house, queens over sevens", "Three of a kind Q-Q-Q-T-8"]
    scenes = _poker(last["game"], 8, variant.own_cards, 3, names, draws, **table)
    shorts = ["Straight to queen", "Queen-high flush", "3-card K-Q-T", "Q-Q-T-T-8"]
    for each in scenes.values():
        for seat, one in enumerate(each["players"]):
            one["hand_short"] = shorts[seat % 2]
            if one["hand_name"] and "halves" in table:
                one["halves"] = [
                    {"name": short, "short": short, "qualifies": True, "won": one["won"]}
                    for short in shorts[seat % 2 :: 2]
                ]
                for card in one["cards"]:
                    card["halves"] = [0, 1]
    del scenes["one pot"]
    if "halves" not in table:
        del scenes["all in"]
    else:
        for one in scenes["all in"]["players"]:
            one["scoop"] = one["equity"]
        pots = _split_pots(last["board"])
        scenes["paid"]["split_pots"] = pots
        for title, pot in {"no low": pots[1], "half paid": pots[2]}.items():
            scenes[title] = scenes["paid"] | {"split_pots": [pot], "paying": 0, "over": False}
    return scenes
