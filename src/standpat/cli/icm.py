"""standpat icm"""

import re
from dataclasses import asdict
from typing import Annotated

import typer

from standpat.cli.console import Json, emit, print_table
from standpat.core.errors import InputError, quoted

SETTINGS = {"ignore_unknown_options": True}  # Or a negative stack is called an unknown option.
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", re.ASCII | re.IGNORECASE)
_IN_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?", re.ASCII)


def icm(
    stacks: Annotated[
        list[str], typer.Argument(metavar="STACK...", help="The chips of each player who is left.")
    ],
    # A list, or a second --prizes would silently replace the first.
    prizes: Annotated[
        list[str],
        typer.Option(metavar="50,30,20", help="Those still to be won, from first place down."),
    ],
    seed: Annotated[int, typer.Option(metavar="N", help="For a sampled answer.")] = 0,
    as_json: Json = False,
) -> None:
    """What each tournament stack is worth in prizes, by the independent chip model."""
    from standpat.odds.icm import icm as work_out

    chips = [_stack(text) for text in stacks]
    paid = _prizes(",".join(prizes))
    answer = work_out(chips, paid, seed=seed)
    if as_json:
        emit(asdict(answer))
        return
    all_chips, pool = sum(chips), sum(paid)
    places = 2 if pool >= 100 else 4
    headings = ["Player", "Stack", "Of chips", "Equity", "Of prizes"]
    headings += [] if answer.exact else ["Std. error"]
    rows = [
        (
            str(player + 1),
            f"{chips[player]:,.16g}",
            f"{chips[player] / all_chips:.2%}",
            f"{equity:,.{places}f}",
            f"{equity / pool:.2%}",
            f"{answer.stderrs[player]:,.{places + 1}f}",
        )[: len(headings)]
        for player, equity in enumerate(answer.equities)
    ]
    print_table(headings, rows)
    method = "Exact" if answer.exact else f"Sampled from {answer.samples:,} finishing orders"
    print(f"{method}, by Malmuth and Harville's model. The prizes add up to {pool:,.15g}.")


def _stack(text: str) -> float:
    if text.startswith("--"):
        raise InputError(f"No such option: {quoted(text)}.")
    if _IN_THOUSANDS.fullmatch(text):
        return float(text.replace(",", ""))
    if not _NUMBER.fullmatch(text):
        raise InputError(f"{quoted(text)} is not a stack. Give numbers, with spaces between them.")
    return float(text)


def _prizes(text: str) -> list[float]:
    """Commas part the prizes. Where one reads better as parting thousands, it is refused."""
    parts = re.split(r"\s*,\s*|\s+", text.strip())
    for part in parts:
        if not _NUMBER.fullmatch(part):
            raise InputError(f"{quoted(part)} is not a prize. Give numbers, as in 50,30,20.")
    for pair in re.finditer(r"(?<![\d.])(?=(\d{1,3}),(\d{3})(?!\d))", text):
        if pair[2].startswith("0") or int(pair[2]) > int(pair[1]):
            raise InputError(
                f"Is {pair[1]},{pair[2]} one prize or two? Give the prizes from first place down,"
                " with no commas in thousands, as in 1500,900,600."
            )
    return [float(part) for part in parts]
