"""standpat advise, and standpat review"""

import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from standpat.cli.console import FAULTS, Json, compiling_notice, complain, emit, print_table
from standpat.cli.replay import Files, hands_in, printable, require_files
from standpat.core.errors import InputError

if TYPE_CHECKING:
    from standpat.coach.results import Advice, Decision
    from standpat.history.history import History

_WAIT = "about a minute"
_BASES = {
    "exact": "These values are exact.",
    "heads-up strategy": "From the heads-up strategy, against an opponent who plays it too.",
    "estimate": "An estimate, against opponents who play as strong does.",
}


def advise(
    file: Annotated[Path, typer.Argument(metavar="FILE.phh", help="One unfinished hand.")],
    as_json: Json = False,
) -> None:
    """Weigh each option of the seat to act, from only what that seat can know."""
    from standpat.coach import coach

    require_files([file])
    history = coach.history_in(file)
    with compiling_notice(_WAIT):
        advice = coach.advise(history)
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
        str | None, typer.Option(metavar="NAME", help="Default: whoever the history is of.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Mark each of a player's decisions good, inaccurate or a blunder."""
    from standpat.coach.coach import review_of

    counts: Counter[str | None] = Counter()
    faults = reviewed = 0
    with compiling_notice(_WAIT):
        for history in hands_in(files, strict=False, bar=not sys.stdout.isatty()):
            seat = _seat_of(history, player)
            if history.error or history.state is None or seat is None:
                complain(printable(history.error or _passed_over(history, player)))
                faults += bool(history.error)
                continue
            decisions = review_of(history, seat, brief=not as_json).decisions
            counts.update(decision.mark for decision in decisions)
            reviewed += 1
            (_emit_review if as_json else _print_review)(history, seat, decisions)
    if not reviewed and not faults:
        raise InputError("There is no hand to review.")
    blunders = "blunder" if counts["blunder"] == 1 else "blunders"
    words = {"good": "good", "inaccurate": "inaccurate", "blunder": blunders, None: "not judged"}
    parts = ", ".join(f"{counts[mark]:,} {word}" for mark, word in words.items() if counts[mark])
    print(f"Decisions: {parts or 'none'}.", file=sys.stderr if as_json else sys.stdout)
    if faults:
        raise typer.Exit(FAULTS)


def _print_options(advice: "Advice") -> None:
    small = max(abs(option.ev) for option in advice.options) < 5
    places = 3 if small or advice.basis == "exact" else 1
    rows = [
        (
            option.label,
            f"{option.probability:.0%}",
            f"{option.ev:+,.{places}f}" if option.ev else "0",
            f"{option.stderr:,.{places}f}" if option.stderr else "",
        )
        for option in sorted(advice.options, key=lambda option: (-option.probability, -option.ev))
    ]
    headings = ("Option", "How often", "Value", "± error")
    shown = -1 if advice.basis == "exact" else None
    print_table(headings[:shown], [row[:shown] for row in rows])


def _seat_of(history: "History", player: str | None) -> int | None:
    if player is None:
        return history.details.hero
    if player in history.players:
        return history.players.index(player)
    typed = player.casefold()
    alike = [seat for seat, name in enumerate(history.players) if name.casefold() == typed]
    return alike[0] if len(alike) == 1 else None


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
        "decisions": [decision.as_json() for decision in decisions],
    })  # fmt: skip


def _print_review(history: "History", seat: int, decisions: "tuple[Decision, ...]") -> None:
    from standpat.coach.wording import about

    print(printable(f"Hand {history.number}, {history.game}, {history.players[seat]}"))
    for decision in decisions:
        line = f"  {decision.round}: {decision.label}: {decision.mark or decision.why_not}"
        if decision.lost and decision.advice:
            cost = f"{history.details.currency}{about(decision.lost)}"
            line += f", gives up {cost}. {decision.advice.reason}"
        print(printable(line))
