"""What the pages of practice are sent, as jobs for a worker process.

No drill's question is stored. Each is dealt again from whose it is and how many they had answered.
"""

from typing import Any

from standpat.archive import finding
from standpat.archive import practice_mistakes as mistakes
from standpat.archive.amounts import currency_of, roughly
from standpat.archive.answers import stored_hand
from standpat.archive.archive import Archive, NotFoundError
from standpat.archive.drills import keep_progress, progress_in
from standpat.archive.entry import MILLIONTHS
from standpat.archive.practice_mistakes import Deck, Mistake, Outcome
from standpat.archive.practice_spot import is_same, past_spot
from standpat.coach import worker as coach
from standpat.core.errors import InputError
from standpat.core.moves import Move
from standpat.practice.drills.catalog import DRILLS
from standpat.practice.drills.progress import LEVELS, STEPS, Progress
from standpat.practice.drills.question import Question
from standpat.scenes.stage import Json


def overview(archive: Archive, deck: Deck) -> dict[str, Any]:
    person, game = deck.person, deck.game
    with archive.reading() as db:
        return {
            "progress": [progress_in(db, person, game, drill) for drill in DRILLS[game]],
            "mistakes": mistakes.count(db, deck),
            "kinds": mistakes.count_kinds(db, deck),
            "hands": sum(t.own for t in finding.tallies(db, person) if t.game == game),
        }


def drill_progress(archive: Archive, person: str, game: str, drill: str) -> Progress:
    with archive.reading() as db:
        return progress_in(db, person, game, drill)


def drill_question(archive: Archive, person: str, game: str, drill: str) -> Json:
    progress = drill_progress(archive, person, game, drill)
    question = _question(person, game, drill, progress.answered, progress.level).as_json()
    named = {"number": progress.answered, "level": progress.level}
    return {"question": question | named, "progress": _progress(progress)}


def drill_answer(
    archive: Archive, person: str, game: str, drill: str, number: int, level: int, answer: str
) -> Json | None:
    """None if it has not been asked. One already answered is judged again, but not counted."""
    verdict = _question(person, game, drill, number, level).verdict(answer)
    with archive.writing() as db:
        progress = progress_in(db, person, game, drill)
        counts = (number, level) == (progress.answered, progress.level)
        if not counts and number >= progress.answered:
            return None
        if counts:
            progress = progress.after(verdict["right"])
            keep_progress(db, person, game, drill, progress)
    return verdict | {"counted": counts, "progress": _progress(progress)}


def _question(person: str, game: str, drill: str, number: int, level: int) -> Question:
    return DRILLS[game][drill].question(level, f"{person} {game} {number}")


def _progress(progress: Progress) -> Json:
    return progress._asdict() | {"levels": LEVELS, "steps_each": STEPS}


def next_mistake(archive: Archive, deck: Deck) -> Json:
    """Not even the mistake's kind is sent, as that names the move that was made."""
    with archive.reading() as db:
        count, found = mistakes.count(db, deck), mistakes.next_mistake(db, deck)
    if found is None:
        return {"count": count._asdict(), "mistake": None}
    stored = stored_hand(archive, deck.person, found.hand)
    named = {"hand": found.hand, "number": found.number, "showing": found.showing}
    return {"count": count._asdict(), "mistake": named | past_spot(stored, found.number).table}


def try_again(
    archive: Archive, deck: Deck, hand: int, number: int, showing: int, text: str | None
) -> Json:
    """Judge another move at a mistake or, with none, skip it."""
    with archive.reading() as db:
        found = mistakes.find_mistake(db, deck, hand, number)
    if found is None:
        raise NotFoundError("You have no such mistake. Its hand may have been removed.")
    shown = found._replace(showing=showing)
    if text is None:
        return _record(archive, deck, shown, "skipped")
    stored = stored_hand(archive, deck.person, hand)
    spot = past_spot(stored, number)
    move, purse = spot.legal(text), stored.row.purse
    tried = coach.retry(stored.phh, number, str(move))
    if tried["mark"] is None:
        raise InputError(tried["why_not"])
    is_right, made = tried["mark"] == "good", spot.turn.move
    advice = tried["advice"]
    if made.action == "discard" and not _options_for(made, advice):
        # Only sensible draws are valued unasked, and the one that was made belongs in the table.
        past = coach.retry(stored.phh, number, str(made))
        advice = advice | {"options": advice["options"] + _options_for(made, past["advice"])}
    return _record(archive, deck, shown, "right" if is_right else "wrong") | {
        "right": is_right,
        "repeated": is_same(move, made),
        "label": spot.label(move),
        "cost": roughly(round(tried["lost"] * MILLIONTHS), purse),
        "advice": advice,
        "currency": currency_of(purse),
        "then": {
            "move": str(made),
            "label": spot.label(made),
            "kind": shown.kind,
            "cost": roughly(shown.lost, purse),
        },
    }


def start_again(archive: Archive, deck: Deck) -> Json:
    with archive.writing() as db:
        mistakes.start_again(db, deck)
        return {"count": mistakes.count(db, deck)._asdict()}


def _options_for(move: Move, advice: Json) -> list[Json]:
    return [option for option in advice["options"] if is_same(Move.parse(option["move"]), move)]


def _record(archive: Archive, deck: Deck, shown: Mistake, outcome: Outcome) -> Json:
    with archive.writing() as db:
        counted = mistakes.record(db, deck, shown, outcome)
        return {"counted": counted, "count": mistakes.count(db, deck)._asdict()}
