"""Places, points and times, wherever a race's result is shown."""

from types import SimpleNamespace

import pytest

from games.queries.races.placing import placings
from tests.races.contest import THE_REST, TWO_HOME, Contest
from tests.support.scripts import DEAL_1_WIN, play_script


@pytest.mark.parametrize(
    ("results", "expected"),
    [
        pytest.param([0, 0], [(1, 0, False)] * 2, id="nobody sends a card home"),
        pytest.param([30], [(1, 0, False)], id="a lone racer gives up"),
        pytest.param(["9"], [(1, 1, True)], id="a lone racer wins"),
        pytest.param([10, 20, 20], [(3, 0, False), (1, 1, True), (1, 1, True)], id="two lead"),
        pytest.param(
            [510, "70", "0"], [(3, 0, False), (2, 2, False), (1, 3, True)], id="two finish"
        ),
    ],
)
def test_each_rival_placed_below_is_a_point_and_so_is_winning_the_deal(results, expected):
    """A number is a score, and a text is a winner's time."""
    given = [
        SimpleNamespace(score=520, time=int(each))
        if isinstance(each, str)
        else SimpleNamespace(score=each, time=None)
        for each in results
    ]
    assert [(each.place, each.points, each.victory) for each in placings(given)] == expected


def scoreboard(race):
    return race.host.get(f"/api/rooms/{race.code}/games")


def test_a_race_has_one_result_everywhere_even_without_the_winners_game(server):
    race = Contest(server, "Ann", "Bo", "Cy").start()
    ann, bo, _cy = race.racers
    play_script(race.table(bo), TWO_HOME)
    table = race.table(ann)
    play_script(table, TWO_HOME)
    table.command("clock", running=False)
    won = play_script(table, THE_REST)
    assert not race.post(race.host, "end")["timed_out"]

    time = race.results("time")[0][0]
    assert (won["clock"], ann.get(f"/api/games/{won['game']}")["clock"]) == (time, time)
    assert race.results("points") == [(3,), (1,), (0,)]
    link = f'href="/races/{race.opened["id"]}/">Race, place 2<'
    assert link in bo.http.get("/games/").text

    ann.call("DELETE", f"/api/games/{won['game']}")
    board = scoreboard(race)
    scores = [(each["name"], each["points"], each["wins"]) for each in board["scores"]]
    assert scores == [("Ann", 3, 1), ("Bo", 1, 0)]
    [row] = board["races"]
    assert (row["racers"], [each["name"] for each in row["winners"]]) == (3, ["Ann"])


def test_an_idle_race_and_an_assisted_win_give_nobody_a_point(server):
    race = Contest(server, "Ann", "Bo").start()
    race.post(race.host, "end")
    host = race.host.join(race.code)
    host.play("deal", deal=1)
    assert host.command("hint")["type"] == "ack"
    assert play_script(host, DEAL_1_WIN)["status"] == "won"
    board = scoreboard(race)
    assert (board["scores"], board["races"][0]["winners"]) == ([], [])
