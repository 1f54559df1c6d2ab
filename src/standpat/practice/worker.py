"""Practice's jobs for a worker process. The room imports this, and opens without NumPy."""

from collections.abc import Sequence

from standpat.practice.table import view_in
from standpat.scenes.stage import Json


def betting(game: str, situation: str, spot: str, number: int, move: str | None) -> Json:
    """The hand of that number in a situation, or else at a spot; or the verdict on a move there."""
    from standpat.practice.betting import at_spot, in_situation

    dealt = in_situation(game, situation, number) if situation else at_spot(game, spot, number)
    return dealt.question() if move is None else dealt.verdict(move)


def seats(game: str, spot: str) -> Json:
    from standpat.practice.play_on import seats_at

    return seats_at(game, spot)


def play_on(game: str, spot: str, seat: int, holding: str, seed: int, moves: Sequence[str]) -> Json:
    from standpat.practice.play_on import played

    return played(game, spot, seat, holding, seed, moves)


def puzzle(game: str, rating: float, seed: int) -> tuple[str, str, int]:
    from standpat.practice.puzzles import puzzle_near

    return puzzle_near(game, rating, seed)


def puzzle_verdict(phh: str, move: str) -> Json:
    from standpat.practice.betting import Dealt

    return Dealt.of(view_in(phh)).verdict(move)
