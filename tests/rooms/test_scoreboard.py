from tests.browser.room.pages import nearly_won
from tests.support.scripts import DEAL_1_WIN, play_script
from tests.support.waiting import wait_until


def win(socket):
    socket.play("deal", board=nearly_won())
    return socket.move("KS", "a")["game"]


def evening(room, query=""):
    return room.server.client().get(f"/api/rooms/{room.code}/games{query}")


def scores(room, query=""):
    return [(score["name"], score["wins"]) for score in evening(room, query)["scores"]]


def test_a_room_lists_its_games_newest_first_and_its_winners_best_first(room):
    first, bo = room.host.state["game"], room.watcher("Bo")
    hosts = win(room.host)
    room.host.command("hand_over", person=bo.person)
    bo.command("answer_hand_over", accept=True)
    bo.reach(room.host.seq)
    older, newer = win(bo), win(bo)

    fields = ("id", "deal", "status", "name", "race")
    assert [tuple(game[field] for field in fields) for game in evening(room)["games"]] == [
        (newer, None, "won", "Bo", None),
        (older, None, "won", "Bo", None),
        (hosts, None, "won", "Host", None),
        (first, 1, "unfinished", "Host", None),
    ]
    assert scores(room) == [("Bo", 2), ("Host", 1)]


def test_a_new_link_starts_the_list_afresh_from_the_game_in_play(room):
    win(room.host)
    in_play = room.host.play("deal", board=nearly_won())["game"]
    room.host.command("replace_link")
    room.code = room.host.expect("room")["room"]["code"]
    assert ([game["id"] for game in evening(room)["games"]], scores(room)) == ([in_play], [])
    room.host.move("KS", "a")
    assert scores(room) == [("Host", 1)]


def test_every_variant_is_listed_unless_one_is_asked_for(room):
    room.host.play("deal", variant="pyramid", deal=2)
    for query, deals in (("", [2, 1]), ("?variant=pyramid", [2]), ("?variant=freecell", [1])):
        assert [game["deal"] for game in evening(room, query)["games"]] == deals


def test_a_race_is_listed_when_it_is_over_and_its_first_place_is_a_win(room):
    bo = room.server.player("Bo")
    race = room.player.call("POST", f"/api/rooms/{room.code}/races", {"deal": 1})["id"]
    for racer in (room.player, bo):
        racer.call("POST", f"/api/races/{race}/join")
    room.player.call("POST", f"/api/races/{race}/start")
    table = bo.join(wait_until(lambda: bo.get(f"/api/races/{race}")["table"]))
    for card, to in (("3D", "a"), ("2C", "b"), ("AC", "h")):
        table.move(card, to)
    assert [game["race"] for game in evening(room)["games"]] == [None]

    room.player.call("POST", f"/api/races/{race}/end")
    listed = [(game["name"], game["race"], game["place"]) for game in evening(room)["games"]]
    assert listed == [("Bo", race, 1), ("Host", race, 2), ("Host", None, None)]
    assert scores(room) == [("Bo", 1)]


def test_only_its_winner_is_told_that_a_win_is_a_record_or_extends_a_streak(room):
    def records(game):
        return room.player.get(f"/api/games/{game}/records")

    def win_deal_1(script):
        room.host.play("deal", deal=1)
        return play_script(room.host, script)["game"]

    first = win_deal_1(DEAL_1_WIN.replace("3Da", "3Db 3Da", 1))
    assert records(first) == {"fastest": False, "shortest": False, "streak": 1}
    practice = win(room.host)
    assert records(practice) == {"fastest": False, "shortest": False, "streak": 0}
    second = records(win_deal_1(DEAL_1_WIN))
    assert (second["shortest"], second["streak"]) == (True, 2)
    assert room.server.player().http.get(f"/api/games/{first}/records").status_code == 403
