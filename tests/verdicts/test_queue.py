from games.realtime.verdicts.history import VerdictHistory
from games.realtime.verdicts.queue import FairQueue, Urgency


def served(queue):
    return list(iter(queue.take, None))


def test_rooms_take_turns_each_with_its_newest_and_reviews_come_last():
    queue = FairQueue(max_each=8, max_size=100)
    queue.put("review", Urgency.REVIEW, "game")
    for job in ("a1", "a2", "a3", "b1", "c1", "c2"):
        queue.put(job, Urgency.LIVE, job[0])
    assert served(queue) == ["a3", "b1", "c2", "a2", "c1", "a1", "review"]


def test_a_room_that_asks_too_much_loses_its_own_oldest_job():
    queue = FairQueue(max_each=2, max_size=100)
    dropped = [queue.put(job, Urgency.LIVE, job[0]) for job in ("b1", "a1", "a2", "a3")]
    assert dropped == [None, None, None, "a1"]
    assert served(queue) == ["b1", "a3", "a2"]


def test_a_full_queue_sheds_reviews_first_then_the_greediest_room():
    queue = FairQueue(max_each=8, max_size=3)
    queue.put("review", Urgency.REVIEW, "game")
    dropped = [queue.put(job, Urgency.LIVE, job[0]) for job in ("a1", "a2", "b1", "c1")]
    assert dropped == [None, None, "review", "a1"]
    assert queue.put("late review", Urgency.REVIEW, "game") == "late review"
    assert served(queue) == ["a2", "b1", "c1"]


def test_an_analysis_corrects_the_past_of_a_history_and_keeps_what_was_told_since():
    told = VerdictHistory("game").extended(4, "unknown").extended(6, "lost").extended(8, "winnable")
    analysed = [(1, "winnable"), (2, "winnable"), (3, "lost"), (4, "winnable")]
    assert told.corrected(analysed).spans == (
        (1, "winnable"),
        (3, "lost"),
        (4, "winnable"),
        (6, "lost"),
        (8, "winnable"),
    )
