import io

import pytest
from django.core.management import CommandError

from games.models import Game
from games.queries.play.audit import find_fault
from games.rules import deal


@pytest.fixture
def driver(new_driver):
    driver = new_driver(deal=1).play("move", card="3D", to="a")
    driver.play("move", card="2C", to="b", autoplay=True).play("undo").play("redo")
    return driver.play("jump", node=0).play("move", card="6S", to="a")


def test_games_that_were_played_by_the_rules_verify(command, driver, won_driver):
    driver.play("deal", deal=2)
    assert command("verify_games") == "Verified 3 games.\n"


def test_moves_made_while_a_game_is_being_checked_are_no_fault(driver):
    game = driver.game
    driver.play("undo")
    assert find_fault(game) is None


@pytest.mark.parametrize(
    ("seq", "change", "fault"),
    [
        (1, {"packed_board": deal(2).pack()}, "event 1 has the wrong board"),
        (2, {"packed_steps": "6hKS"}, "event 2 does not replay"),
        (2, {"packed_steps": "?"}, "event 2 does not replay"),
        (3, {"packed_board": deal(1).pack()}, "event 3 has the wrong board"),
        (4, {"kind": "cheat"}, "event 4 does not replay"),
        (5, {"parent": 0, "moves": 9}, "event 5 has the wrong parent, moves"),
        (6, {"node": 99}, "event 6 does not replay"),
        (4, {"seq": 99}, "event 4 is missing"),
        (7, {"seq": 99}, "event 7 is missing"),
    ],
)
def test_a_changed_event_is_named(driver, seq, change, fault):
    driver.game.events.filter(seq=seq).update(**change)
    assert find_fault(driver.game).startswith(fault)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"score": 520}, "it has the wrong score"),
        ({"status": "won"}, "its status is won"),
        ({"deal": 2}, "it does not start from deal 2"),
    ],
)
def test_a_changed_game_fails_the_command(command, driver, change, fault):
    Game.objects.update(**change)
    output = io.StringIO()
    with pytest.raises(CommandError, match="1 of 1 game did not verify"):
        command("verify_games", output=output)
    assert output.getvalue() == f"{driver.game.id}: {fault}\n"


def test_an_unknown_game_is_an_error(command, driver):
    with pytest.raises(CommandError, match="There is no game nope"):
        command("verify_games", driver.game.id, "nope")
