from datetime import timedelta

import pytest
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone

from games.actions.batches import BATCH_COST
from games.actions.chat.posting import say
from games.actions.lessons.pointing import point
from games.actions.lessons.presenting import present
from games.actions.players.profiles import create_player
from games.actions.pruning import plan
from games.identity.people import Person
from games.models import Game, Marking, Player, Presentation, Remark, Room
from games.protocol.commands import Present
from games.rules import Move

EVERYTHING = ("--rooms", "--unfinished", "--won", "--players")


def counts():
    return Room.objects.count(), Game.objects.count(), Player.objects.count()


@pytest.fixture
def old_driver(new_driver, won_driver):
    """Two rooms that were left 100 days ago: one has a won game and one an unfinished game."""
    won_driver.play("deal", deal=1)
    driver = new_driver(deal=1).play("move", card="6S", to="a").play("deal", deal=2)
    then = timezone.now() - timedelta(days=100)
    Room.objects.update(active_at=then)
    Game.objects.update(created_at=then, active_at=then)
    Player.objects.update(created_at=then)
    return driver


@pytest.mark.parametrize(
    ("flags", "left"),
    [
        (["--rooms"], (0, 4, 2)),
        (["--unfinished"], (2, 3, 2)),
        (["--won"], (2, 3, 2)),
        (["--players"], (2, 4, 2)),
        (["--rooms", "--unfinished", "--players"], (0, 1, 1)),
        (EVERYTHING, (0, 0, 0)),
    ],
)
def test_only_what_is_named_is_deleted_and_a_dry_run_foretells_it(command, old_driver, flags, left):
    foretold = command("prune", "--days=30", "--dry-run", *flags)
    assert counts() == (2, 4, 2)
    assert command("prune", "--days=30", *flags) == foretold.replace("Would delete", "Deleted")
    assert counts() == left


def test_nothing_younger_than_the_days_given_is_deleted(command, old_driver):
    command("prune", "--days=101", *EVERYTHING)
    assert counts() == (2, 4, 2)


def test_a_room_with_recent_chat_keeps_its_game_and_its_host(command, old_driver):
    say(old_driver.room.id, old_driver.host, "Back again")
    command("prune", "--days=30", *EVERYTHING)
    assert counts() == (1, 1, 1)
    assert old_driver.game.deal == 2


def plan_everything():
    cutoff = timezone.now() - timedelta(days=30)
    return plan(cutoff, rooms=True, unfinished=True, won=True, players=True)


def old_watcher():
    watcher = Person.guest(create_player("Bo")[1])
    Player.objects.update(created_at=timezone.now() - timedelta(days=100))
    return watcher


def carry_out(deletions):
    return [sum(map(due.delete, due.batches)) for due in deletions]


def test_a_room_that_comes_back_to_life_during_a_prune_is_kept(old_driver):
    deletions = plan_everything()
    assert list(map(len, deletions)) == [2, 4, 2]
    old_driver.play("deal")
    carry_out(deletions)
    assert Room.objects.get().id == old_driver.room.id
    assert Player.objects.get().id == old_driver.host.id


def test_chat_during_a_prune_keeps_the_room_its_game_and_whoever_wrote(old_driver):
    watcher = old_watcher()
    deletions = plan_everything()
    say(old_driver.room.id, watcher, "Back again")
    assert carry_out(deletions) == [1, 3, 1]
    assert Player.objects.filter(id=watcher.id).exists()
    assert old_driver.game.deal == 2


def test_recent_chat_keeps_its_writer_even_if_its_game_is_deleted(command, old_driver):
    watcher = old_watcher()
    say(old_driver.room.id, watcher, "Deal another")
    old_driver.play("deal", deal=3)
    foretold = command("prune", "--days=30", "--dry-run", *EVERYTHING)
    assert command("prune", "--days=30", *EVERYTHING) == foretold.replace("Would delete", "Deleted")
    assert not Remark.objects.exists()
    assert Player.objects.filter(id=watcher.id).exists()


def test_a_room_learns_that_an_earlier_game_and_its_chat_are_gone(command, old_driver):
    before = Room.objects.get(id=old_driver.room.id).revision
    command("prune", "--days=30", "--unfinished")
    assert Room.objects.get(id=old_driver.room.id).revision > before


def test_batches_are_bounded_and_sqlite_is_left_free_after_each(old_driver):
    long_game = Game.objects.get(status=Game.Status.WON)
    Game.objects.filter(id=long_game.id).update(last_seq=long_game.first_seq + BATCH_COST)
    then = long_game.created_at
    Player.objects.bulk_create(Player(id=f"{n:016x}", created_at=then) for n in range(98))
    deletions = _, games, players = plan_everything()
    assert [long_game.id] in games.batches
    assert list(map(len, players.batches)) == [40, 40, 20]

    pauses = []
    batches = [due.delete(batch, pauses.append) for due in deletions for batch in due.batches]
    assert counts() == (0, 0, 0)
    assert len(pauses) == (len(batches) if connection.vendor == "sqlite" else 0)


@pytest.mark.parametrize("arguments", [[], ["--days=30"], ["--rooms"], ["--days=0", "--rooms"]])
def test_it_must_be_told_what_to_delete_and_how_old(command, old_driver, arguments):
    with pytest.raises(CommandError):
        command("prune", *arguments)
    assert counts() == (2, 4, 2)


def test_a_game_stays_while_a_room_is_being_shown_it(command, old_driver):
    game, room = Game.objects.get(status="unfinished"), Room.objects.latest("id")
    host = Person(room.host_id, "", "", is_player=True)
    present(room.id, host, Present(type="present", id="1", game=game.id, at=game.first_seq))
    point(room.id, host, [Move("6S", "")])
    command("prune", "--days=30", *EVERYTHING)
    assert Presentation.objects.get().game == game

    old_driver.play("deal", deal=3)
    Room.objects.update(active_at=game.active_at)
    command("prune", "--days=30", *EVERYTHING)
    assert (Presentation.objects.count(), Marking.objects.count()) == (0, 0)
    assert not Game.objects.filter(id=game.id).exists()
