"""Moves that were made offline, sent after the room has gone its own way."""

from dataclasses import replace
from functools import cache
from uuid import uuid4

import pytest
from django.test import Client

from games.actions.games import delete_game
from games.actions.hand_over.hosts import make_host
from games.actions.identity.carry import create_carry_link, redeem_carry_link
from games.actions.rooms import delete_room, replace_link
from games.actions.transactions import locked_room
from games.models import Event, Game, Room
from games.queries.audit import find_fault
from games.queries.history import statistics_of
from games.rules import deal
from games.solver import solve
from tests.actions.table import Table, guest
from tests.support.records import new_person

pytestmark = pytest.mark.django_db


@cache
def winning_line():
    return [move(each.card, each.to) for each in solve(deal(1)).moves]


def move(card, to):
    return {"type": "move", "card": card, "to": to}


class Phone:
    """A host's browser, which lost its network when it was made."""

    def __init__(self, client, table):
        self.client, self.seq, self.after = client, table.state.seq, None
        code = Room.objects.get(id=table.id).code
        self.seen = {"room": code, "games": [table.state.game], "person": table.host.id}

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
def table(client):
    """The first move of the winning line is saved."""
    table = Table(new_person(browser=client))
    table.send(**winning_line()[0])
    return table


@pytest.fixture
def phone(client, table):
    return Phone(client, table)


def hand_over(table):
    with locked_room(table.id) as room:
        make_host(room, guest())


def win_elsewhere(table):
    table.send("undo")
    for intent in winning_line():
        table.send(**intent)


def replace_link_and_move(table):
    replace_link(table.id, table.host)
    table.send("undo")


@pytest.mark.parametrize(
    ("meanwhile", "place"),
    [
        (lambda table: None, "room"),
        (lambda table: table.send("undo"), "branch"),
        (lambda table: table.send("deal"), "branch"),
        (lambda table: delete_room(table.id, table.host), "game"),
        (replace_link_and_move, "branch"),
        (hand_over, "game"),
        (win_elsewhere, "game"),
    ],
    ids=["nothing", "moved", "dealt", "deleted", "new link", "handed over", "won"],
)
def test_a_win_and_the_next_game_are_saved_and_the_win_counts_once(table, phone, meanwhile, place):
    win = phone.queue(*winning_line()[1:], ended=True)
    next_game = phone.queue({"type": "deal", "deal": 1, "variant": "freecell"}, move("6S", "d"))
    meanwhile(table)

    saved = phone.send(win)
    assert (saved["won"], saved["place"], saved["refused"]) == (True, place, 0)
    game = Game.objects.get(id=saved["game"])
    assert (game.status, game.host_id) == ("won", table.host.id)
    room = Room.objects.get(code=phone.send(next_game)["room"], host=table.host.id)
    assert room.event.board.cells[3] == "6S"
    record = statistics_of(table.host.id)
    assert (record.played, record.wins, record.streak) == (2, 1, 1)


def test_a_branch_keeps_its_own_undos_and_jumps_and_leaves_the_board_alone(client):
    table = Table(new_person(browser=client))
    phone = Phone(client, table)
    back = [{"type": "jump", "node": 1}, {"type": "undo"}, {"type": "redo"}]
    queue = phone.queue(move("6S", "a"), move("9C", "b"), *back, move("2H", "c"))
    table.move("TC", "d")
    board = table.state.board

    assert phone.send(queue)["place"] == "branch"
    assert table.state.board == board
    opened = table.game.events.filter(opens_node=True).order_by("node")
    assert [tuple(event.board.cells) for event in opened][2:] == [
        ("6S", None, None, None),
        ("6S", "9C", None, None),
        ("6S", None, "2H", None),
    ]


def test_commands_whose_acks_were_lost_are_not_saved_again(table, phone):
    queue = phone.queue(*winning_line()[1:4])
    table.send(**queue["commands"][0])
    assert phone.send(queue)["place"] == "room"
    assert table.state.seq == 5
    assert table.send(**queue["commands"][2]).change is None


def test_a_deal_that_no_longer_fits_ends_no_game(table, phone):
    played = phone.queue({"type": "deal", "deal": 1}, move("6S", "a"), ended=True)
    untouched = phone.queue({"type": "deal", "deal": 2})
    table.send("undo")
    before = table.state
    assert Game.objects.get(id=phone.send(played)["game"]).status == "unfinished"
    assert phone.send(untouched)["game"] is None
    assert (table.state, Room.objects.count()) == (before, 1)


def test_an_undo_that_no_longer_fits_is_not_made(table, phone):
    queue = phone.queue({"type": "undo"})
    table.send(**winning_line()[1])
    assert (phone.send(queue)["refused"], table.state.moves) == (1, 2)


def test_the_moves_before_an_illegal_one_are_saved(table, phone):
    saved = phone.send(phone.queue(winning_line()[1], move("KD", "h"), winning_line()[2]))
    assert (saved["refused"], table.state.moves) == (2, 2)
    assert saved["message"]


def test_they_follow_a_player_who_has_merged_and_are_not_sent_for_anyone_else(table, phone):
    queue, stranger = phone.queue(winning_line()[1]), Client()
    new_person(browser=stranger)
    assert Phone(stranger, table).post(queue).status_code == 404
    redeem_carry_link(create_carry_link(Table().host)[0], table.host, bring=True)
    assert (phone.send(queue)["place"], table.state.moves) == ("room", 2)


def test_someone_elses_game_is_never_changed_and_its_copy_does_not_count(table, phone):
    stranger = new_person(browser=phone.client)
    queue = phone.queue(*winning_line()[1:], person=stranger.id)
    assert phone.post(queue | {"games": []}).status_code == 404
    assert phone.send(queue)["won"]
    assert (table.state.moves, statistics_of(stranger.id).wins) == (1, 0)


def test_the_moves_of_a_deleted_game_are_refused(table, phone):
    delete_game(table.state.game, table.host)
    assert phone.post(phone.queue(winning_line()[1])).status_code == 404


def test_commands_that_are_not_one_games_in_order_are_refused(table, phone):
    queue = phone.queue(*winning_line()[1:3], {"type": "deal"})
    for commands in queue["commands"], queue["commands"][1::-1], []:
        assert phone.post(queue | {"commands": commands}).status_code == 400
    assert table.state.moves == 1


def test_they_count_against_the_quota_of_imported_events(table, phone, settings):
    settings.FREECELL_RATE_LIMITS = True
    limits = replace(settings.FREECELL_LIMITS, address_imported_events_per_hour=2)
    settings.FREECELL_LIMITS = limits
    assert phone.post(phone.queue(*winning_line()[1:4])).status_code == 429
    assert table.state.moves == 1
