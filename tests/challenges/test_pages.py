import json
import re

from games.identity.credentials import COOKIE
from tests.challenges.match import LAST_CARD, Match
from tests.races.contest import TWO_HOME

DEAL = 7654321
CSRF = "x" * 32


def opening(page):
    return json.loads(re.search('id="opening" type="application/json">(.*?)</', page.text)[1])


def test_no_page_spoils_a_round_for_someone_who_has_not_played_it(server):
    match, ann = Match(server, {"deal": DEAL}), server.player()
    secrets = [str(DEAL), match.table(ann), match.play(ann)]
    pages = [f"/c/{match.id}/{rest}" for rest in ("", "1/", "1/play/")] + [f"/r/{secrets[1]}/"]
    for path in pages:
        page = server.http.get(path, follow_redirects=True)
        assert page.status_code == 200
        assert [secret for secret in secrets if secret in page.text] == [], path
        assert "og:image" not in page.text
    assert '<meta property="og:title" content="Club">' in server.http.get(pages[0]).text
    assert server.http.get(f"/c/{match.id}/2/").status_code == 404


def test_a_player_gets_the_leaders_progress_and_not_their_game(server):
    match, bo = Match(server, {"deal": 1}), server.player()
    game = match.play(server.player("Ann"), TWO_HOME)
    match.table(bo)
    page = bo.http.get(f"/c/{match.id}/1/play/")
    leader = opening(page)["attempt"]["leader"]
    assert (leader["name"], leader["moments"][-1][1]) == ("Ann", 20)
    assert game not in page.text


def test_the_home_page_lists_a_challenge_while_it_has_a_round_to_play(server):
    match, ann = Match(server, {}, {}), server.player()

    def lists():
        return [f'href="/c/{match.id}/"' in ann.http.get(path).text for path in ("/", "/games/")]

    match.play(ann)
    assert lists() == [True, True]
    match.play(ann, number=2)
    assert lists() == [False, True]


def test_a_replay_gives_the_challenges_link_only_to_its_player(server):
    match, ann = Match(server, {"deal": 1}), server.player()
    replay = f"/g/{match.play(ann, TWO_HOME)}/"
    assert f"/c/{match.id}/1/" in ann.http.get(replay).text
    assert match.id not in match.owner.http.get(replay).text


def test_challenge_friends_brings_the_result_only_of_ones_own_game(server):
    ann = server.player("Ann")
    game = ann.join(ann.create_room(board=LAST_CARD)["code"]).move("KS", "h")["game"]
    for player, name, entrants in ((ann, "Ann", 1), (server.player("Bo"), "Bo", 0)):
        headers = {"Cookie": f"{COOKIE}={player.token}; csrftoken={CSRF}", "X-CSRFToken": CSRF}
        made = server.http.post("/c/new/", data={"game": game}, headers=headers)
        challenge = opening(player.http.get(made.headers["Location"]))["challenge"]
        [round] = challenge["rounds"]
        assert (challenge["title"], round["board"]) == (f"{name}’s challenge", LAST_CARD)
        assert round["entrants"] == entrants
