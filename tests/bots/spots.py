"""Setting up spots for the opponents, and playing tables of them."""

from collections import Counter
from random import Random

from standpat import Stakes, deal
from standpat.bots.roster import make_bot

TABLES = [("razz", "fixed")] + [
    (g, lim) for g in ("badugi", "gbu") for lim in ("fixed", "pot", "no")
]


def spot(game, deck, moves="", players=2, stacks=1000, limit="fixed"):
    """The view of the seat to act after ``moves``, which are separated by commas."""
    hand = deal(game, players, stacks=stacks, stakes=Stakes(limit=limit), deck=deck, seed=1)
    for move in filter(None, moves.split(", ")):
        hand.play(move)
    return hand.view(hand.turn)


def choices(view, name="steady", tries=20):
    """How often a bot takes each action."""
    return Counter(make_bot(name, seed).act(view).action for seed in range(tries))


def decisions(game, limit, hands, names, stacks=(1000,), players=(2, 8)):
    """Each bot's name, view and move, at tables of mixed sizes, bots and stacks."""
    for seed in range(hands):
        random = Random(seed)
        chips = random.choices(stacks, k=random.randint(*players))
        hand = deal(game, stacks=chips, stakes=Stakes(limit=limit), seed=seed)
        seated = random.choices(names, k=len(chips))
        while (seat := hand.turn) is not None:
            view = hand.view(seat)
            move = make_bot(seated[seat], random.getrandbits(32)).act(view)
            yield seated[seat], view, move
            hand.play(move)
