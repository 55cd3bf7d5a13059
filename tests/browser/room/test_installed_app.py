"""The site with its service worker, as on a phone's home screen."""

import io
import sys
from urllib.parse import urljoin

import pytest
from PIL import Image
from playwright.sync_api import expect

from games.rules.deal_tables import winnable_deals
from games.rules.registry import VARIANTS
from tests.browser.room.pages import (
    PHONE,
    HostedRoom,
    expect_status,
    kept_entries,
    new_tab,
    press,
    type_moves,
)
from tests.browser.table import expect_in
from tests.support.browsing import assert_accessible
from tests.support.waiting import wait_until

UPGRADED = """
from freecell_site import cli, static_files
static_files.files_in(static_files.ROOT)["dist/room.js"] += b";globalThis.upgraded = true"
del static_files.files_in(static_files.ROOT)["dist/room.js.br"]
cli.main()
"""

CACHED = """async () => {
  const names = (await caches.keys()).filter((name) => name.includes("/r/"));
  const lists = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return lists.flat().map(({ url }) => new URL(url).pathname);
}"""

KEPT_LANGUAGES = """(paths) => Promise.all(paths.map(async (path) =>
  (await caches.match(path, { ignoreVary: true })).headers.get("Content-Language")))"""

RENEW = "(keep) => navigator.serviceWorker.controller.postMessage({ keep })"


@pytest.fixture
def install(connection, allow_errors):
    """`install(room)` is the host's page, once the room is ready to open offline."""
    allow_errors("Failed to load resource", "ERR_")

    def install(room, **options):
        host = room.host_page(origin=connection.secure_url, service_workers="allow", **options)
        host.wait_for_function("() => navigator.serviceWorker.controller")
        wait_until(lambda: room.path in host.evaluate(CACHED) and kept_entries(host, "/deals"))
        # With a route in place, the browser's own cache cannot stand in for the worker's.
        host.context.route("**/nothing", lambda route: route.abort())
        return host

    return install


def expect_offline_page(page):
    expect(page.get_by_role("heading", name="No connection")).to_be_visible()


def test_the_manifest_makes_an_app_with_icons_of_the_sizes_that_it_claims(page, server):
    page.goto("/rules/")
    address = page.locator("link[rel=manifest]").get_attribute("href")
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    expect(page.locator("link[rel=manifest]")).to_have_attribute("crossorigin", "use-credentials")
    manifest = server.http.get(address).json()
    assert (manifest["start_url"], manifest["display"]) == ("/", "standalone")
    assert "maskable" in [icon.get("purpose") for icon in manifest["icons"]]
    apple = page.locator("link[rel=apple-touch-icon]").get_attribute("href")
    for icon in [*manifest["icons"], {"src": apple, "sizes": "180x180"}]:
        image = Image.open(io.BytesIO(server.http.get(urljoin(address, icon["src"])).content))
        assert f"{image.width}x{image.height}" == icon["sizes"]


def test_a_room_opens_reloads_and_deals_offline_and_all_is_saved_in_order(
    room, connection, install
):
    first = install(room, **PHONE)
    assert not [path for path in first.evaluate(CACHED) if "klondike" in path]
    type_moves(first, "1a 2b")
    room.expect_saved(3, first)
    first.goto("/rules/")
    connection.fail()

    host = new_tab(first, "/")
    first.close()
    expect(host.get_by_role("link", name="Continue playing")).to_be_visible()
    assert_accessible(host)
    host.get_by_role("link", name="Continue playing").click()
    expect_in(host, "9C", "b")
    type_moves(host, "z 3c")
    press(host, "New deal")
    host.get_by_label("Deal number").fill("617")
    press(host, "Deal")
    expect(host.locator("#deal")).to_have_text("FreeCell · Deal 617")
    type_moves(host, "1a 2b")
    host.reload()
    expect(host.locator("#moves")).to_have_text("2")
    type_moves(host, "z")
    expect_status(host, "Reconnecting · 6 unsaved")

    connection.mend()
    host.evaluate("dispatchEvent(new Event('online'))")
    room.expect_saved(9, host)
    games = room.ann.get(f"/api/rooms/{room.code}/games")["games"]
    logs = [room.ann.get(f"/api/games/{game['id']}/events")["events"] for game in games]
    assert [game["deal"] for game in games] == [617, 1]
    assert [[event["kind"] for event in log] for log in logs] == [
        ["deal", "move", "move", "undo"],
        ["deal", "move", "move", "undo", "move"],
    ]


@pytest.mark.parametrize("variant", ["klondike3", "spider2", "pyramid"])
def test_every_game_deals_a_winnable_deal_offline(server, new_page, connection, install, variant):
    room = HostedRoom(server, new_page, variant=variant, deal=1_000_001)
    host = install(room)
    connection.fail()
    host.reload()
    press(host, "New deal", "Deal")
    expect(host.locator("#deal")).not_to_contain_text("1000001")
    shown = host.locator("#deal").text_content()

    connection.mend()
    host.evaluate("dispatchEvent(new Event('online'))")
    room.expect_seq(2)
    assert shown == f"{VARIANTS[variant].title} · Deal {room.state['deal']}"
    assert room.state["deal"] in winnable_deals(variant)


def test_a_restart_and_a_hanging_network_count_as_offline_in_the_readers_language(
    room, connection, install
):
    host = install(room, locale="de")
    for outage in 502, 503, 504, "hanging":
        connection.fail(outage)
        host.reload()
        expect_in(host, "6S", "1")
    assert host.evaluate("freecellCatalog.language") == "de"

    connection.fail(503)
    host.goto("/games/")
    expect(host.locator("#retry")).to_be_visible()
    connection.mend()
    expect(host.locator("#name")).to_have_text("Ann")


def test_whatever_a_proxy_answers_for_a_computer_that_is_off_the_room_stays(
    room, connection, install
):
    host = install(room)
    for status in 521, 530, 404, 403, 200:
        connection.fail(status)
        host.evaluate(RENEW, room.path)
        host.reload()
        expect_in(host, "6S", "1")
    # A proxy that asks for a click first must still be seen, or nobody could get past it.
    host.goto("/")
    expect(host.locator("body")).to_have_text("Away")
    connection.fail(404)
    host.reload()
    host.get_by_role("link", name="Continue playing").click()
    expect_in(host, "6S", "1")
    type_moves(host, "1a")
    expect_in(host, "6S", "a")
    connection.mend()
    host.evaluate("dispatchEvent(new Event('online'))")
    room.expect_saved(2, host)


def test_a_kept_page_saves_its_moves_and_gives_way_to_an_upgrade(
    room, connection, install, start_server
):
    host = install(room)
    connection.fail(502)
    connection.server_port = start_server(
        data_dir=room.server.data_dir, env=room.server.env, program=(sys.executable, "-c", UPGRADED)
    ).port
    host.reload()
    type_moves(host, "1a")
    expect_in(host, "6S", "a")
    old = {path for path in host.evaluate(CACHED) if path != room.path}

    connection.mend()
    host.evaluate("dispatchEvent(new Event('online'))")
    host.wait_for_function("() => globalThis.upgraded")
    room.expect_seq(2)
    wait_until(lambda: not old & set(host.evaluate(CACHED)))

    connection.fail()
    host.reload()
    expect_in(host, "6S", "a")
    assert host.evaluate("globalThis.upgraded")


def test_the_next_player_in_this_browser_finds_nothing_of_the_last(room, connection, install):
    host = install(room)
    link = room.server.player("Bo").call("POST", "/api/me/links")["url"]
    # An installed app has no address bar.
    host.goto("/")
    host.get_by_label("Room code or link").fill(link)
    host.keyboard.press("Enter")
    press(host, "Continue without it")
    expect(host.locator("#name")).to_have_text("Bo")
    wait_until(lambda: not host.evaluate(CACHED) and not kept_entries(host, ""))

    connection.fail()
    host.goto(room.path)
    expect_offline_page(host)
    assert "Ann" not in host.content()


def test_a_device_that_is_signed_out_stops_keeping_the_room(room, install):
    host = install(room)
    [device] = room.ann.get("/api/me/devices")["devices"]
    room.ann.call("DELETE", f"/api/me/devices/{device['id']}")
    wait_until(lambda: not host.evaluate(CACHED) and not kept_entries(host, room.code))


def test_kept_pages_follow_a_language_chosen_anywhere_and_offline_say_why_it_stays(
    room, connection, install
):
    host = install(room)
    host.goto("/rules/")
    host.get_by_label("Language").select_option("Deutsch")
    expect(host.locator("html")).to_have_attribute("lang", "de")
    wait_until(lambda: host.evaluate(KEPT_LANGUAGES, [room.path, "/offline/"]) == ["de", "de"])

    connection.fail()
    for path in (room.path, "/games/"):
        host.goto(path)
        expect(host.locator("html")).to_have_attribute("lang", "de")
    host.get_by_label("Sprache").select_option("English")
    expect(host.locator("#toasts")).to_contain_text("Die Sprache lässt sich nur ändern")
    expect(host.get_by_label("Sprache")).to_have_value("de")
