import pytest

from tests.support.server import freecell


@pytest.fixture(scope="module")
def places(shared_server):
    room = shared_server.player().create_room()
    return {"code": room["code"], "game": room["state"]["game"]}


@pytest.mark.parametrize(
    "path", ["/", "/r/{code}/", "/g/{game}/", "/games/", "/import/", "/admin/login/", "/nowhere/"]
)
def test_a_page_runs_only_our_scripts_and_cannot_be_framed(server, places, path):
    headers = server.http.get(path.format(**places)).headers
    policy = set(headers["content-security-policy"].split("; "))
    assert {"default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"} <= policy
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["x-frame-options"] == "DENY"


@pytest.mark.parametrize("path", ["/r/{code}/overlay/", "/g/{game}/embed/"])
def test_the_overlay_and_the_embed_can_be_framed(server, places, path):
    headers = server.http.get(path.format(**places)).headers
    assert "script-src 'self'" in headers["content-security-policy"]
    assert "frame-ancestors" not in headers["content-security-policy"]
    assert "x-frame-options" not in headers


@pytest.mark.parametrize("path", ["/", "/nowhere/", "/healthz", "/api/me", "/static/gone.js"])
def test_every_answer_says_that_it_is_ours(server, path):
    assert server.http.get(path).headers["freecell-live"] == "1"


def test_pages_and_json_are_compressed_and_pictures_are_not(server, places):
    def encoding(path):
        return server.http.get(path).raise_for_status().headers.get("content-encoding")

    assert encoding("/rules/") == encoding("/api/openapi.json") == "gzip"
    assert encoding(f"/g/{places['game']}/board.png") is None


def test_the_deployment_check_is_clean_with_an_https_public_url(tmp_path):
    env = {"FREECELL_PUBLIC_URL": "https://cards.test"}
    result = freecell("check", "--deploy", "--fail-level=WARNING", data_dir=tmp_path, env=env)
    assert result.returncode == 0, result.stderr


def test_metrics_need_the_operators_token(client, settings):
    def status(token):
        return client.get("/metrics", headers={"Authorization": f"Bearer {token}"}).status_code

    assert status("") == 404
    settings.FREECELL_METRICS_TOKEN = "scrape"
    assert (status(""), status("guess"), status("scrape")) == (403, 403, 200)


def test_health_answers_at_a_private_address_that_pages_refuse(client, db, settings):
    settings.ALLOWED_HOSTS, settings.FREECELL_PUBLIC_URL = ["cards.test"], "https://cards.test"
    assert client.get("/healthz", headers={"Host": "10.0.0.7:8000"}).status_code == 200
    assert client.get("/", headers={"Host": "10.0.0.7:8000"}, secure=True).status_code == 400
