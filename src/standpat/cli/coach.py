"""standpat advise, and standpat review"""

import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from standpat.cli.console import FAULTS, Json, compiling_notice, complain, emit, print_table
from standpat.cli.replay import Files, expanded, hands_in, printable
from standpat.core.errors import InputError
from standpat.odds.rounding import adding_up
from standpat.solver.opponents import OPPONENTS, read_opponent

if TYPE_CHECKING:
    from standpat.coach.results import Advice, Decision
    from standpat.history.history import History

OpponentType = Annotated[
    str | None,
    typer.Option(metavar="TYPE", help=f"What the others are like: {', '.join(OPPONENTS)}."),
]

_WAIT = "about a minute"
_BASES = {
    "exact": "These values are exact.",
    "solved": "Solved for both players' ranges, to the showdown.",
    "solved to this round's end": "Solved to the end of this round, with an estimate of the rest.",
    "heads-up strategy": "An estimate, from the heads-up strategy.",
    "estimate": "An estimate, against opponents who play much as strong does.",
}


def advise(
    file: Annotated[Path, typer.Argument(metavar="FILE.phh", help="One unfinished hand.")],
    opponent: OpponentType = None,
    as_json: Json = False,
) -> None:
    """Weigh each option of the seat to act, from only what that seat can know."""
    from standpat.coach import coach
    from standpat.history.given import history_in

    file, *more = expanded([file])
    if more:
        raise InputError(f"That matches {len(more) + 1:,} files. Give just one.")
    history = history_in(file, bare_ranks=True)
    with compiling_notice(_WAIT):
        advice = coach.advise(history, opponent=opponent)
    player = history.players[advice.seat]
    if as_json:
        emit({**advice.as_json(), "player": player})
        return
    print(printable(f"{player} to act. {advice.reason}"), end="\n\n")
    _print_options(advice)
    print("", _BASES[advice.basis], *advice.notes, sep="\n")


def review(
    files: Files,
    player: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="A name or surname. Default: whoever the history is of."),
    ] = None,
    opponent: OpponentType = None,
    as_json: Json = False,
) -> None:
    """Mark each of a player's decisions good, inaccurate or a blunder."""
    from standpat.coach.coach import review_of
    from standpat.coach.wording import CHIPS_ONLY

    counts: Counter[str | None] = Counter()
    kind, faults, reviewed = read_opponent(opponent), 0, 0
    chips_only = False
    met: dict[str, str] = {}
    with compiling_notice(_WAIT):
        for history in hands_in(expanded(files), strict=False, bar=not sys.stdout.isatty()):
            seat = _seat_of(history, player, met)
            if history.error or history.state is None or seat is None:
                complain(printable(history.error or _passed_over(history, player)))
                faults += bool(history.error)
                continue
            decisions = review_of(history, seat, kind).decisions
            counts.update(decision.mark for decision in decisions)
            reviewed += 1
            chips_only |= any(each.advice and each.advice.chips_only for each in decisions)
            (_emit_review if as_json else _print_review)(history, seat, decisions)
    if not reviewed and not faults:
        raise InputError("There is no hand to review.")
    blunders = "blunder" if counts["blunder"] == 1 else "blunders"
    words = {"good": "good", "inaccurate": "inaccurate", "blunder": blunders, None: "not judged"}
    parts = ", ".join(f"{counts[mark]:,} {word}" for mark, word in words.items() if counts[mark])
    summary = [f"Decisions: {parts or 'none'}.", *[CHIPS_ONLY] * chips_only]
    print(*summary, sep="\n", file=sys.stderr if as_json else sys.stdout)
    if faults:
        raise typer.Exit(FAULTS)


def _print_options(advice: "Advice") -> None:
    small = max(abs(option.ev) for option in advice.options) < 5
    places = 3 if small or advice.basis == "exact" else 1
    options = sorted(advice.options, key=lambda option: (-option.probability, -option.ev))
    rows = [
        (
            option.label + (f" ({option.note.lower()})" if option.note else ""),
            f"{often:.0%}",
            f"{option.ev:+,.{places}f}" if option.ev else "0",
            f"{option.stderr:,.{places}f}" if option.stderr else "",
        )
        for option, often in zip(options, adding_up([o.probability for o in options]), strict=True)
    ]
    headings = ("Option", "How often", "Value", "± error")
    shown = -1 if advice.basis == "exact" else None
    print_table(headings[:shown], [row[:shown] for row in rows])


def _seat_of(history: "History", player: str | None, met: dict[str, str]) -> int | None:
    """``met`` gathers the names that have fitted: a surname must be one person's throughout."""
    if player is None:
        return history.details.hero
    typed, names = _folded(player), [_folded(name) for name in history.players]
    if typed in names:
        met[typed] = player
        if player in history.players:
            return history.players.index(player)
        return names.index(typed) if names.count(typed) == 1 else None
    if typed in met:  # It is somebody's whole name, so it stands for nobody else.
        return None
    seats = [seat for seat, name in enumerate(names) if f" {typed} " in f" {name} "]
    met.update({names[seat]: history.players[seat] for seat in seats})
    if len(met) > 1:
        raise InputError(printable(f"{player} could be {' or '.join(met.values())}. Say which."))
    return seats[0] if len(seats) == 1 else None


def _folded(name: str) -> str:
    return " ".join(name.casefold().split())


def _passed_over(history: "History", player: str | None) -> str:
    if history.state is None:
        why = " ".join(history.notes)
    elif player is None:
        why = f"It does not say whose it is. Give --player one of: {', '.join(history.players)}."
    else:
        why = f"{player} is not one of its players: {', '.join(history.players)}."
    return f"Passed over hand {history.number}. {why}"


def _emit_review(history: "History", seat: int, decisions: "tuple[Decision, ...]") -> None:
    emit({
        "hand": history.number,
        "game": history.game,
        "seat": seat,
        "player": history.players[seat],
        "lost": sum(decision.lost for decision in decisions),
        "chips_only": history.details.in_tournament,
        "decisions": [decision.as_json() for decision in decisions],
    })  # fmt: skip


def _print_review(history: "History", seat: int, decisions: "tuple[Decision, ...]") -> None:
    from standpat.coach.wording import about

    heading = f"Hand {history.number}, {history.game}, {history.players[seat]}"
    print(printable(heading + " (tournament)" * history.details.in_tournament))
    for decision in decisions:
        line = f"  {decision.round}: {decision.label}: {decision.mark or decision.why_not}"
        if decision.lost and decision.advice:
            cost = about(decision.lost, history.details.currency)
            line += f", gives up {cost}. {decision.advice.reason}"
        print(printable(line))
