"""All that a table says of itself. Each sentence is one template, which code knows by its id."""

from typing import NamedTuple

_TEMPLATES = {
    # In the chat.
    "joins": "{name} joins the table.",
    "leaves": "{name} leaves the table.",
    "tops_up": "{name} tops up by {chips:,}.",
    "removed": "The host removes {name}.",
    "times_out": "{name} runs out of time.",
    "times_out_and_sits_out": "{name} runs out of time and sits out.",
    "did_not_choose": "{name} did not choose in time, so it is {game}.",
    "next_game": "The game is now {game}.",
    "hand_over_link": "The host makes a link to hand {name}'s seat to another device.",
    "handed_over": "The host hands {name}'s seat to a new device.",
    "starts": "The game is on.",
    "pauses": "The host pauses the game.",
    "resumes": "The host resumes the game.",
    "closing": "This is the last hand: the host is closing the table.",
    "hints_on": "The host allows hints.",
    "hints_off": "The host turns hints off.",
    "one_game": "The games change: only {game}.",
    "rotation": "The games change: {games} (in turn, {count:,} hands each).",
    "dealers_choice": "The games change: {games} (dealer's choice, {count:,} hands each).",
    "stakes": "The stakes change: {stakes}.",
    "stakes_next": "The stakes change from the next hand: {stakes}.",
    "stack": "Everyone now starts with {count:,} chips.",
    "stack_next": "Newcomers and top-ups now get {count:,} chips.",
    "no_clock": "The clock changes: no time limit.",
    "no_clock_next": "The clock changes from the next hand: no time limit.",
    "clock": "The clock changes: {count:,} seconds a decision, and no bank.",
    "clock_next": (
        "The clock changes from the next hand: {count:,} seconds a decision, and no bank."
    ),
    "bank": "The clock changes: {count:,} seconds a decision, and a bank of {bank:,}.",
    "bank_next": (
        "The clock changes from the next hand: {count:,} seconds a decision,"
        " and a bank of {bank:,}."
    ),
    "no_computers": "The computers change: none.",
    "no_computers_next": "The computers change from the next hand: none.",
    "computers": "The computers change: up to {most}, at the {level} level.",
    "computers_next": (
        "The computers change from the next hand: up to {most}, at the {level} level."
    ),
    # Why no hand is being dealt.
    "closed": "This table is closed.",
    "paused": "The host has paused the game.",
    "not_started": "Waiting to start.",
    "choosing": "{name} is choosing the game.",
    "too_few_players": "Waiting for players.",
    "game_needs_players": "Waiting for players: {game} needs {least}.",
    "too_few_chips": "You have too few chips to play.",
    "no_chips": "You are out of chips.",
    "awaiting_seat": "A computer will give you its seat when this hand ends.",
    # About your own seat, and short enough for one line on a phone.
    "last_hand": "This is the last hand.",
    "leaving": "You leave when this hand ends.",
    "seat_from_next_hand": "The seat is yours from the next hand.",
    "sat_out_by_clock": "You ran out of time, and are sitting out.",
    "sitting_out_next": "You sit out from the next hand.",
    "sitting_out": "You are sitting out.",
    "posting": "You will post {chips:,} to come in.",
    "missed_blind": "You missed the big blind. Wait for it, or post.",
    "timed_out": "You ran out of time on your last turn.",
    # A tournament's chat.
    "arrives": "{name} comes from table {table}.",
    "departs": "{name} moves to table {table}.",
    "enters_late": "{name} enters the tournament.",
    "enters_again": "{name} enters again.",
    "knocked_out": "{name} is out.",
    "blinded_off": "The host removes {name}, whose chips stay in play until they are gone.",
    "new_level": "Level {level} from the next hand: {game}, {stakes}.",
    "break_begins": "There is a break of {count} minutes before the next hand.",
    "break_ends": "The break is over.",
    "restructured": "The host changes the structure.",
    "bubble": "The next one out misses the prizes, so play is hand for hand.",
    "final_table": "This is the final table.",
    "deal_proposed": "{name} proposes a deal.",
    "wins": "{name} wins the tournament.",
    # Why a tournament is not dealing.
    "on_break": "The tournament is on a break.",
    "hand_for_hand": "Hand for hand: each table waits for the others.",
    "awaiting_balance": "Waiting for a player from another table.",
    "deal_open": "Play has stopped for a deal.",
    "deal_refused": "No deal: {name} says no.",
    "deal_lapsed": "No deal: not everyone answered in time.",
    "deal_made": "Everyone accepts the deal, and the tournament is over.",
    "last_call": "Waiting to see whether anyone enters again.",
    "skipping": "The computers are playing to the end.",
    "finished": "The tournament is over.",
    "cancelled": "This tournament was called off.",
    "awaiting_deal": "You are dealt in from the next hand.",
    # About your own seat in one.
    "absent": "You are away, so you only check or fold.",
    "moved_to_balance": "You were moved to even out the tables.",
    "moved_table_broken": "Your table broke up, so you were moved.",
    "moved_to_final": "You were moved to the final table.",
    "watched_table_broken": "The table that you were watching broke up.",
}
_FOR_A_COUNT_OF_ONE = {
    "break_begins": "There is a break of 1 minute before the next hand.",
    "rotation": "The games change: {games} (in turn, 1 hand each).",
    "dealers_choice": "The games change: {games} (dealer's choice, 1 hand each).",
    "stack": "Everyone now starts with 1 chip.",
    "stack_next": "Newcomers and top-ups now get 1 chip.",
    "clock": "The clock changes: 1 second a decision, and no bank.",
    "clock_next": "The clock changes from the next hand: 1 second a decision, and no bank.",
    "bank": "The clock changes: 1 second a decision, and a bank of {bank:,}.",
    "bank_next": (
        "The clock changes from the next hand: 1 second a decision, and a bank of {bank:,}."
    ),
}


class Notice(NamedTuple):
    id: str
    text: str


NO_NOTICE = Notice("", "")


def notice(id: str, **values: object) -> Notice:
    template = (_FOR_A_COUNT_OF_ONE if values.get("count") == 1 else _TEMPLATES)[id]
    return Notice(id, template.format(**values))
