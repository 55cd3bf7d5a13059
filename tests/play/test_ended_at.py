from datetime import UTC, datetime
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from games.actions.rooms.hosting import delete_room
from games.models import Game
from tests.rules.boards import NEARLY_WON
from tests.support.driver import RoomDriver

pytestmark = pytest.mark.django_db


def test_games_saved_without_an_end_are_given_one():
    driver, closed = RoomDriver(board=NEARLY_WON), RoomDriver()
    driver.move("QS", "a")
    won = driver.game
    driver.send("deal", deal=1)
    driver.move("6S", "a")
    left = driver.game
    driver.send("deal")
    roomless = closed.game
    delete_room(closed.id, None)
    last_move = datetime(2025, 1, 1, tzinfo=UTC)
    Game.objects.update(ended_at=None, active_at=last_move)

    import_module("games.migrations.0005_game_times").find_endings(apps, connection.schema_editor())
    assert dict(Game.objects.values_list("id", "ended_at")) == {
        won.id: last_move,
        left.id: driver.game.created_at,
        driver.game.id: None,
        roomless.id: last_move,
    }
