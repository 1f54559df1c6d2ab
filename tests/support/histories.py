"""The sample histories, and small changes to them."""

from pathlib import Path

from standpat import parse_histories

FIXTURES = Path(__file__).parents[1] / "fixtures" / "histories"
AWKWARD = FIXTURES.with_name("awkward")  # Files that are easy to misread.


def sample(name, hand=None):
    """A fixture's text, or only that of one of its site hands, counted from 0."""
    text = (FIXTURES / name).read_text(encoding="utf-8")
    return text if hand is None else text.split("\n\n\n\n")[hand].rstrip("\n") + "\n"


def changed(text, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new)
    return text


def one(text, *, strict=False):
    (history,) = parse_histories(text, strict=strict)
    return history


def results(histories):
    return [(h.number, h.status, h.players, h.won, h.finishing_stacks) for h in histories]


def phh(actions, *, stacks=(100, 100, 100), variant="FB", **fields):
    """A 10/20 hand. ``actions`` are separated by commas, and fields are given as TOML."""
    forced = (
        {"antes": [2] * len(stacks), "bring_in": 5}
        if variant == "FR"
        else {"antes": [0] * len(stacks), "blinds_or_straddles": [5, 10] + [0] * (len(stacks) - 2)}
    )
    values = {
        "variant": repr(variant),
        "ante_trimming_status": "true",
        "small_bet": 10,
        "big_bet": 20,
        "starting_stacks": f"[{', '.join(map(str, stacks))}]",
        **forced,
        "actions": "[\n" + "".join(f"  '{a.strip()}',\n" for a in actions.split(",")) + "]",
        **fields,
    }
    return "".join(f"{key} = {value}\n" for key, value in values.items() if value is not None)


def dealt(*hands):
    return ", ".join(f"d dh p{seat} {cards}" for seat, cards in enumerate(hands, 1) if cards)


def pat_to_the_end(*players, betting=None):
    """Three Badugi draws with no discards, after each of which those with chips check."""
    checks = [f"p{player} cc" for player in (players if betting is None else betting)]
    return ", ".join(([f"p{player} sd" for player in players] + checks) * 3)
