"""Challenges when people are merged or erased, and in `prune`, `verify_games` and the admin."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from games.actions.challenges import attempts, deletion
from games.actions.challenges.entrants import set_removed
from games.actions.challenges.rounds import create_challenge
from games.actions.players import recovery
from games.actions.players.erasure import begin_erasure, continue_erasure
from games.models import Challenge, Event, Game, Player, Race, Racer, Room
from games.protocol.challenges import NewRound
from games.queries.challenges.reading import get_challenge, get_round
from games.queries.challenges.showing import leaders_progress, show_challenge
from tests.races.contest import TWO_HOME
from tests.races.test_upkeep import run
from tests.support.driver import RoomDriver, refused
from tests.support.records import new_person


class Club:
    def __init__(self):
        self.owner = new_person("Owner")
        rounds = [NewRound(deal=1, title="First", note="Mine"), NewRound(deal=1)]
        self.id = create_challenge(self.owner, "Club", rounds).id

    def round(self, number=1):
        return get_round(get_challenge(self.id), number)

    def play(self, person, script="", number=1, *, to_the_end=True):
        table = RoomDriver.__new__(RoomDriver)
        code = attempts.start_attempt(self.id, number, person)
        table.host, table.id = person, Room.objects.get(code=code).id
        for word in script.split():
            table.move(word[:2], word[2])
        if to_the_end:
            attempts.give_up(self.round(number), person)
        return table

    def shown(self, **options):
        return show_challenge(get_challenge(self.id), self.owner.id, "", **options)

    def grid(self):
        assert self.shown(results=False).standings == self.shown().standings
        return [(each.name, each.rounds) for each in self.shown().standings]


@pytest.fixture
def club(db):
    return Club()


def merge(person, into):
    recovery.become_key_holder(recovery.create_recovery_key(into), person, bring=True)


def erase(person):
    begin_erasure(person)
    continue_erasure(person.id)


def age(delay):
    Racer.objects.update(ends_at=F("ends_at") - delay)
    Game.objects.update(created_at=F("created_at") - delay, active_at=F("active_at") - delay)
    Event.objects.update(at=F("at") - delay)
    for model in (Race, Player):
        model.objects.update(created_at=F("created_at") - delay)
    Challenge.objects.update(active_at=F("active_at") - delay)


@pytest.mark.parametrize("survivor", [0, 1])
def test_merging_keeps_the_earlier_attempt_in_which_a_move_was_made(club, survivor):
    people = early, late = new_person("Ann"), new_person("Ann")
    kept = [club.play(early, "6Sa").game.id]
    dropped = club.play(late, TWO_HOME, to_the_end=False)
    club.play(early, number=2)
    kept.append(club.play(late, "6Sa", 2).game.id)
    assert len(club.grid()) == 2
    merge(people[1 - survivor], into=people[survivor])
    assert club.grid() == [("Ann", [0, 0])]
    assert [result.game for each in club.shown().rounds for result in each.results] == kept
    assert dropped.game.status == "unfinished"
    assert Game.objects.filter(host=people[survivor].id).count() == 4


def test_merging_does_not_undo_a_removal(club):
    club.play(removed := new_person())
    club.play(other := new_person(), number=2)
    set_removed(club.id, club.owner, removed.id, removed=True)
    merge(removed, into=other)
    assert club.grid() == []


def test_an_erased_entrant_leaves_one_nameless_row_and_the_others_points(club):
    club.play(new_person("Ann"), TWO_HOME)
    club.play(bo := new_person("Bo"))
    club.play(bo, number=2, to_the_end=False)
    club.grid()
    erase(bo)
    assert club.grid() == [("Ann", [1, None]), ("Anonymous", [0, 0])]
    assert Game.objects.count() == Room.objects.count() == 1


def test_an_erased_owner_takes_their_words_and_leaves_the_others_results(club):
    alone = create_challenge(club.owner, "Alone", [NewRound()]).id
    club.play(new_person("Ann"))
    erase(club.owner)
    shown = club.shown()
    assert (shown.owner, shown.title, shown.rounds[0].title + shown.rounds[0].note) == (
        None,
        "",
        "",
    )
    assert club.grid() == [("Ann", [0, None])]
    with refused("not_found"):
        get_challenge(alone)


def test_an_attempt_is_over_at_its_limit_before_anyone_has_saved_that(club):
    table = club.play(new_person("Ann"), TWO_HOME, to_the_end=False)
    age(timedelta(hours=2))
    before = club.shown()
    assert [(each.status, each.score) for each in before.rounds[0].results] == [("out", 20)]
    with refused("game_over"):
        table.send("undo")
    attempts.settle_due_attempts()
    assert club.shown() == before
    assert table.game.ended_at - table.game.created_at == timedelta(hours=1)
    assert run("verify_games") == "Verified 1 game.\n"


def test_the_leaders_progress_is_that_of_the_best_other_finished_attempt(club):
    club.play(ann := new_person("Ann"), TWO_HOME)
    club.play(new_person("Bo"), f"{TWO_HOME} 2Ch", to_the_end=False)
    progress = leaders_progress(club.round(), club.owner.id)
    assert (progress.name, [score for _, score in progress.moments]) == ("Ann", [0, 10, 20])
    assert leaders_progress(club.round(), ann.id) is None


def test_a_deletion_that_is_cut_short_is_carried_on(club, monkeypatch):
    for _ in range(3):
        club.play(new_person(), "6Sa", to_the_end=False)
    monkeypatch.setattr(deletion, "TABLES_IN_A_BATCH", 2)
    monkeypatch.setattr(deletion, "BATCHES_AT_ONCE", 1)
    deletion.delete_challenge(club.id, club.owner)
    assert Room.objects.count() == 1
    while deletion.continue_deletions():
        pass
    assert [model.objects.count() for model in (Challenge, Race, Racer, Room)] == [0] * 4
    assert list(Game.objects.values_list("status", flat=True)) == ["unfinished"] * 3


def test_prune_deletes_a_challenge_only_when_it_is_named_and_idle(club):
    club.play(new_person("Ann"), TWO_HOME)
    later = NewRound(closes_at=timezone.now() + timedelta(days=1))
    open_until_later = create_challenge(new_person(), "Homework", [later])
    age(timedelta(days=100))
    assert run("prune", "--days=30", "--unfinished", "--races", "--players") == (
        "Deleted 1 game.\nDeleted 0 races.\nDeleted 0 players.\n"
    )
    assert [(each.score, each.game) for each in club.shown().rounds[0].results] == [(20, None)]
    flags = ("prune", "--days=30", "--challenges", "--players")
    assert run(*flags, "--dry-run") == "Would delete 1 challenge.\nWould delete 2 players.\n"
    assert run(*flags) == "Deleted 1 challenge.\nDeleted 2 players.\n"
    assert list(Challenge.objects.all()) == [open_until_later]


def test_the_operator_finds_a_challenge_and_removes_it(
    club, admin_client, django_capture_on_commit_callbacks
):
    club.play(new_person("Ann"))
    page = f"/admin/games/challenge/{club.id}/"
    assert club.id in admin_client.get("/admin/games/challenge/?q=ann").text
    assert "Mine" in admin_client.get(f"{page}change/").text
    assert club.round().pk not in admin_client.get("/admin/games/race/").text
    with django_capture_on_commit_callbacks(execute=True):
        admin_client.post(f"{page}delete/", {"post": "yes"})
    assert (Challenge.objects.count(), Game.objects.count()) == (0, 1)
