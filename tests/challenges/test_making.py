import pytest

from tests.challenges.match import LAST_CARD, Match
from tests.races.contest import TWO_HOME, Contest, refusal, results
from tests.support.scripts import host_game, play_script


def test_each_round_has_the_cards_and_words_that_it_was_given(server):
    given = {"deal": 617, "title": "Hard", "note": "One\nTwo", "seconds": 60}
    given["closes_at"] = "2030-05-01T21:00:00+02:00"
    match = Match(server, given, {"board": LAST_CARD}, {"variant": "pyramid"})
    chosen, position, random = match.made["rounds"]
    assert chosen.items() >= (given | {"number": 1, "closes_at": "2030-05-01T19:00:00Z"}).items()
    assert (position["deal"], position["board"], position["seconds"]) == (None, LAST_CARD, 3600)
    assert (random["deal"], random["board"]) == (None, None)
    assert match.start(match.owner, 3).state["variant"] == "pyramid"
    assert match.made["url"].endswith(f"/c/{match.id}/")


@pytest.mark.parametrize(
    ("round", "error"),
    [
        ({"deal": 1, "difficulty": "easy"}, "bad_message"),
        ({"deal": "1"}, "bad_message"),
        ({"variant": "pyramid", "difficulty": "easy"}, "bad_message"),
        ({"variant": "klondike", "board": LAST_CARD}, "bad_message"),
        ({"seconds": 9}, "bad_message"),
        ({"closes_at": "2030-05-01T21:00:00"}, "bad_message"),
        ({"closes_at": "9999-12-31T23:59:59-12:00"}, "bad_message"),
        ({"closes_at": 5}, "bad_message"),
        ({"game": "\0"}, "not_found"),
        ({"race": "x"}, "not_found"),
        ({"note": "x" * 501}, "limit_reached"),
        ({"title": "x" * 81}, "limit_reached"),
    ],
)
def test_a_bad_round_is_refused_and_makes_nothing(server, round, error):
    owner = server.player()
    body = {"title": "Club", "rounds": [{}, round]}
    assert refusal(owner, "POST", "/api/challenges", body)[1] == error
    assert owner.get("/api/me/challenges") == {"challenges": []}


def test_rounds_entrants_and_rates_have_limits(start_server):
    limits = {"CHALLENGE_ROUNDS": "40", "CHALLENGE_ENTRANTS": "1"}
    limits |= {"ADDRESS_CHALLENGES_PER_HOUR": "2", "ADDRESS_ATTEMPTS_PER_HOUR": "2"}
    env = {f"FREECELL_LIMIT_{name}": value for name, value in limits.items()}
    server = start_server(env=env | {"FREECELL_RATE_LIMITS": "on"})
    match, ann = Match(server, *[{"note": "語" * 500}] * 40), server.player()
    owner, start = match.owner, f"{match.path}/rounds/2/start"
    assert refusal(owner, "POST", f"{match.path}/rounds") == (400, "limit_reached")
    body = {"title": "Club", "rounds": [{}] * 41}
    assert refusal(owner, "POST", "/api/challenges", body) == (400, "limit_reached")
    assert refusal(owner, "POST", "/api/challenges", body) == (429, "rate_limited")
    code = match.table(ann)
    assert refusal(owner, "POST", start) == (400, "limit_reached")
    assert refusal(ann, "POST", start) == (429, "rate_limited")
    assert match.table(ann) == code
    assert refusal(ann, "POST", f"{match.path}/rounds/{10**30}/start") == (404, "not_found")


def test_a_finished_game_becomes_a_round_with_its_result(server):
    owner, friend = server.player("Owner"), server.player()
    room = host_game(owner, TWO_HOME)
    body = {"title": "Club", "rounds": [{"game": (game := room.state["game"])}]}
    assert refusal(owner, "POST", "/api/challenges", body) == (400, "bad_message")
    room.play("deal", board=LAST_CARD)
    assert refusal(friend, "POST", "/api/challenges", body) == (403, "forbidden")
    match = Match(server, {"game": game}, {"game": room.move("KS", "h")["game"]}, owner=owner)
    assert match.results("status", "score", "game") == [("out", 20, game)]
    assert match.results("status", "points", "game", number=2, reader=friend) == [("won", 1, None)]
    assert match.start(friend).state["deal"] == 1
    assert refusal(owner, "POST", f"{match.path}/rounds/1/start") == (409, "game_over")

    room.play("deal", board=LAST_CARD)
    room.command("hint")
    assert match.add(game=room.move("KS", "h")["game"])["results"] == []


def test_a_race_on_a_position_becomes_a_round_with_its_results(server):
    race = Contest(server, "Ann", "Bo", deal=None, board=LAST_CARD, board_title="One").start()
    match, late = Match(server, {}), server.player("Late")
    new = {"race": race.opened["id"]}
    assert refusal(match.owner, "POST", f"{match.path}/rounds", new) == (400, "bad_message")
    play_script(race.table(race.racers[0]), "KSh")
    over = race.post(race.host, "end")
    assert (over["deal"], results(over, "name", "points")) == (None, [("Ann", 2), ("Bo", 0)])
    page = server.http.get(f"/races/{over['id']}/").text
    assert "Watch every table again" in page
    assert "FreeCell race · One" in page
    assert race.racers[0].get(f"/api/games/{over['racers'][0]['game']}")["title"] == "One"
    added = match.add(**new)
    assert (added["title"], added["results"]) == ("One", over["racers"])
    match.play(late, "KSh", 2)
    assert sorted(points for _, _, points, _ in match.grid()) == [0, 2, 3]
    assert race.host.get(race.path) == over


def test_an_attempt_that_begins_another_challenge_is_seen_through_that_one(server):
    first, ann, bo = Match(server, {"deal": 1}), server.player(), server.player()
    game = first.play(ann, TWO_HOME)
    second = Match(server, {"game": game}, owner=ann)
    assert refusal(bo, "GET", f"/api/games/{game}") == (403, "forbidden")
    second.play(bo)
    assert bo.get(f"/api/games/{game}")["score"] == 20


def test_a_host_deals_the_rounds_that_they_may_see_with_their_notes(server, room):
    rounds = ({"deal": 617, "note": "Free the aces"}, {"board": LAST_CARD, "title": "Last"}, {})
    match, watcher = Match(server, *rounds, owner=room.player), room.watcher()
    path = f"/api/rooms/{room.code}/round"
    room.player.call("POST", path, {"challenge": match.id, "number": 1})
    state = watcher.expect("state", deal=617)
    shown = {"game": state["game"], "number": 1, "count": 3, "title": "", "note": "Free the aces"}
    watcher.expect("room", lambda frame: frame["room"]["round"] == shown)
    room.player.call("POST", path, {"number": 2})
    watcher.expect("state", board=LAST_CARD)
    assert refusal(room.player, "POST", path, {"number": 3}) == (403, "forbidden")
    assert match.id not in str(watcher.frames)
    room.player.call("DELETE", match.path)
    watcher.expect("room", lambda frame: frame["room"]["round"] is None)


def test_a_room_follows_a_new_round_and_the_erasure_of_the_owner(server, room):
    match, watcher = Match(server, {"deal": 617, "note": "Love from Ann"}), room.watcher()
    match.play(room.player)
    room.player.call("POST", f"/api/rooms/{room.code}/round", {"challenge": match.id, "number": 1})

    def expect_round(field, value):
        watcher.expect("room", lambda frame: (frame["room"]["round"] or {}).get(field) == value)

    expect_round("count", 1)
    match.add(deal=1)
    expect_round("count", 2)
    match.start(match.owner)
    match.owner.call("DELETE", "/api/me")
    expect_round("note", "")


def test_a_host_presents_an_attempt_only_once_it_is_over(server, room):
    match, ann = Match(server, {"deal": 1}, owner=room.player), server.player()
    game = match.start(ann).state["game"]
    assert room.host.command("present", game=game, at=1)["error"] == "forbidden"
    match.leave(ann)
    assert room.host.command("present", game=game, at=1)["type"] == "ack"
    assert server.client().get(f"/api/games/{game}")["deal"] == 1
    room.host.command("present", game=None)
    assert refusal(server.client(), "GET", f"/api/games/{game}") == (403, "forbidden")


def test_a_racer_gets_no_review_of_another_game_with_the_same_cards(server):
    earlier = host_game(server.player(), "6Sa").state["game"]
    race = Contest(server, "Ann", deal=1).start()
    review = f"/api/games/{earlier}/review"
    assert refusal(race.racers[0], "GET", review) == (403, "forbidden")
    race.post(race.host, "end")
    assert "best" in race.racers[0].get(review)
