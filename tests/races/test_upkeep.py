"""Races in `prune`, `verify_games`, the admin and backups."""

import io
import re
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.db.models import F
from django.utils import timezone

from games.actions.play.saved_games import delete_game
from games.actions.races import lifecycle
from games.limits.definitions import Limits
from games.models import Event, Game, Player, Race, Racer, Room
from tests.races.contest import QUICK_RACES, THE_REST, TWO_HOME, Contest, results
from tests.support.driver import RoomDriver
from tests.support.records import new_person
from tests.support.scripts import play_script


@pytest.fixture
def race(db, settings):
    """A running race, in which Ann has two cards home and Bo has not moved."""
    settings.FREECELL_LIMITS = Limits(race_countdown_milliseconds=0)
    room, ann = RoomDriver(new_person()), new_person("Ann")
    race = lifecycle.open_race(room.id, room.host, variant="freecell", deal=1, seconds=600)
    for racer in (ann, new_person("Bo")):
        lifecycle.join(race.id, racer)
    lifecycle.start(race.id, room.host)
    race.host, room.host, room.id = room.host, ann, Room.objects.get(host=ann.id).id
    for word in TWO_HOME.split():
        room.move(word[:2], word[2])
    return race


def run(*arguments):
    call_command(*arguments, stdout=(output := io.StringIO()))
    return output.getvalue()


def age_everything():
    then = timezone.now() - timedelta(days=100)
    Room.objects.update(active_at=then)
    Game.objects.update(created_at=then, active_at=then)
    Player.objects.update(created_at=then)
    Race.objects.update(created_at=then)
    Race.objects.exclude(starts_at=None).update(starts_at=then)


@pytest.mark.parametrize(
    ("flags", "left"),
    [
        (["--races"], (0, 0, 1, 3, 3)),
        (["--rooms"], (1, 2, 2, 3, 3)),
        (["--unfinished", "--players"], (1, 2, 1, 1, 1)),
        (["--races", "--rooms", "--unfinished", "--players"], (0, 0, 0, 0, 0)),
    ],
)
def test_prune_deletes_races_when_asked_and_a_table_with_its_game(race, flags, left):
    lifecycle.end(race.id, race.host)
    assert " 0 " in run("prune", "--days=30", "--races")
    age_everything()
    foretold = run("prune", "--days=30", "--dry-run", *flags)
    assert run("prune", "--days=30", *flags) == foretold.replace("Would delete", "Deleted")
    assert tuple(kind.objects.count() for kind in (Race, Racer, Room, Game, Player)) == left


def test_prune_keeps_a_player_who_waits_in_an_open_race(db):
    room = RoomDriver(new_person())
    race = lifecycle.open_race(room.id, room.host, variant="freecell", deal=1, seconds=600)
    lifecycle.join(race.id, new_person())
    age_everything()
    assert run("prune", "--days=30", "--players") == "Deleted 0 players.\n"


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda: Racer.objects.update(score=30), "result in race .* has the wrong score"),
        (lambda: Race.objects.update(deal=2), "not the deal of race"),
        (lambda: Event.objects.update(at=F("at") + timedelta(hours=1)), "outside the time"),
    ],
)
def test_verify_games_compares_a_game_with_its_race(race, spoil, fault):
    lifecycle.end(race.id, race.host)
    assert run("verify_games") == "Verified 3 games.\n"
    spoil()
    with pytest.raises(CommandError, match="2 of 3 games"):
        call_command("verify_games", stdout=(output := io.StringIO()))
    assert re.search(fault, output.getvalue())


def test_a_racer_whose_game_the_operator_deletes_is_out_with_their_score(race):
    delete_game(Racer.objects.get(name="Ann").game_id, None)
    racers = race.racers.order_by("id").values_list("status", "score")
    assert list(racers) == [("out", 20), ("racing", 0)]
    assert Room.objects.filter(is_table=True).count() == 1


def test_the_admin_finds_and_removes_a_race_and_lists_no_table(
    race, admin_client, django_capture_on_commit_callbacks, monkeypatch
):
    page = f"/admin/games/race/{race.id}"
    assert race.id in admin_client.get("/admin/games/race/", {"q": "Ann"}).text
    assert "Ann" in admin_client.get(f"{page}/change/").text
    assert admin_client.get("/admin/games/room/").context["cl"].result_count == 1
    with django_capture_on_commit_callbacks(execute=True):
        admin_client.post(f"{page}/delete/", {"post": "yes"})
    assert (Race.objects.count(), Room.objects.count()) == (0, 1)
    assert Game.objects.filter(status="unfinished").count() == 2


def test_a_race_goes_on_from_a_backup_in_the_other_database(start_server, postgres_url, tmp_path):
    old = start_server(env=QUICK_RACES)
    race = Contest(old, "Ann").start()
    [ann] = race.racers
    play_script(race.table(ann), TWO_HOME)
    assert old.run("backup", tmp_path / "backup").returncode == 0
    new = start_server(env={"DATABASE_URL": postgres_url})
    assert new.run("restore", tmp_path / "backup").stdout == "Restored 2 games and 1 room.\n"
    same_ann = new.client(ann.token)
    assert same_ann.get(race.path) == ann.get(race.path)
    play_script(race.table(same_ann), THE_REST)
    assert results(same_ann.get(race.path), "status", "place") == [("won", 1)]
