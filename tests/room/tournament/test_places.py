import pytest

from standpat.room.errors import RefusedError

PRIZES = [50.0, 30.0, 20.0]


def test_of_two_out_in_one_hand_the_one_who_began_with_more_is_higher(event):
    ann = event.hold(4, prizes=PRIZES)
    event.fold_round("Ann")
    event.next_hand()
    least, middle, _, most = sorted(ann.standings, key=ann.column("stack").get)
    event.knock_out(most, least, middle)
    assert [ann.column("place")[name] for name in (middle, least)] == [3, 4]
    assert [ann.column("points")[name] for name in (middle, least)] == [80, 0]


def test_equal_stacks_share_the_places_and_their_prizes(event):
    ann = event.hold(3, prizes=PRIZES, entry_points=7)
    event.knock_out("Ann", "Bob", "Cy")
    event.next_hand()
    assert ann.tournament["stage"] == "finished"
    assert ann.column("place") == {"Ann": 1, "Bob": 2, "Cy": 2}
    assert ann.column("shared") == {"Ann": False, "Bob": True, "Cy": True}
    assert ann.column("points") == {"Ann": 11, "Bob": 5, "Cy": 5}


@pytest.mark.parametrize(("paid", "places"), [(5, [5, 5]), (2, [6, 5])])
def test_on_the_bubble_a_round_of_hands_counts_as_one(event, paid, places):
    ann = event.hold(6, table_size=3, prizes=[100 / paid] * paid)
    one, two = event.seating()
    event.knock_out(*one[:2])
    event.knock_out(*two[:2])
    assert [ann.column("place")[name] for name in (one[1], two[1])] == places


def test_results_stay_after_a_restart_and_nothing_more_can_be_done(event):
    event.hold(2)
    event.knock_out("Bob", "Ann")
    event.next_hand()
    ann = event.restart()
    assert ann.column("points") == {"Bob": 200, "Ann": 0}
    assert [state.stage for state in event.room.tournaments.of("Bob")] == ["finished"]
    for kind in ("start", "enter", "close"):
        with pytest.raises(RefusedError):
            ann.send(kind)


def test_a_cancelled_tournament_pays_nothing(event):
    ann = event.hold(3, prizes=PRIZES)
    event.knock_out("Ann", "Bob")
    ann.send("close")
    event.next_hand()
    assert (ann.tournament["stage"], set(ann.column("points").values())) == ("cancelled", {0})
    assert not any(each.table.in_play for each in event.open.tables)


def offer(event, method, **wishes):
    """Ann has 2,000 chips or so, Cy and Di 1,000, and 400 points are to be won."""
    ann = event.hold(4, prizes=PRIZES, **wishes)
    event.knock_out("Ann", "Bob")
    ann.send("propose_deal", method=method)
    event.next_hand()
    return {share["name"]: share["points"] for share in ann.tournament["deal"]["shares"]}


@pytest.mark.parametrize(("method", "anns"), [("icm", 153), ("chips", 160), ("equal", 134)])
def test_a_deal_ends_it_once_all_who_are_left_accept(event, method, anns):
    shares = offer(event, method)
    ann = event.pages["Ann"]
    assert (shares["Ann"], sum(shares.values())) == (pytest.approx(anns, abs=1), 400)
    for name in ("Ann", "Cy", "Di"):
        assert ann.tournament["stage"] == "playing"
        assert not event.table_of("Ann").in_play
        event.pages[name].send("answer_deal", accept=True, points=shares[name])
    assert ann.tournament["ended_by_deal"]
    assert ann.column("points") == shares | {"Bob": 0}
    assert ann.column("place")["Ann"] == 1


@pytest.mark.parametrize("declined", [True, False])
def test_play_goes_on_if_one_declines_or_does_not_answer(event, declined):
    shares = offer(event, "icm")
    for name in ("Ann", "Cy"):
        event.pages[name].send("answer_deal", accept=True, points=shares[name])
    if declined:
        event.pages["Di"].send("answer_deal", accept=False, points=shares["Di"])
    else:
        event.wait(120)
    assert event.pages["Ann"].tournament["deal"] is None
    assert event.table_of("Ann").in_play
    with pytest.raises(RefusedError, match="level"):
        event.pages["Ann"].send("propose_deal", method="chips")


def test_a_deal_is_answered_only_by_those_in_it_and_for_the_share_that_they_saw(event):
    shares = offer(event, "icm")
    for page, points in ((event.pages["Cy"], shares["Cy"] + 1), (event.pages["Bob"], 0)):
        with pytest.raises(RefusedError):
            page.send("answer_deal", accept=True, points=points)
    with pytest.raises(RefusedError):
        event.visit("Stranger").send("answer_deal", accept=False, points=0)
    deal = event.restart().tournament["deal"]
    assert {share["name"]: share["points"] for share in deal["shares"]} == shares


@pytest.mark.parametrize("wishes", [{"table_size": 3}, {"late_levels": 1}])
def test_a_deal_waits_for_the_final_table_and_for_entry_to_close(event, wishes):
    ann = event.hold(4, **wishes)
    assert not ann.you["can_propose"]
    with pytest.raises(RefusedError, match="no deal until"):
        ann.send("propose_deal", method="icm")
