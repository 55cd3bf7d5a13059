"""One visit that reaches every dependency. `make test-lowest` runs it on their lowest versions."""

import json


def test_a_game_is_played_watched_drawn_and_copied_with_every_service_and_limit_on(
    start_server, postgres_url, redis, tmp_path
):
    env = {"DATABASE_URL": postgres_url, "REDIS_URL": redis.url, "FREECELL_RATE_LIMITS": "on"}
    server = start_server(env=env | {"FREECELL_METRICS_TOKEN": "scrape"})
    player = server.player("Ann")
    code = player.create_room(deal=1)["code"]
    host, watcher = player.join(code), server.client().join(code)
    for move in json.loads(server.run("solve", "--deal=1", "--json").stdout)["moves"]:
        state = host.move(move["card"], move["to"])
        if state["status"] == "won":
            break
    assert watcher.reach(state["seq"])["status"] == "won"

    game = state["game"]
    room_paths = [f"/r/{code}/{rest}" for rest in ("", "qr.svg", "board.png")]
    for path in ("/", "/api/openapi.json", "/admin/login/", f"/g/{game}/", *room_paths):
        server.http.get(path).raise_for_status()
    metrics = server.http.get("/metrics", headers={"Authorization": "Bearer scrape"})
    assert "freecell_moves_total" in metrics.text

    record = player.http.get(f"/api/games/{game}/export?format=record").content
    (imported,) = player.http.post("/api/games/import", content=record).json()["games"]
    assert imported["status"] == "won"
    assert "(2 games, " in server.run("backup", tmp_path).stdout
    assert "Traceback" not in server.logs
    assert "Warning" not in server.logs
