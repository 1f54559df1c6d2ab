import pytest

from standpat.room import usage
from standpat.room.audit import audit
from standpat.room.errors import FullError, NoSuchTableError, RefusedError, UninvitedError

HOSTS = [
    ("start", {}),
    ("pause", {"paused": True}),
    ("next_level", {"level": 1, "on_break": False}),
    ("restructure", {"structure": {"prizes": [100.0]}}),
    ("remove", {"name": "Cy"}),
    ("hand_over", {"name": "Cy"}),
    ("skip", {}),
    ("close", {}),
]
PLAYERS = [
    ("play", {"turn": "1.0", "move": "fold"}),
    ("check_fold", {"on": True, "hand": 1}),
    ("show", {"hand": 1}),
    ("sit_out", {"out": True}),
    ("move_seat", {}),
    ("leave", {}),
    ("propose_deal", {"method": "icm"}),
]
CASH = [
    ("sit", {"name": "Zed"}),
    ("top_up", {}),
    ("post_blind", {"on": True}),
    ("choose", {"game": "razz"}),
    ("configure", {"settings": {"stack": 5000}}),
    ("next", {"after": 1}),
]


def rows(event):
    return event.room.store.rows("SELECT state FROM tables UNION ALL SELECT state FROM tournaments")


@pytest.mark.parametrize("start", [False, True])
@pytest.mark.parametrize(
    ("person", "commands"),
    [("Stranger", HOSTS + PLAYERS + CASH), ("Bob", HOSTS + CASH), ("Ann", CASH)],
)
def test_a_command_that_is_not_theirs_to_give_changes_nothing(event, person, commands, start):
    event.hold(3, start=start)
    event.pages["Cy"].close()
    page, before = event.visit(person), rows(event)
    for kind, fields in commands:
        with pytest.raises(RefusedError):
            page.send(kind, **fields)
    assert rows(event) == before


def test_a_retry_acts_once_even_after_a_crash(event):
    ann = event.hold(3, late_levels=1, re_entries=5)
    event.knock_out("Ann", "Bob")
    event.pages["Bob"].send("enter", id="again")
    ann.send("pause", paused=True, id="wait")
    ann.send("pause", paused=False)
    event.next_hand()
    event.knock_out("Ann", "Bob")
    ann = event.restart()
    event.pages["Bob"].send("enter", id="again")
    ann.send("pause", paused=True, id="wait")
    assert (ann.tournament["entries"], ann.tournament["paused"]) == (4, False)


def test_a_full_room_refuses_a_guests_tournament_but_not_the_owners(event):
    event.room.admission.add_owner("Owner")
    event.room.quota.set_limits(most_bytes=1)
    event.plan("Bob")
    with pytest.raises(FullError, match="quota"):
        event.plan("Ann")
    with pytest.raises(FullError, match="quota"):
        event.room.tournaments.new_sit_and_go("Ann", ["razz"], 3, "easy")
    event.plan("Owner")
    assert [len(event.room.tournaments.of(who)) for who in ("Ann", "Owner")] == [0, 1]


def test_every_table_of_a_guests_tournament_counts_against_the_quota(event):
    event.room.quota.set_limits(most_tables=3)
    event.hold(9, table_size=3)
    with pytest.raises(FullError, match="3 tables"):
        event.plan("Zed")


def test_a_guest_can_host_only_so_many(event):
    for _ in range(10):
        event.plan()
    with pytest.raises(RefusedError, match="10"):
        event.plan()


def test_the_owner_clears_a_guests_tournament_whole_while_it_is_played(event):
    event.plan("Zed")
    event.hold(9, table_size=3)
    event.fold_round("Ann")
    room = event.room
    while room.clear_some("Ann") or usage.sweep(room.store.db):
        pass
    assert all(page.heard[-1]["fatal"] for page in event.pages.values())
    assert (room.open_tournaments, room.tournaments.of("Bob")) == ({}, [])
    counts = [
        room.store.rows(f"SELECT count(*) FROM {t}") for t in ("tournaments", "tables", "hands")
    ]
    assert counts == [[(1,)], [(1,)], [(0,)]]
    assert not audit(room.store).faults
    with pytest.raises(NoSuchTableError):
        event.visit("Ann")


def test_a_tournament_with_the_owner_at_any_of_its_tables_is_not_cleared(event):
    event.room.admission.add_owner("Di")
    event.hold(9, table_size=3)
    assert not event.room.clear_some(None)
    assert len(event.restart().tournament["tables"]) == 3


def test_no_table_of_a_tournament_in_play_expires_alone(event):
    event.hold(9, table_size=3)
    event.fold_round("Ann")
    for page in event.pages.values():
        page.close()
    event.time += 20 * 24 * 3600
    assert not event.room.expire_some()
    assert len(event.restart().tournament["tables"]) == 3


def test_by_invitation_only_strangers_are_shown_out_and_cannot_host(event):
    event.hold(2)
    event.room.set_invitation_only(True)
    assert all(page.heard[-1]["fatal"] for page in event.pages.values())
    assert event.room.open_tournaments == {}
    for attempt in (event.visit, event.plan):
        with pytest.raises(UninvitedError):
            attempt("Ann")
    with pytest.raises(UninvitedError):
        event.room.tournaments.new_sit_and_go("Ann", ["razz"], 3, "easy")


def test_the_link_to_the_owners_tournament_is_an_invitation(event):
    event.room.admission.add_owner("Ann")
    event.room.set_invitation_only(True)
    event.hold(2, start=False)
    event.restart()
    assert [event.room.admission.admits(person) for person in ("Bob", "Zed")] == [True, False]
