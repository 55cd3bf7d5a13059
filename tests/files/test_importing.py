import pytest
from django.db import IntegrityError, OperationalError

from games.actions.files import prepare, store
from games.models import Event, Game
from games.notation import ReadGame
from games.queries.files import log_of
from games.web.api import files
from tests.notation.games import wander

pytestmark = pytest.mark.django_db


def test_a_game_is_stored_in_a_few_statements_and_reads_back(django_assert_max_num_queries):
    log = wander(3, 200)
    prepared = prepare(ReadGame(log, "record"))
    with django_assert_max_num_queries(8):
        game = store(prepared, None)
    assert log_of(Game.objects.get(id=game.id)) == log


def test_a_game_that_fails_part_way_leaves_nothing():
    prepared = prepare(ReadGame(wander(3, 20), "record"))
    prepared.events.append(prepared.events[0])
    with pytest.raises(IntegrityError):
        store(prepared, None)
    assert (Game.objects.count(), Event.objects.count()) == (0, 0)


def test_when_the_database_fails_the_answer_says_which_games_were_saved(client, monkeypatch):
    def store_only_one(prepared, host):
        if Game.objects.exists():
            raise OperationalError("database or disk is full")
        return store(prepared, host)

    monkeypatch.setattr(files, "store", store_only_one)
    answer = client.post("/api/games/import", "#1\n1a\n#2\n1a\n#3\n1a", content_type="text/plain")

    outcomes = [(game["deal"], game.get("error")) for game in answer.json()["games"]]
    assert outcomes == [(1, None), (2, "unavailable"), (3, "unavailable")]
