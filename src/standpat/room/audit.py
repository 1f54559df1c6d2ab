"""Playing every stored hand again, and checking the ledger against it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from standpat.core.cards import parse_cards
from standpat.core.errors import StandpatError
from standpat.core.hand import MOST_CHIPS
from standpat.room import ledger
from standpat.room.database import explained
from standpat.room.ledger import Transfer
from standpat.room.saved_hand import LiveHand, SavedHand
from standpat.room.state import TableState
from standpat.room.store import Store, read_hand, read_table, read_tournament
from standpat.room.tournament.state import TournamentState
from standpat.room.usage import DISCARDED


@dataclass
class Audit:
    hands: int = 0
    faults: list[str] = field(default_factory=list)


def audit(store: Store) -> Audit:
    """Faults name a table by its number, because its id is a secret link."""
    report, db = Audit(), store.db
    with explained("the database"):
        db.execute("BEGIN")  # One moment's view, even beside a running server.
        db.execute("CREATE TEMP TABLE moved AS SELECT * FROM transfers")
        db.execute("CREATE INDEX temp.moved_by_table ON moved (table_key, id)")
        for key, json in db.execute(f"SELECT key, state FROM tables WHERE closed != {DISCARDED}"):
            try:
                faults = list(_table_faults(store, key, read_table(json), report))
            except StandpatError as error:
                faults = [str(error)]
            report.faults += [f"Table {key}: {fault}" for fault in faults]
        report.faults += _tournament_faults(store)
        db.execute("ROLLBACK")
    return report


def _tournament_faults(store: Store) -> Iterator[str]:
    if not store.rows("SELECT 1 FROM sqlite_master WHERE name = 'tournaments'"):
        return  # No server has migrated it yet.
    for key, json in store.db.execute("SELECT table_key, state FROM tournaments"):
        try:
            state = read_tournament(json)
            tables = [read_table(store.table_json(table_id) or "") for table_id in state.tables]
            faults = list(_field_faults(state, tables))
        except StandpatError as error:
            faults = [str(error)]
        yield from (f"The tournament at table {key}: {fault}" for fault in faults)


def _field_faults(state: TournamentState, tables: list[TableState]) -> Iterator[str]:
    players = [member for table in tables for member in table.members if member.entry is not None]
    if not players and state.stage in ("entering", "cancelled"):
        return
    chips, bought = sum(m.stack for m in players), state.times_entered * state.structure.stack
    if chips != bought:
        yield f"its players hold {chips} chips, but its entries bought {bought}."
    seats = Counter(member.entry for member in players)
    for entry in state.entries if state.stage == "playing" else ():
        if seats[entry.id] != (entry.out is None):
            yield f"{entry.name} is {'out' if entry.out else 'in'}, with {seats[entry.id]} seats."


def _table_faults(store: Store, key: int, state: TableState, report: Audit) -> Iterator[str]:
    balances: Counter[int] = Counter()
    bought: Counter[int] = Counter()
    by_hand: dict[int, list[Transfer]] = defaultdict(list)
    before: dict[tuple[int, int], int] = {}
    query = "SELECT source, target, amount, hand FROM moved WHERE table_key = ? ORDER BY id"
    for transfer in map(Transfer._make, store.db.execute(query, (key,))):
        source, target, amount, number = transfer
        if number is not None:
            by_hand[number].append(transfer)
            before |= {(number, account): balances[account] for account in (source, target)}
        elif source == ledger.BANK:
            bought[target] += amount
        elif target == ledger.BANK:
            bought[source] -= amount
        balances.update({source: -amount, target: amount})
    query = "SELECT number, hand FROM hands WHERE table_key = ?"
    for number, json in store.db.execute(query, (key,)):
        report.hands += 1
        try:
            fault = _hand_fault(read_hand(json), by_hand.get(number, []), before)
        except StandpatError as error:
            fault = str(error)
        by_hand.pop(number, None)
        if fault:
            yield f"hand {number}: {fault}"
    for number in by_hand:
        yield f"chips moved for hand {number}, which is not stored."
    if state.hand:
        _replayed(state.hand)
    yield from _ledger_faults(state, balances, bought)


def _replayed(saved: SavedHand) -> LiveHand:
    hand = saved.restore()
    if tuple(hand.dealer.dealt) != parse_cards(saved.cards) or hand.dealer.rolled != saved.dice:
        raise StandpatError("The stored cards or dice are not those that the hand needs.")
    return hand


def _hand_fault(
    saved: SavedHand, transfers: list[Transfer], before: dict[tuple[int, int], int]
) -> str | None:
    hand = _replayed(saved)
    if not hand.is_over:
        return "it does not end."
    if transfers != ledger.hand_transfers(saved, hand.payoffs):
        return f"the ledger does not pay what the hand does, which is {list(hand.payoffs)}."
    for entrant in saved.entrants:
        if (
            min(before.get((saved.number, entrant.member), entrant.stack), MOST_CHIPS)
            != entrant.stack
        ):
            return f"{entrant.name} was dealt in with a stack that the ledger does not show."
    return None


def _ledger_faults(
    state: TableState, balances: Counter[int], bought: Counter[int]
) -> Iterator[str]:
    for member in state.members:
        if member.stack != balances[member.id]:
            yield f"{member.name} holds {member.stack}, but the ledger says {balances[member.id]}."
        if member.id != ledger.EARLIER_COMPUTERS and member.bought != bought[member.id]:
            yield f"{member.name} bought {member.bought}, but the ledger says {bought[member.id]}."
    if state.house != balances[ledger.HOUSE]:
        yield f"the house holds {state.house}, but the ledger says {balances[ledger.HOUSE]}."
    if balances[ledger.POT]:
        yield f"{balances[ledger.POT]} chips are left in pots."
    if total := sum(line["net"] for line in ledger.ledger_lines(state)):
        yield f"the nets sum to {total}, not to zero."
