import io
import re
from functools import partial

import pytest
from cachetools import LRUCache
from PIL import Image

from games.actions.files import prepare, store
from games.notation import ReadGame
from games.pictures import MOST_MOMENTS, Moment, draw_still
from games.rules import deal
from games.web.result_cache import ResultCache
from games.web.views.files.pictures import moments_of
from games.workers.pool import WorkQueue
from tests.notation.games import wander


def test_a_link_unfurls_with_a_picture_of_its_board(server):
    room = server.player().create_room(deal=617)
    deals = {
        f"/r/{room['code']}/": 617,
        f"/g/{room['state']['game']}/": 617,
        "/deals/9/": 9,
        "/": 1,
    }
    for path, number in deals.items():
        page = server.client().http.get(path).text
        picture = server.http.get(re.search('property="og:image" content="([^"]+)"', page)[1])
        assert picture.headers["Content-Type"] == "image/png"
        assert picture.content == draw_still(number, Moment(deal(number)))
    assert server.http.get("/deals/0/board.png").status_code == 404


def test_pictures_follow_the_game_and_go_with_it(server):
    host = server.player()
    room = host.create_room(deal=1)
    of_room, of_game = f"/r/{room['code']}/board.png", f"/g/{room['state']['game']}/board.png"
    of_replay = of_game.replace("board.png", "replay.gif")
    dealt = server.http.get(of_room)
    unless_changed = {"If-None-Match": dealt.headers["ETag"]}
    assert server.http.get(of_room, headers=unless_changed).status_code == 304

    host.join(room["code"]).move("6S", "a")
    moved = server.http.get(of_room, headers=unless_changed)
    assert dealt.content != moved.content == server.http.get(of_game).content
    assert server.http.get(f"{of_game}?at=1").content == dealt.content
    assert Image.open(io.BytesIO(server.http.get(of_replay).content)).is_animated

    host.call("DELETE", f"/api/games/{room['state']['game']}")
    for path in (of_game, f"{of_game}?at=1", of_replay):
        assert server.http.get(path, headers=unless_changed).status_code == 404


@pytest.mark.parametrize(("at", "status"), [("2", 404), ("9" * 18, 404), ("-1", 400), ("²", 400)])
def test_a_position_that_the_game_lacks_has_no_picture(server, at, status):
    game = server.player().create_room()["state"]["game"]
    assert server.http.get(f"/g/{game}/board.png", params={"at": at}).status_code == status


def test_only_drawing_counts_against_the_quota(start_server):
    limits = {"FREECELL_RATE_LIMITS": "on", "FREECELL_LIMIT_ADDRESS_PICTURES_PER_HOUR": "1"}
    server = start_server(env=limits)
    first, second = (server.player().create_room()["code"] for _ in range(2))
    answers = [server.http.get(f"/r/{code}/board.png") for code in (first, first, second)]

    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert "1 pictures an hour" in answers[-1].json()["message"]


def test_a_long_game_is_sampled_from_its_deal_to_its_end(db):
    log = wander(1, 1000)
    moments = moments_of(store(prepare(ReadGame(log, "record")), None))
    assert len(moments) == MOST_MOMENTS
    assert (moments[0].board, moments[-1].board) == (log.start, log.board)


def test_the_cache_forgets_what_was_looked_at_longest_ago():
    pool = WorkQueue("testing", max_requests=1)
    cache = ResultCache(pool, LRUCache(25, getsizeof=len))
    for name in "abac":
        cache.make(name, partial(bytes, 10))
    with pool.reserve() as worker:
        worker.stop()
    assert [name for name in "abc" if cache.find(name)] == ["a", "c"]
