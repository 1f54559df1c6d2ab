"""standpat study"""

from math import isnan
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from standpat.cli.console import Json, compiling_notice, emit, print_table
from standpat.cli.replay import expanded, printable
from standpat.core.errors import InputError, quoted
from standpat.odds.rounding import adding_up

if TYPE_CHECKING:
    from standpat.history.history import History
    from standpat.solver.study import Study

_ROWS = 30


def study(
    file: Annotated[Path, typer.Argument(metavar="FILE.phh", help="One unfinished hand.")],
    ranges: Annotated[
        list[str] | None,
        typer.Option("--range", metavar="pN=RANGE", help="Default: as strong would have played."),
    ] = None,
    accuracy: Annotated[
        float | None,
        typer.Option(metavar="X", help="The exploitability wanted, in pots. Default: 0.002."),
    ] = None,
    every: Annotated[
        bool, typer.Option("--all", help=f"List every holding, not the likeliest {_ROWS}.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Solve the decision that a hand waits for, with every holding of the seat to act."""
    from standpat.history.given import history_given
    from standpat.solver import study as solver

    file, *more = expanded([file])
    if more:
        raise InputError(f"That matches {len(more) + 1:,} files. Give just one.")
    history = history_given(file)
    given = _by_seat(ranges or [], len(history.players))
    with compiling_notice("about a minute"):
        found = solver.study(history, ranges=given or None, accuracy=accuracy)
        if (seat := found.seat) is None:
            raise InputError("Nobody has a decision to make: a face-up card is due.")
        if as_json:
            _emit_study(history, found, seat)
        else:
            _print_study(history, found, seat, every)


def _by_seat(ranges: list[str], players: int) -> dict[int, str]:
    from standpat.history.phh.actions import player_number

    given = {}
    for text in ranges:
        player, _, cards = text.partition("=")
        if not cards:
            raise InputError(f"Write a range as pN=RANGE, such as p2=3to8, not {quoted(text)}.")
        if (seat := player_number(player.strip().lower(), players)) in given:
            raise InputError(f"p{seat + 1} is given two ranges. Join them with a /.")
        given[seat] = cards
    return given


def _emit_study(history: "History", found: "Study", seat: int) -> None:
    from standpat.coach.wording import action_of

    decimals, chances, values = (
        found.position.public.setup.decimals,
        found.strategy(),
        found.values(),
    )
    emit({
        "seat": seat,
        "player": history.players[seat],
        "basis": found.basis,
        "exploitability": found.exploitability,
        "actions": [action_of(move, decimals) for move in found.moves],
        "value": [found.value(each) for each in range(len(history.players))],
        "holdings": [
            {
                "holding": name,
                "weight": weight,
                "probabilities": chances[name],
                "evs": [None if isnan(value) else value for value in values[name]],
            }
            for name, weight in found.range(seat).items()
        ],
    })  # fmt: skip


def _print_study(history: "History", found: "Study", seat: int, every: bool) -> None:
    shares, chances, values = _shares(found, seat), found.strategy(), found.values()
    decimals = found.position.public.setup.decimals
    pot = found.position.hand.pot / 10**decimals
    # Three figures of the pot, so that five draws fit in 80 columns.
    places = max(3 - len(str(int(pot))), 0) + (pot < 1)
    listed = sorted(shares, key=lambda name: -shares[name])
    listed = listed if every else [name for name in listed[:_ROWS] if shares[name]]
    listed.sort(key=lambda name: -max(value for value in values[name] if not isnan(value)))
    overall = [sum(shares[n] * chances[n][p] for n in shares) for p in range(len(found.moves))]
    columns = [["All", *(name or "None" for name in listed)]]
    columns.append(["", *(f"{shares[name]:.1%}" for name in listed)])
    mixes = [adding_up(overall), *(adding_up(list(chances[name])) for name in listed)]
    for play in range(len(found.moves)):
        wins = ["", *(_chips(values[name][play], places) for name in listed)]
        width, oftens = max(map(len, wins)), (f"{m[play]:.0%}" if m[play] else "" for m in mixes)
        columns.append([f"{often} {won:>{width}}" for often, won in zip(oftens, wins, strict=True)])

    print(printable(f"{history.players[seat]} to act, with {pot:,.{decimals}f} in the pot."))
    print("Each play has how often it is made, and what it wins from here on.", end="\n\n")
    print_table(["Holding", "Share", *_labels(history, found)], list(zip(*columns, strict=True)))
    print()
    if len(listed) < len(shares):
        covered = sum(shares[name] for name in listed)
        print(
            f"These {len(listed)} of {len(shares):,} holdings are {covered:.0%} of the range."
            " --all lists the rest."
        )
    winners = (
        f"{player} {_chips(value, places)}"
        for each, player in enumerate(history.players)
        if (value := found.value(each))
    )
    print(printable(f"Each range wins: {', '.join(winners)}."))
    line = "An estimate" if found.basis == "estimate" else found.basis.capitalize()
    if (chips := found.exploitability) is not None:
        line += f", and exploitable by {chips / pot:.2%} of the pot"
    print(f"{line}.")


def _shares(found: "Study", seat: int) -> dict[str, float]:
    """Of the range, counting the ways to deal each holding."""
    holdings = found.position.holdings(seat)
    deals = dict(zip(holdings.names, holdings.deals.tolist(), strict=True))
    masses = {name: weight * deals[name] for name, weight in found.range(seat).items()}
    total = sum(masses.values())
    return {name: mass / total for name, mass in masses.items()}


def _labels(history: "History", found: "Study") -> list[str]:
    from standpat.coach.wording import label_of

    decimals, currency = found.position.public.setup.decimals, history.details.currency
    return [
        f"Draw {len(move.cards)}" if move.cards else label_of(move, decimals, currency)
        for move in found.moves
    ]


def _chips(value: float, places: int) -> str:
    return "" if isnan(value) else f"{value:+,.{places}f}" if round(value, places) else "0"
