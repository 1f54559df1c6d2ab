"""Writing a game's file."""

from collections.abc import Mapping
from typing import Any

from standpat.core import toml
from standpat.poker.steps import Bet, Deal, Draw, Opener, Step, Turn
from standpat.poker.variant import Variant

FORMAT = 1


def definition_of(variant: Variant) -> dict[str, Any]:
    """All that a hand needs of its game. Stored ids are digests of this, so its form is fixed."""
    table = {
        "format": FORMAT,
        "key": variant.key,
        "title": variant.title,
        "about": variant.about,
        "players": [variant.least, variant.most],
        "limits": list(variant.limits),
        "wild": variant.wild,
        "ante": variant.ante,
        "steps": [_step(step) for step in variant.steps[:-1]],
        "showdown": [
            _given({"ranking": half.ranking.key, "qualifier": half.qualifier})
            for half in variant.halves
        ],
    }
    return _given(table)


def contents_of(variant: Variant) -> dict[str, Any]:
    """The definition, and what a user's game can add to it."""
    extra = {"cloth": variant.cloth, "rules": list(variant.rules), "advice": list(variant.advice)}
    return definition_of(variant) | _given(extra)


def game_text(contents: Mapping[str, Any]) -> str:
    lines = []
    for key, value in contents.items():
        if key in ("steps", "rules", "advice"):
            lines += [f"{key} = [", *(f"  {toml.value(item)}," for item in value), "]"]
        else:
            lines.append(toml.pair(key, value))
    return "\n".join(lines) + "\n"


def _step(step: Step) -> dict[str, Any]:
    if isinstance(step, Bet):
        opener = None if step.opener is Opener.LEFT_OF_BUTTON else step.opener.value
        return _given({"bet": "big" if step.big else "small", "opener": opener})
    if isinstance(step, Deal):
        return _given({"down": step.down, "up": step.up, "name": step.name})
    if isinstance(step, Draw):
        return {"draw": step.up_to, "name": step.name}
    assert isinstance(step, Turn)
    return {
        "turn": step.effect.value,
        **({} if step.plays else {"plays": False}),
        "name": step.name,
    }


def _given(table: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in table.items() if value}
