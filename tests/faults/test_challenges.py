from concurrent.futures import ThreadPoolExecutor

from tests.challenges.match import Match
from tests.races.contest import TWO_HOME
from tests.support.scripts import play_script
from tests.support.server import QUICK_BEATS
from tests.support.waiting import wait_until


def test_two_workers_agree_on_a_challenge_through_a_restart_and_a_backup(
    start_server, postgres_url, redis, tmp_path
):
    env = {"DATABASE_URL": postgres_url, "REDIS_URL": redis.url} | QUICK_BEATS
    server = start_server(env=env, args=["--workers", "2"])
    match = Match(server, {"deal": 1}, {"deal": 1, "seconds": 10})
    ann, bo = server.player("Ann"), server.player("Bo")
    with match.start(bo, 2) as table:
        runs_out = play_script(table, TWO_HOME)["game"]
    # Each client has a connection of its own, which either worker may take.
    devices = [server.client(ann.token) for _ in range(8)]
    with ThreadPoolExecutor(8) as pool:
        [code] = set(pool.map(match.table, devices))
        adding = (server.client(match.owner.token) for _ in range(4))
        list(pool.map(lambda owner: owner.call("POST", f"{match.path}/rounds"), adding))
    assert [each["number"] for each in match.owner.get(match.path)["rounds"]] == [1, 2, 3, 4, 5, 6]
    play_script(ann.join(code), "3Da 2Cb ACh")

    server.kill()
    server.start()
    assert match.table(ann) == code
    ann.join(code).move("AS", "h")
    match.leave(ann)
    assert [match.grid(each)[0][:3] for each in devices] == [("Bo", 1, 0)] * 8
    match.play(bo)
    assert [match.grid(each)[0][:3] for each in devices] == [("Ann", 1, 1)] * 8
    wait_until(lambda: bo.get(f"/api/games/{runs_out}")["status"] == "unfinished")
    assert match.results("name", "status", "score", number=2) == [("Bo", "out", 20)]
    assert "Traceback" not in server.logs

    assert server.run("backup", tmp_path / "backup").returncode == 0
    restored = start_server()
    assert restored.run("restore", tmp_path / "backup").returncode == 0
    assert restored.client(ann.token).get(match.path) | {"url": ""} == ann.get(match.path) | {
        "url": ""
    }
    assert restored.run("verify_games").stdout == "Verified 3 games.\n"
