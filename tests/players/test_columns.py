"""Merging and erasing reach every column that names a person."""

from datetime import date

import pytest
from django.apps import apps
from django.db.models import CharField
from django.utils import timezone

from games import models
from games.actions.challenges.attempts import start_attempt
from games.actions.challenges.rounds import create_challenge
from games.actions.chat import posting
from games.actions.players import device_links, recovery
from games.actions.players.columns import COLUMNS
from games.actions.players.erasure import begin_erasure, continue_erasure
from games.actions.races import lifecycle
from games.actions.rooms import hosting
from games.identity.codes import new_token
from games.protocol.challenges import NewRound
from tests.support.driver import RoomDriver, guest, refused
from tests.support.records import new_person

MODELS = list(apps.get_app_config("games").get_models())
# Other fields that are as long as a person's id.
NOT_PEOPLE = {"id", "code", "overlay_key", "variant", "status", "difficulty"}


def test_every_column_that_could_name_a_person_is_listed():
    found = {
        (model.__name__, field.name)
        for model in MODELS
        for field in model._meta.fields
        if field.related_model is models.Player
        or (type(field) is CharField and field.max_length == 16 and field.name not in NOT_PEOPLE)
    }
    assert found == {(column.model.__name__, column.name) for column in COLUMNS}


def name_everywhere(person, driver):
    """Puts the person in every column, in a room of their own and in the table's."""
    room, player = models.Room.objects.get(id=driver.id), {"player_id": person.id}
    recovery.become_key_holder(recovery.create_recovery_key(person), guest(), bring=True)
    device_links.create_device_link(person)
    posting.say(hosting.open_room(person).id, guest(), "Hello")
    posting.say(room.id, person, "Hello")
    lifecycle.join(room.race_id, person)
    models.Room.objects.filter(id=room.id).update(
        founder=person.id, heir=person.id, declined_by=person.id
    )
    start_attempt(create_challenge(person, "Ours", [NewRound()]).id, 1, person)
    start_attempt(driver.challenge, 1, person)
    room.games.update(former_host=person.id)
    room.races.create(variant="freecell", seconds=600, title=person.name, titled_by=person.id)
    room.admissions.create(person=person.id)
    room.chat_pauses.create(since=timezone.now(), **player)
    room.entry_requests.create(**player)
    room.readers.create(person=person.id, last_hidden_line=0)
    room.guessers.create(seq=1, **player)
    room.guesses.create(position="any", **player)
    room.markings.create(**player)
    room.offers.create(person=person.id, name=person.name)
    room.reports.create(name=person.name, **player)
    room.restrictions.create(person=person.id, name=person.name)
    room.turn_requests.create(**player)
    models.DailyResult.objects.create(date=date(2026, 1, 1), variant="freecell", **player)
    models.Tally.objects.create(**player)
    models.RevokedCredential.objects.create(digest=new_token(), person=person.id)
    assert columns_naming(person) == set(COLUMNS), "Add a row of the new kind above."


def columns_naming(person):
    return {column for column in COLUMNS if column.naming([person.id]).exists()}


def erase(person):
    begin_erasure(person)
    continue_erasure(person.id)


def stored_of(*people):
    stored = str([list(model.objects.values()) for model in MODELS])
    return [text for each in people for text in (each.id, each.name) if text in stored]


@pytest.fixture
def driver(db):
    driver = RoomDriver()
    lifecycle.open_race(driver.id, driver.host, variant="freecell", deal=1, seconds=600)
    driver.challenge = create_challenge(driver.host, "Theirs", [NewRound()]).id
    return driver


def test_erasing_leaves_no_id_or_name_of_theirs(driver):
    name_everywhere(ann := new_person("Ann Z"), driver)
    erase(ann)
    assert stored_of(ann) == []
    assert list(models.Game.objects.values_list("room", flat=True)) == [driver.id]
    with refused("forbidden", "signed out"):
        posting.say(driver.id, ann, "On a socket that is still open")


@pytest.mark.parametrize("both_are_everywhere", [False, True])
def test_merging_leaves_nothing_under_the_old_id(driver, both_are_everywhere):
    ann, old = new_person("Ann Z"), new_person("Old Z")
    for person in [ann, old] if both_are_everywhere else [old]:
        name_everywhere(person, driver)
    recovery.become_key_holder(recovery.create_recovery_key(ann), old, bring=True)
    assert columns_naming(old) == set()
    lost = {column.model for column in set(COLUMNS) - columns_naming(ann)}
    # The mute that came along ends their offer and their marks.
    assert lost <= {models.CarryLink, models.Offer, models.Marking}
    with refused("forbidden", "become another player"):
        posting.say(driver.id, old, "On a socket that is still open")

    erase(ann)
    assert stored_of(ann, old) == []
