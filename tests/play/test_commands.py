import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from games.actions.play import commands
from games.limits.definitions import Limits
from games.models import Event, Game
from games.protocol.commands import MakeMove
from games.protocol.refusals import Refusal
from games.rules import legal_moves
from tests.rules.boards import NEARLY_WON
from tests.support.driver import RoomDriver, guest, refused

pytestmark = pytest.mark.django_db


def test_a_room_begins_with_its_deal(driver):
    state = driver.state
    assert (state.seq, state.deal, state.status, state.moves) == (1, 1, "playing", 0)
    assert (state.last.kind, state.last.node, state.last.parent) == ("deal", 0, None)


def test_a_move_with_its_autoplay_is_one_event_and_one_undo(driver):
    driver.move("3D", "a")
    driver.move("2C", "b", autoplay=True)
    assert (driver.state.score, driver.state.moves, len(driver.state.last.steps)) == (30, 2, 4)
    driver.send("undo")
    assert (driver.state.score, driver.state.moves, driver.state.seq) == (0, 1, 4)


def test_the_stored_tree_agrees_with_the_rules_through_random_play(driver):
    chance = random.Random(617)
    for _ in range(80):
        moves = legal_moves(driver.state.board.to_rules())[:3]
        kind = chance.choice(["move", "move", "move", "undo", "undo", "redo", "jump"])
        with suppress(Refusal):
            if kind == "move" and moves:
                move = chance.choice(moves)
                driver.move(move.card, move.to, autoplay=chance.random() < 0.5)
            elif kind != "move":
                driver.send(kind, node=chance.randrange(driver.game.nodes))
    kinds = list(driver.game.events.values_list("kind", "opens_node").distinct())
    assert len(kinds) == 6, "every kind of event, and a move that re-enters its node"


def test_only_the_host_plays(driver):
    with refused("forbidden"):
        driver.move("6S", "a", by=guest())


@pytest.mark.parametrize("seq", [0, 2, -1, 10**30])
def test_a_command_made_against_another_seq_is_stale(driver, seq):
    with refused("stale"):
        driver.move("6S", "a", seq=seq)


def test_a_command_queued_behind_one_that_lost_a_race_is_stale(driver):
    driver.move("6S", "a", id="other tab")
    with refused("stale"):
        driver.move("2H", "b", after="this tab")
    driver.move("2H", "b", after="other tab")


@pytest.mark.parametrize("command", [{"type": "undo"}, {"type": "redo"}])
def test_nothing_to_undo_or_redo_is_illegal(driver, command):
    with refused("illegal_move"):
        driver.send(**command)


@pytest.mark.parametrize("command_id", ["first", "", "\x00", "é" * 64])
def test_a_resent_command_gets_its_first_answer_even_a_game_later(driver, command_id):
    first = driver.move("6S", "a", id=command_id)
    driver.send("deal", deal=1)
    again = driver.move("6S", "a", id=command_id)
    assert (again.seq, again.change) == (first.seq, None)


def test_a_refused_commands_id_is_not_used_up(driver):
    with refused("illegal_move"):
        driver.move("6S", "h", id="one")
    assert driver.move("6S", "a", id="one").change


def test_the_same_id_in_another_room_is_another_command(driver):
    driver.move("6S", "a", id="1")
    assert RoomDriver().move("6S", "a", id="1").change


def test_a_new_deal_leaves_the_old_game_unfinished(driver):
    driver.move("6S", "a")
    left = driver.game
    driver.send("deal", deal=617)
    left.refresh_from_db()
    assert (left.status, left.events.count()) == ("unfinished", 2)
    assert (driver.state.deal, driver.state.seq, driver.state.last.node) == (617, 3, 0)


def test_a_won_game_is_final_and_stays_won():
    driver = RoomDriver(board=NEARLY_WON)
    driver.move("QS", "a")
    won = driver.game
    assert (driver.state.status, driver.state.score, driver.state.deal) == ("won", 520, None)
    with refused("game_over"):
        driver.send("undo")
    driver.send("deal")
    assert Game.objects.get(id=won.id).status == "won"
    assert 1 <= driver.state.deal <= 1_000_000


def test_a_full_game_takes_no_more_events_but_the_room_can_deal_again(driver, settings):
    settings.FREECELL_LIMITS = Limits(game_events=3)
    driver.move("6S", "a")
    driver.send("undo")
    with refused("limit_reached", "at most 3 events"):
        driver.send("redo")
    driver.send("deal")


def test_a_move_needs_no_more_queries_late_in_a_game(driver):
    def queries(card, to):
        command = MakeMove(type="move", id=card, seq=driver.state.seq, card=card, to=to)
        with CaptureQueriesContext(connection) as captured:
            commands.play(driver.id, driver.host, command)
        return len(captured)

    driver.move("3D", "c")
    driver.send("undo")
    driver.send("redo")
    early = queries("6S", "a")
    for _ in range(10):
        driver.send("undo")
        driver.send("redo")
    assert queries("9C", "b") == early


def wait(driver, minutes):
    Event.objects.update(at=F("at") - timedelta(minutes=minutes))
    Game.objects.update(created_at=F("created_at") - timedelta(minutes=minutes))


def test_the_clock_starts_with_the_first_move_and_follows_the_hosts_reading(driver):
    wait(driver, 10)
    driver.move("6S", "a", clock=9000)
    assert driver.state.clock == 0
    driver.move("9C", "b", clock=4000)
    driver.send("undo", clock=10)
    assert driver.state.clock == 4000, "it never runs backwards"
    driver.send("redo", clock=1e300)
    assert driver.state.clock < 3_600_000, "nor faster than time"


def test_without_a_reading_a_long_absence_counts_as_one_minute(driver):
    driver.move("6S", "a")
    wait(driver, 600)
    driver.send("undo")
    assert driver.state.clock == 60_000


@pytest.mark.django_db(transaction=True)
def test_of_commands_racing_for_one_seq_exactly_one_is_saved(driver):
    def race(cell):
        try:
            command = MakeMove(type="move", id=cell, seq=1, card="6S", to=cell)
            return commands.play(driver.id, driver.host, command).seq
        except Refusal as refusal:
            return refusal.code
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as threads:
        assert sorted(threads.map(race, "abcd"), key=str) == [2, "stale", "stale", "stale"]
