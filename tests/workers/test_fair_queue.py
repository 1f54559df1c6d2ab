from standpat.workers.fair_queue import FairQueue, Share

ANN, BOB, OWNER = Share(1, "Ann"), Share(1, "Bob"), Share(0, "Owner")


def emptied(queue):
    return [queue.take() for _ in range(len(queue))]


def test_people_take_turns_behind_those_with_priority():
    queue = FairQueue(10, 10)
    for share, job in [(ANN, "a1"), (ANN, "a2"), (ANN, "a3"), (BOB, "b1"), (BOB, "b2")]:
        assert queue.put(share, job) is None
    queue.put(OWNER, "o1")
    assert emptied(queue) == ["o1", "a1", "b1", "a2", "b2", "a3"]


def test_nobody_waits_with_more_than_their_share():
    queue = FairQueue(10, 2)
    assert [queue.put(ANN, job) for job in "abc"] == [None, None, "c"]
    assert queue.put(BOB, "d") is None


def test_a_full_queue_refuses_whoever_has_the_least_claim():
    queue = FairQueue(3, 3)
    for job in ("a1", "a2", "a3"):
        queue.put(ANN, job)
    assert queue.put(BOB, "b1") == "a3"
    assert queue.put(Share(1, "Cy"), "c1") == "a2"
    assert queue.put(Share(1, "Di"), "d1") == "d1"
    assert queue.put(OWNER, "o1") == "c1"
    assert emptied(queue) == ["o1", "a1", "b1"]
