"""How a hand ended for its hero. It is stored as an id, and put into words for a page.

An id is a kind, or a kind, a colon and a detail: the place of a step, or the winners' names.
"""

from collections.abc import Iterator

from standpat.core.game import Game
from standpat.poker.steps import Bet
from standpat.poker.variant import Variant

_PLAIN = {
    "unopposed": "Won unopposed",
    "showdown-won": "Won at showdown",
    "showdown-lost": "Lost at showdown",
    "shared": "Shared the pot",
    "scooped": "Scooped the pot",
    "house-won": "Won by the house",
    "win": "Won",
    "push": "Pushed",
    "lose": "Lost",
    "natural-win": "Won with a natural",
    "natural-push": "Pushed with a natural",
    "natural-lose": "Lost with a natural",
    "foul": "Fouled",
}

# Format 3 stored the words. They are matched whole here, once, as it wrote them.
_FORMAT_3 = {
    **{words: kind for kind, words in _PLAIN.items()},
    "Folded on the deal": "folded:0",
    "Folded on third street": "folded:0",
    "Folded on fourth street": "folded:2",
    "Folded on fifth street": "folded:4",
    "Folded on sixth street": "folded:6",
    "Folded on seventh street": "folded:8",
    "Folded after the first draw": "folded:2",
    "Folded after the second draw": "folded:4",
    "Folded after the last draw": "folded:6",
    "Folded after the Good": "folded:2",
    "Folded after the Bad": "folded:4",
    "Folded after the Ugly": "folded:6",
    "Folded after the last card": "folded:8",
    "Folded by the Ugly": "forced-out:6",
}
OUTCOME_IDS = f"""
    UPDATE hands SET outcome = CASE outcome
        {" ".join(f"WHEN '{words}' THEN '{kind}'" for words, kind in _FORMAT_3.items())}
        ELSE iif(outcome LIKE 'Won by %', 'won-by:' || substr(outcome, 8), outcome) END
    """


def outcome_words(outcome: str, game: Game | None) -> str:
    kind, _, detail = outcome.partition(":")
    if kind == "won-by":
        return f"Won by {detail}"
    if kind in ("folded", "forced-out"):
        if not isinstance(game, Variant):
            return "Folded"
        if kind == "folded":
            return f"Folded {game.when(int(detail))}"
        return f"Folded by {game.step_in_a_sentence(int(detail))}"
    return _PLAIN.get(outcome, outcome)


def outcomes_worded(words: str, game: Game) -> Iterator[str]:
    """The ids that a search for these words should find."""
    steps = game.steps if isinstance(game, Variant) else ()
    places = [place for place, step in enumerate(steps) if not isinstance(step, Bet)]
    ids = [*_PLAIN, *(f"{kind}:{place}" for kind in ("folded", "forced-out") for place in places)]
    ids.append("won-by:" + words[len(outcome_words("won-by", game)) :])
    return (each for each in ids if outcome_words(each, game).casefold() == words.casefold())
