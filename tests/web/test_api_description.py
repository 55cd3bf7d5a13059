"""schemathesis against a real server, from the API's own description."""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from games.rules import deal
from games.web.api.root import api
from tests.challenges.match import Match
from tests.races.contest import person
from tests.verdicts.test_tries import LOSING, reviewed_game

EXAMPLES = 25
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
ROUTES = [
    (method.upper(), path)
    for path, methods in api.get_openapi_schema(path_prefix="/api/")["paths"].items()
    for method in methods
]


@pytest.fixture(scope="module")
def description(shared_server):
    return schemathesis.openapi.from_dict(shared_server.http.get("/api/openapi.json").json())


def _unguessable_body(host, path, real):
    if path == "/api/challenges":
        return {"title": "Club", "rounds": [{}]}
    if path.endswith("/rounds"):
        return {"deal": 2}
    if path.endswith("/round"):
        return {"challenge": real["challenge_id"], "number": 1}
    if path == "/api/me/unsaved":
        move = {"type": "move", "id": "queued", "seq": 1, "card": "6S", "to": "b"}
        return {"room": real["code"], "commands": [move]}
    if path == "/api/analysis":
        return {"board": deal(1).to_data()}
    if path == "/api/players/recover":
        return host.call("POST", "/api/me/recovery")
    return {"node": 3, "move": LOSING} if path.endswith("/tries") else None


@pytest.mark.parametrize(("method", "path"), ROUTES)
def test_any_request_gets_a_described_answer_and_no_server_error(server, description, method, path):
    host = server.player()
    room = host.create_room(deal=1, public=path.endswith("/reports"))
    host.join(room["code"]).move("6S", "a")
    real = {"code": room["code"], "game_id": room["state"]["game"], "number": 1}
    if "{race_id}" in path:
        real["race_id"] = host.call("POST", f"/api/rooms/{room['code']}/races")["id"]
        host.call("POST", f"/api/races/{real['race_id']}/join")
    if "{challenge_id}" in path or path.endswith("/round"):
        match = Match(server, {"deal": 1}, owner=host)
        match.table(host), match.table(entrant := server.player())
        real |= {"challenge_id": match.id, "person": person(entrant)}
    if "{device_id}" in path:
        real["device_id"] = host.another_device().get("/api/me/devices")["devices"][0]["id"]
    if path.endswith("/tries"):
        real["game_id"] = reviewed_game(server, host)[0].state["game"]
    if path == "/api/daily":
        host.create_room(daily=host.get(path)["date"])
    operation, statuses = description[path][method], set()
    cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode)

    def check(case, *, real_ids, token):
        if real_ids:
            case.path_parameters = {k: real.get(k, v) for k, v in case.path_parameters.items()}
        case.headers.pop("Authorization", None)
        response = case.call(base_url=server.url, headers=host.headers if token else {})
        statuses.add(response.status_code)
        case.validate_response(response, checks=CHECKS)

    mostly = st.sampled_from([True, True, True, False])

    @seed(617)
    @settings(
        max_examples=EXAMPLES,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(cases, mostly, mostly)
    def explore(case, real_ids, token):
        check(case, real_ids=real_ids, token=token)

    explore()
    if body := _unguessable_body(host, path, real):
        ids = {name: value for name, value in real.items() if f"{{{name}}}" in path}
        check(operation.Case(path_parameters=ids, body=body), real_ids=True, token=True)
    if path != "/api/games/import":  # Random text is never a game.
        assert min(statuses) < 300, "Every request was refused before it reached the route's work."
