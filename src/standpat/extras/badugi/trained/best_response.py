"""How much the best possible opponent wins, in the model without card removal."""

from collections.abc import Sequence

from standpat.exploit.exploiting import Exploit
from standpat.extras.badugi.trained.buckets import exact_buckets
from standpat.extras.badugi.trained.probing import FEWEST_DECISIONS, respond_to_bot
from standpat.extras.badugi.trained.table import HeadsUpTable
from standpat.extras.badugi.trained.training import badugi_walker
from standpat.extras.badugi.trained.tree import DRAWS, SMALL_BET
from standpat.solver.strategies import Strategy
from standpat.solver.tabular.response import Progress, fixed_strategy, respond

DECISIONS = 120_000  # About five minutes for a rule-based style.


def exploit(
    bot: str,
    strategy: Strategy | None,
    effort: float,
    seed: int,
    workers: int,
    on_progress: Progress,
) -> Exploit:
    """``strategy`` is what the bot plays from, if anything."""
    return best_response(
        strategy if isinstance(strategy, HeadsUpTable) else bot,
        workers=workers,
        on_progress=on_progress,
        decisions=max(round(effort * DECISIONS), FEWEST_DECISIONS),
        seed=seed,
    )


def best_response(
    target: HeadsUpTable | str,
    *,
    workers: int = 1,
    on_progress: Progress = lambda done, total: None,
    decisions: int = DECISIONS,
    seed: int = 0,
    draws: Sequence[int] = DRAWS,
) -> Exploit:
    """What the best opponent wins from a table, exactly, or at least from the bot of that name.

    The last three arguments are only for bots. Half of ``decisions`` go to learning the bot's
    play and half to scoring the response, whose tree has these ``draws``.
    """
    if isinstance(target, str):
        return respond_to_bot(target, decisions, seed, draws, workers, on_progress)
    layout = target.layout
    walker = badugi_walker(layout.tree, exact_buckets(len(layout.buckets)))
    strategy = fixed_strategy(layout, target.codes(), layout.buckets)
    return Exploit(
        1000 * respond(walker, strategy, workers, on_progress) / SMALL_BET,
        0.0,
        "An exact best response in the model without card removal, which tells all 1,092 hand "
        "values apart and may draw any number of cards.",
        "model",
    )
