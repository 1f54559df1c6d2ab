"""Decisions written as PHH actions, at the usual stakes."""

from standpat.history.reading import parse_histories
from standpat.history.turns import turn_now

_VARIANTS = {"badugi": "FB", "razz": "FR", "gbu": "FGBU"}


def spot(game, actions, stacks=None):
    """The view of the seat to act. ``actions`` are separated by commas."""
    listed = [action.strip() for action in actions.split(",")]
    seats = len({action.split()[2] for action in listed if action.startswith("d dh")})
    forced = (
        f"antes = {[2] * seats}\nbring_in = 5"
        if game == "razz"
        else f"antes = {[0] * seats}\nblinds_or_straddles = {[5, 10] + [0] * (seats - 2)}"
    )
    (history,) = parse_histories(
        f"variant = '{_VARIANTS[game]}'\n{forced}\nsmall_bet = 10\nbig_bet = 20\n"
        f"starting_stacks = {stacks or [1000] * seats}\nactions = {listed}",
        strict=True,
    )
    return turn_now(history.state)


def badugi_deal(players, seat, cards):
    """Only one seat's cards are known. Seats count from 1, as in PHH."""
    return ", ".join(f"d dh p{n} {cards if n == seat else '?' * 8}" for n in range(1, players + 1))
