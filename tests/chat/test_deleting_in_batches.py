"""Deleting a long chat in short transactions."""

import pytest

from games.actions.batches import BATCH_COST
from games.actions.chat import deletion, posting
from games.models import Remark
from tests.support.driver import RoomDriver, guest


@pytest.mark.django_db
def test_a_long_chat_is_shortened_a_batch_at_a_time_from_its_oldest_line():
    driver, pest = RoomDriver(), guest()
    posting.say(driver.id, driver.host, "Welcome")
    lines = range(2, 2 * BATCH_COST + 12)
    said = {"room_id": driver.id, "game": driver.game, "seq": 1, "person": pest.id}
    Remark.objects.bulk_create([Remark(line=line, **said) for line in lines])

    for batches in (1, 2):
        assert deletion.shorten_chat(driver.id, driver.host, pest.id)
        left = Remark.objects.filter(person=pest.id).order_by("line")
        assert [each.line for each in left] == list(lines[batches * BATCH_COST :])
    assert not deletion.shorten_chat(driver.id, driver.host, pest.id)
    deletion.delete_lines_of(driver.id, driver.host, pest.id)
    assert Remark.objects.get().text == "Welcome"
