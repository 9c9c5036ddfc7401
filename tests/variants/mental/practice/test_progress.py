"""When a card comes back."""

from kitgen.variants.mental.practice.progress import Outcome, Review, progress_of

DAY, START = 24 * 3600, 1_800_000_000
RECALLED, FORGOTTEN, ADDED = Outcome


def progress(now, *history, name="Lightning Bolt"):
    return progress_of([Review(str(at), name, outcome, START + at) for at, outcome in history], START + now)


def test_a_forgotten_card_is_due_in_a_minute():
    history = (0, RECALLED), (DAY, FORGOTTEN)
    assert [progress(DAY + wait, *history).due for wait in (59, 60)] == [[], ["Lightning Bolt"]]
    assert not progress(DAY, *history).knows("Lightning Bolt")


def test_a_card_that_is_recalled_when_due_comes_back_ever_more_rarely():
    history, now, waits = [], 0, []
    for _ in range(4):
        history.append((now, RECALLED))
        waits.append(progress(now, *history).wait)
        now += waits[-1]
    assert DAY <= waits[0] < waits[1] < waits[2] < waits[3]


def test_reviews_count_in_the_order_of_their_times():
    assert not progress(DAY, (50, FORGOTTEN), (0, RECALLED)).knows("Lightning Bolt")


def test_an_added_card_is_due_at_once_and_stays_known():
    added = progress(5, (0, RECALLED), (5, ADDED))
    assert (added.due, added.knows("Lightning Bolt")) == (["Lightning Bolt"], True)
    assert progress(9, (5, ADDED), (9, RECALLED)).due == []


def test_a_card_that_is_no_staple_comes_back_only_if_asked_for():
    assert progress(99 * DAY, (0, RECALLED), name="Coral Merfolk").due == []
    assert progress(99 * DAY, (0, ADDED), (1, RECALLED), name="Coral Merfolk").due == ["Coral Merfolk"]
