"""Checking, writing and showing a house variant. These run in a worker."""

import re
import unicodedata
from dataclasses import replace
from typing import Any

from standpat.games.catalog import game_in
from standpat.games.facts import facts_of
from standpat.games.fields import GameFileError
from standpat.games.outline import summary_of
from standpat.games.reading import LONGEST_TITLE, game_from
from standpat.games.sample import sample_hand
from standpat.games.writing import FORMAT, contents_of, game_text
from standpat.poker.variant import Variant
from standpat.web.templating import templates

_Json = dict[str, Any]


def check(draft: _Json, seed: int) -> _Json:
    """A draft is a file's contents, less whatever can be worked out. A fault is an answer too."""
    try:
        variant = game_from({"format": FORMAT, "key": _key_for(draft.get("title")), **draft})
        variant = replace(variant, about=variant.about or summary_of(variant))
        file = game_text(contents_of(variant))
        variant = game_in(file)  # As a table will read it.
    except GameFileError as error:
        return {"fault": {"message": str(error), "field": error.field, "step": error.step}}
    return {
        "facts": facts_of(variant),
        "file": file,
        "names": [getattr(step, "name", "") for step in variant.steps[:-1]],
        "sample": _filled("variants/sample.html", game=variant, sample=sample_hand(variant, seed)),
        "rules": _filled("rules/from_steps.html", game=variant),
    }


def read(file: str) -> _Json:
    return {"draft": _draft_of(game_in(file))}


def rules(file: str) -> _Json:
    variant = game_in(file)
    return {
        "facts": facts_of(variant),
        "about": variant.about or summary_of(variant),
        "rules": _filled("rules/from_steps.html", game=variant),
    }


def draft_from(shipped: Variant) -> _Json:
    """Without its prose, which the first change would make untrue."""
    draft = _draft_of(shipped)
    for field in ("key", "about", "rules", "advice"):
        draft.pop(field, None)
    return draft | {"title": f"House {shipped.short_title}"[:LONGEST_TITLE]}


def _draft_of(variant: Variant) -> _Json:
    """Usual names, antes and summaries are left out, so that they follow the host's changes."""
    draft = contents_of(variant)
    steps = [{k: v for k, v in step.items() if k != "name"} for step in draft["steps"]]
    usual = game_from({k: v for k, v in draft.items() if k != "ante"} | {"steps": steps})
    for step, given, plain in zip(steps, variant.steps, usual.steps, strict=False):
        if given != plain:
            step["name"] = getattr(given, "name", "")
    if variant.ante == usual.ante:
        draft.pop("ante", None)
    if variant.about == summary_of(variant):
        del draft["about"]
    del draft["format"]
    return draft | {"steps": steps}


def _key_for(title: object) -> str:
    plain = unicodedata.normalize("NFKD", str(title)[:LONGEST_TITLE]).encode("ascii", "ignore")
    words = re.findall("[a-z0-9]+", plain.decode().lower().replace("'", ""))
    return "-".join(words)[:32].rstrip("-") or "house-game"


def _filled(template: str, **context: object) -> str:
    return templates.get_template(template).render(**context)
