"""Talking at a table, for watchers too."""

from standpat.room import names
from standpat.room.errors import RefusedError
from standpat.room.state import HOST, TableState, Watcher

WATCHERS_NAMED = 50  # More than can watch at once, so it is the long gone who are forgotten.


def name_watcher(state: TableState, person: str, name: str) -> None:
    if member := state.member_for(person):
        raise RefusedError(f"You already have a name at this table: {member.name}.")
    name = free_name(state, person, name)
    state.forget_watcher(person)
    keep_name(state, person, name)


def keep_name(state: TableState, person: str, name: str) -> None:
    """Let someone chat under a name that is known to be theirs."""
    if state.member_for(person) or state.watcher_for(person):
        return
    if len(state.watchers) >= WATCHERS_NAMED:
        oldest = min(state.watchers, key=lambda watcher: watcher.removed)
        state.forget_watcher(oldest.person)
        state.forget_commands(oldest.person)
    state.watchers.append(Watcher(person, name))


def speak(state: TableState, person: str, text: str) -> None:
    member, watcher = state.member_for(person), state.watcher_for(person)
    hosts_seat = (each for each in state.members if each.id == HOST and person in state.hosts)
    speaker = member or watcher or next(hosts_seat, None)
    if speaker is None:
        raise RefusedError("Give a name first.")
    text = names.tidied(text, "A message", names.LONGEST_CHAT)
    state.say(text, speaker.name, watching=speaker is watcher)
    if watcher:
        state.watchers.sort(key=lambda other: other is watcher)


def free_name(state: TableState, person: str, name: str) -> str:
    """Players and watchers share one set of names, so that nobody can speak as another."""
    return names.unused(name, state.names(but=person), "at this table")
