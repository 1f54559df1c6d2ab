"""Where to practise betting in The Good, the Bad and the Ugly."""

from standpat.practice.situations import (
    DEFEND_THE_BLIND,
    LAST_BET,
    STEAL_THE_BLINDS,
    Situation,
    rival_at,
)

_AFTER_THE_BAD = 2

SITUATIONS = (
    STEAL_THE_BLINDS,
    DEFEND_THE_BLIND,
    Situation(
        "after-the-bad",
        "A bet after the Bad",
        "The bets have doubled, the Ugly is still to come, and your one opponent bets.",
        lambda view: rival_at(view, _AFTER_THE_BAD) is not None and view.to_call > 0,
    ),
    LAST_BET,
)
