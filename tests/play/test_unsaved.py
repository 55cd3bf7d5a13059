"""Moves that were made offline, sent after the room has gone its own way."""

from dataclasses import replace
from datetime import timedelta
from functools import cache
from uuid import uuid4

import pytest
from django.test import Client

from games.actions.play.saved_games import delete_game
from games.actions.players import tallies
from games.actions.players.device_links import create_device_link, redeem_device_link
from games.actions.rooms.hand_over import make_host
from games.actions.rooms.hosting import delete_room, replace_link
from games.actions.transactions import locked_room
from games.models import Event, Game, Room, Tally
from games.queries.play.audit import find_fault
from games.queries.players.history import statistics_of
from games.rules import deal
from games.solver import solve
from tests.support.driver import RoomDriver, guest
from tests.support.records import new_person

pytestmark = pytest.mark.django_db


@cache
def winning_line():
    return [move(each.card, each.to) for each in solve(deal(1)).moves]


def move(card, to):
    return {"type": "move", "card": card, "to": to}


class Phone:
    """A host's browser, which lost its network when it was made."""

    def __init__(self, client, driver):
        self.client, self.seq, self.after = client, driver.state.seq, None
        code = Room.objects.get(id=driver.id).code
        self.seen = {"room": code, "games": [driver.state.game], "person": driver.host.id}

    def queue(self, *intents, **fields):
        commands = []
        for intent in intents:
            commands.append(intent | {"id": uuid4().hex, "seq": self.seq, "after": self.after})
            self.seq, self.after = self.seq + 1, commands[-1]["id"]
        return self.seen | {"commands": commands} | fields

    def post(self, body):
        return self.client.post("/api/me/unsaved", body, content_type="application/json")

    def send(self, body):
        """Sends it twice, as after a lost answer, and checks every game against the rules."""
        response = self.post(body)
        assert response.status_code == 200, response.text
        events = Event.objects.count()
        assert self.post(body).json()["game"] == response.json()["game"]
        assert Event.objects.count() == events
        assert [fault for game in Game.objects.all() if (fault := find_fault(game))] == []
        return response.json()


@pytest.fixture
def driver(client):
    """The first move of the winning line is saved."""
    driver = RoomDriver(new_person(browser=client))
    driver.send(**winning_line()[0])
    return driver


@pytest.fixture
def phone(client, driver):
    return Phone(client, driver)


def hand_over(driver):
    with locked_room(driver.id) as room:
        make_host(room, guest())


def win_elsewhere(driver):
    driver.send("undo")
    for intent in winning_line():
        driver.send(**intent)


def replace_link_and_move(driver):
    replace_link(driver.id, driver.host)
    driver.send("undo")


@pytest.mark.parametrize(
    ("meanwhile", "place"),
    [
        (lambda driver: None, "room"),
        (lambda driver: driver.send("undo"), "branch"),
        (lambda driver: driver.send("deal"), "branch"),
        (lambda driver: delete_room(driver.id, driver.host), "game"),
        (replace_link_and_move, "branch"),
        (hand_over, "game"),
        (win_elsewhere, "game"),
    ],
    ids=["nothing", "moved", "dealt", "deleted", "new link", "handed over", "won"],
)
def test_a_win_and_the_next_game_are_saved_and_the_win_counts_once(driver, phone, meanwhile, place):
    win = phone.queue(*winning_line()[1:], ended=True)
    next_game = phone.queue({"type": "deal", "deal": 1, "variant": "freecell"}, move("6S", "d"))
    meanwhile(driver)

    saved = phone.send(win)
    assert (saved["won"], saved["place"], saved["refused"]) == (True, place, 0)
    game = Game.objects.get(id=saved["game"])
    assert (game.status, game.host_id) == ("won", driver.host.id)
    room = Room.objects.get(code=phone.send(next_game)["room"], host=driver.host.id)
    assert room.event.board.cells[3] == "6S"
    record = statistics_of(driver.host.id)
    assert (record.played, record.wins, record.streak) == (2, 1, 1)


def test_a_win_in_a_game_that_was_tallied_as_unfinished_counts_once(driver, phone, monkeypatch):
    monkeypatch.setattr(tallies, "GAMES_WORTH_A_TALLY", 1)
    monkeypatch.setattr(tallies, "COMMIT_MARGIN", timedelta(0))
    driver.send("deal")
    tallies.update_tally(driver.host.id)
    assert Tally.objects.get().figures

    phone.send(phone.queue(*winning_line()[1:]))
    record = statistics_of(driver.host.id)
    assert (record.played, record.wins) == (1, 1)


def test_a_branch_keeps_its_own_undos_and_jumps_and_leaves_the_board_alone(client):
    driver = RoomDriver(new_person(browser=client))
    phone = Phone(client, driver)
    back = [{"type": "jump", "node": 1}, {"type": "undo"}, {"type": "redo"}]
    queue = phone.queue(move("6S", "a"), move("9C", "b"), *back, move("2H", "c"))
    driver.move("TC", "d")
    board = driver.state.board

    assert phone.send(queue)["place"] == "branch"
    assert driver.state.board == board
    opened = driver.game.events.filter(opens_node=True).order_by("node")
    assert [tuple(event.board.cells) for event in opened][2:] == [
        ("6S", None, None, None),
        ("6S", "9C", None, None),
        ("6S", None, "2H", None),
    ]


def test_commands_whose_acks_were_lost_are_not_saved_again(driver, phone):
    queue = phone.queue(*winning_line()[1:4])
    driver.send(**queue["commands"][0])
    assert phone.send(queue)["place"] == "room"
    assert driver.state.seq == 5
    assert driver.send(**queue["commands"][2]).change is None


def test_a_deal_that_no_longer_fits_ends_no_game(driver, phone):
    played = phone.queue({"type": "deal", "deal": 1}, move("6S", "a"), ended=True)
    untouched = phone.queue({"type": "deal", "deal": 2})
    driver.send("undo")
    before = driver.state
    assert Game.objects.get(id=phone.send(played)["game"]).status == "unfinished"
    assert phone.send(untouched)["game"] is None
    assert (driver.state, Room.objects.count()) == (before, 1)


def test_an_undo_that_no_longer_fits_is_not_made(driver, phone):
    queue = phone.queue({"type": "undo"})
    driver.send(**winning_line()[1])
    assert (phone.send(queue)["refused"], driver.state.moves) == (1, 2)


def test_the_moves_before_an_illegal_one_are_saved(driver, phone):
    saved = phone.send(phone.queue(winning_line()[1], move("KD", "h"), winning_line()[2]))
    assert (saved["refused"], driver.state.moves) == (2, 2)
    assert saved["message"]


def test_they_follow_a_player_who_has_merged_and_are_not_sent_for_anyone_else(driver, phone):
    queue, stranger = phone.queue(winning_line()[1]), Client()
    new_person(browser=stranger)
    assert Phone(stranger, driver).post(queue).status_code == 404
    redeem_device_link(create_device_link(RoomDriver().host)[0], driver.host, bring=True)
    assert (phone.send(queue)["place"], driver.state.moves) == ("room", 2)


def test_someone_elses_game_is_never_changed_and_its_copy_does_not_count(driver, phone):
    stranger = new_person(browser=phone.client)
    queue = phone.queue(*winning_line()[1:], person=stranger.id)
    assert phone.post(queue | {"games": []}).status_code == 404
    assert phone.send(queue)["won"]
    assert (driver.state.moves, statistics_of(stranger.id).wins) == (1, 0)


def test_the_moves_of_a_deleted_game_are_refused(driver, phone):
    delete_game(driver.state.game, driver.host)
    assert phone.post(phone.queue(winning_line()[1])).status_code == 404


def test_commands_that_are_not_one_games_in_order_are_refused(driver, phone):
    queue = phone.queue(*winning_line()[1:3], {"type": "deal"})
    for commands in queue["commands"], queue["commands"][1::-1], []:
        assert phone.post(queue | {"commands": commands}).status_code == 400
    assert driver.state.moves == 1


def test_they_count_against_the_quota_of_imported_events(driver, phone, settings):
    settings.FREECELL_RATE_LIMITS = True
    limits = replace(settings.FREECELL_LIMITS, address_imported_events_per_hour=2)
    settings.FREECELL_LIMITS = limits
    assert phone.post(phone.queue(*winning_line()[1:4])).status_code == 429
    assert driver.state.moves == 1
