import pytest
from django.utils import timezone

from games.models import Game, Player
from games.queries.players.history import Statistics, best_wins, games_of, statistics_of
from tests.rules.boards import NEARLY_WON
from tests.support.driver import RoomDriver
from tests.support.records import new_person, saved_game

pytestmark = pytest.mark.django_db

RESULTS = {
    "W": {"status": "won"},
    "A": {"status": "won", "assisted": True},
    "L": {"status": "unfinished"},
    "P": {"status": "playing"},
    "U": {"status": "unfinished", "nodes": 1, "moves": 0},
    "I": {"status": "won", "imported": True},
    "w": {"status": "won", "deal": None},
    "l": {"status": "unfinished", "deal": None},
}


@pytest.mark.parametrize(
    ("results", "played", "wins", "assisted", "streak", "longest"),
    [
        pytest.param("", 0, 0, 0, 0, 0, id="no games"),
        pytest.param("WWWLWW", 6, 5, 0, 2, 3, id="an unfinished game ends a streak"),
        pytest.param("WWL", 3, 2, 0, 0, 2, id="a streak can be over"),
        pytest.param("WUW", 2, 2, 0, 2, 2, id="an untouched deal does not count"),
        pytest.param("WPW", 3, 2, 0, 2, 2, id="a game in play leaves a streak alone"),
        pytest.param("WWAW", 4, 3, 1, 1, 2, id="an assisted win is apart, and ends a streak"),
        pytest.param("WII", 1, 1, 0, 1, 1, id="an imported win does not count"),
        pytest.param("Ww", 1, 1, 0, 1, 1, id="a win from a set position is practice"),
        pytest.param("WlW", 2, 2, 0, 2, 2, id="leaving a set position ends no streak"),
    ],
)
def test_wins_and_streaks_are_counted(results, played, wins, assisted, streak, longest):
    me = new_person()
    saved_game(new_person())
    for result in results:
        saved_game(me, **RESULTS[result])
    found = statistics_of(me.id)
    assert (found.played, found.wins, found.assisted_wins) == (played, wins, assisted)
    assert (found.streak, found.longest_streak) == (streak, longest)


def test_a_streak_follows_the_order_in_which_games_ended():
    me = new_person()
    left = RoomDriver(me, deal=1)
    left.move("6S", "a")
    for _ in range(3):
        won = RoomDriver(me, board=NEARLY_WON)
        won.move("QS", "a")
        Game.objects.filter(id=won.game.id).update(deal=1)
    assert statistics_of(me.id).streak == 3

    left.send("deal")
    found = statistics_of(me.id)
    assert (found.streak, found.longest_streak) == (0, 3)


@pytest.mark.parametrize(
    ("wins", "played", "percent"),
    [
        (0, 0, 0),
        (0, 3, 0),
        (1, 3, 33),
        (2, 3, 67),
        (1, 8, 13),
        (1, 300, 1),
        (299, 300, 99),
        (3, 3, 100),
    ],
)
def test_the_share_of_wins_is_rounded(wins, played, percent):
    assert Statistics(played, wins, 0, 0, 0, None, None).win_percent == percent


def test_records_come_only_from_unassisted_wins_of_numbered_deals():
    me = new_person()
    fastest = saved_game(me, clock=60_000, moves=90, advised=True)
    shortest = saved_game(me, clock=90_000, moves=70)
    for unfair in (RESULTS["A"], RESULTS["I"], RESULTS["L"]):
        saved_game(me, clock=1, moves=1, **unfair)
    Game.objects.filter(id=saved_game(me, clock=1, moves=1).id).update(deal=None)
    found = statistics_of(me.id)
    assert (found.fastest, found.shortest) == (fastest, shortest)


def test_my_games_leave_out_skipped_deals_but_not_imported_boards():
    me = new_person()
    saved_game(me, **RESULTS["U"])
    board = saved_game(me, **RESULTS["U"], imported=True)
    just_dealt = saved_game(me, "playing", nodes=1)
    saved_game(new_person())
    assert list(games_of(me.id)) == [just_dealt, board]


def test_best_wins_are_each_players_best_from_public_rooms():
    quick, neat = new_person(), new_person()
    quickest = saved_game(quick, public=True, seconds=50, moves=95)
    quick_and_shorter = saved_game(quick, public=True, seconds=70, moves=85)
    neatest = saved_game(neat, public=True, seconds=200, clock=0, moves=60)
    helped = saved_game(neat, public=True, seconds=10, assisted=True)
    for unlisted in ({"public": False}, {"imported": True}, {"deal": 2}, {"status": "playing"}):
        saved_game(new_person(), seconds=1, moves=1, **{"public": True} | unlisted)

    assert best_wins(1, "time", assisted=False) == [quickest, neatest]
    assert best_wins(1, "moves", assisted=False) == [neatest, quick_and_shorter]
    assert best_wins(1, "time", assisted=True) == [helped]

    Player.objects.filter(id=quick.id).update(suspended_at=timezone.now())
    assert best_wins(1, "time", assisted=False) == [neatest]
