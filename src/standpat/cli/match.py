"""standpat match"""

import secrets
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import IO, TYPE_CHECKING, Annotated, cast

import typer

from standpat.cli.console import FAULTS, Json, complain, emit, print_table, progress_bar
from standpat.cli.working import Scheduler, Workers, output_to_stderr, worker_count
from standpat.core.errors import InputError
from standpat.core.files import replacing
from standpat.games.catalog import find_variant
from standpat.poker.stakes import Limit, Stakes
from standpat.solver.trained import has_trained

if TYPE_CHECKING:
    from standpat.matches.duplicate import Match
    from standpat.matches.match import Score

_BOTS_HELP = (
    "Two to eight of strong, steady, tight, loose, aggressive, novice, caller, random,"
    " file.py:Class or file.strategy."
)


def match(
    game: Annotated[str, typer.Argument(help="A poker game, or its .toml file.")],
    bots: Annotated[list[str], typer.Argument(help=_BOTS_HELP)],
    hands: Annotated[int, typer.Option(metavar="N", help="How many hands to play in all.")],
    seed: Annotated[int | None, typer.Option(metavar="N", help="Repeats a match.")] = None,
    limit: Annotated[
        str | None, typer.Option(help="fixed, pot or no. Default: fixed, if the game has it.")
    ] = None,
    stack: Annotated[int, typer.Option(metavar="CHIPS", help="Each hand's stacks.")] = 1000,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE.phhs", help="Write the hands to this file.")
    ] = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    less_luck: Annotated[
        bool, typer.Option("--less-luck", help="Allow for how the cards fell: a narrower interval.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Play bots against each other on duplicate deals, at stakes of 10/20."""
    from standpat.matches.duplicate import Match
    from standpat.matches.entrants import BotError

    count = worker_count(workers, scheduler)
    seed = secrets.randbelow(10**9) if seed is None else seed
    variant = find_variant(game, "A match")
    limit = variant.limits[0] if limit is None else limit.lower()
    stakes = Stakes(limit=cast(Limit, limit))
    plan = Match(variant, tuple(bots), hands, seed, stakes, stack, less_luck)
    if out and (out.suffix.lower() != ".phhs" or out.is_dir()):
        raise InputError(f"The hands go in a .phhs file, and {out} is not one.")
    try:
        with output_to_stderr(), replacing(out) if out else nullcontext() as stream:
            scores = _run(plan, count, scheduler, stream)
    except BotError as error:
        complain(error)
        raise typer.Exit(FAULTS) from None
    if as_json:
        facts = {"game": variant.key, "limit": stakes.limit, "seed": seed, "deals": plan.deals}
        results = [_fields(score) for score in scores]
        emit({"hands": hands, "bots": results, **facts, "less_luck": less_luck})
    else:
        _report(plan, scores)
    if note := _note_on_strong(plan):
        print(note, file=sys.stderr if as_json else sys.stdout)


def _note_on_strong(plan: "Match") -> str | None:
    if "strong" in plan.bots and not has_trained(plan.variant):
        game = plan.variant.title if plan.variant.is_shipped else "A game from your own file"
        return f"{game} has no trained strategy, so strong played as steady."
    if "strong" in plan.bots and plan.stakes.limit != "fixed":
        return "The trained strategies are for fixed limit, so strong played as steady."
    return None


def _run(
    plan: "Match", workers: int, scheduler: str | None, stream: IO[str] | None
) -> list["Score"]:
    from standpat.matches.match import Batch, run_match

    with progress_bar() as bar:
        task = bar.add_task("Playing", total=plan.hands)

        def on_batch(batch: Batch) -> None:
            bar.advance(task, batch.hands)
            if stream:
                stream.writelines(batch.histories)

        return run_match(
            plan, workers=workers, scheduler=scheduler, histories=bool(stream), on_batch=on_batch
        )


def _fields(score: "Score") -> dict[str, object]:
    ci95 = None if score.ci95 is None else round(score.ci95, 3)
    return {"name": score.name, "mbb": round(score.mbb, 3), "ci95": ci95}


def _report(plan: "Match", scores: list["Score"]) -> None:
    title = f"{plan.variant.title}, {str(plan.stakes).lower()}"
    print(f"{title}. Hands: {plan.hands:,}. Deals: {plan.deals:,}. Seed: {plan.seed}.")
    rows = [
        (label, f"{s.mbb:+,.0f}", "none" if s.ci95 is None else f"±{s.ci95:,.0f}", _verdict(s))
        for label, s in zip(plan.labels, scores, strict=True)
    ]
    print_table(("Bot", "mbb a hand", "95% interval", "Verdict"), rows)
    print("An mbb is a thousandth of a small bet.")
    if plan.less_luck:
        print("The luck of the cards is taken off, so these are not the chips that were won.")
    if played := plan.hands % len(plan.bots):
        print(
            f"The last deal had {played} of its {len(plan.bots)} hands, to make the number asked."
        )


def _verdict(score: "Score") -> str:
    if score.ci95 is None or abs(score.mbb) <= score.ci95:
        return "too close to call"
    return "wins" if score.mbb > 0 else "loses"
