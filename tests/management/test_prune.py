from datetime import timedelta

import pytest
from django.core.management import CommandError
from django.utils import timezone

from games.actions.chat import say
from games.actions.pruning import plan
from games.models import Game, Player, Room

EVERYTHING = ("--rooms", "--unfinished", "--won", "--players")


def counts():
    return Room.objects.count(), Game.objects.count(), Player.objects.count()


@pytest.fixture
def old_table(new_table, won_table):
    """Two rooms that were left 100 days ago: one has a won game and one an unfinished game."""
    won_table.play("deal", deal=1)
    table = new_table(deal=1).play("move", card="6S", to="a").play("deal", deal=2)
    then = timezone.now() - timedelta(days=100)
    Room.objects.update(active_at=then)
    Game.objects.update(created_at=then, active_at=then)
    Player.objects.update(created_at=then)
    return table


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
def test_only_what_is_named_is_deleted_and_a_dry_run_foretells_it(command, old_table, flags, left):
    foretold = command("prune", "--days=30", "--dry-run", *flags)
    assert counts() == (2, 4, 2)
    assert command("prune", "--days=30", *flags) == foretold.replace("Would delete", "Deleted")
    assert counts() == left


def test_nothing_younger_than_the_days_given_is_deleted(command, old_table):
    command("prune", "--days=101", *EVERYTHING)
    assert counts() == (2, 4, 2)


def test_a_room_with_recent_chat_keeps_its_game_and_its_host(command, old_table):
    say(old_table.room.id, old_table.host, "Back again")
    command("prune", "--days=30", *EVERYTHING)
    assert counts() == (1, 1, 1)
    assert old_table.game.deal == 2


def test_a_room_that_comes_back_to_life_during_a_prune_is_kept(old_table):
    cutoff = timezone.now() - timedelta(days=30)
    (rooms,) = plan(cutoff, rooms=True, unfinished=False, won=False, players=False)
    assert old_table.room.id in rooms.due()
    old_table.play("deal")
    assert rooms.delete(old_table.room.id) is False


@pytest.mark.parametrize("arguments", [[], ["--days=30"], ["--rooms"], ["--days=0", "--rooms"]])
def test_it_must_be_told_what_to_delete_and_how_old(command, old_table, arguments):
    with pytest.raises(CommandError):
        command("prune", *arguments)
    assert counts() == (2, 4, 2)
