"""Inviting people, and the overlay."""

import io
import os
import re
import signal
from contextlib import closing

import pytest
from PIL import Image
from playwright.sync_api import expect

from games.rules import deal
from tests.browser.room.pages import HostedRoom, button, press
from tests.browser.table import drag, expect_in, shown_board
from tests.support import cloudflared
from tests.support.browsing import assert_accessible
from tests.support.processes import ROOT
from tests.support.waiting import wait_until


def test_the_link_can_be_copied_on_plain_http(room, lan_url):
    host = room.host_page()
    assert host.evaluate("navigator.clipboard") is None
    press(host, "Invite", "Copy link")
    host.wait_for_function("() => document.querySelector('dialog img').naturalWidth > 0")
    expect(button(host, "Share")).to_have_count(0)
    press(host, "Close", "Chat and moves")
    host.get_by_label("Chat message").press("ControlOrMeta+v")
    expect(host.get_by_label("Chat message")).to_have_value(lan_url + room.path)


def test_the_share_sheet_gets_the_link_where_there_is_one(room, lan_url):
    watcher = room.watcher_page()
    watcher.evaluate("() => { navigator.share = async (data) => { window.shared = data; }; }")
    press(watcher, "Invite", "Share")
    assert watcher.evaluate("shared.url") == lan_url + room.path


def test_a_host_on_localhost_is_told_that_the_link_is_of_no_use_to_friends(room):
    host = room.host_page(origin=room.server.url)
    press(host, "Invite")
    expect(host.get_by_role("dialog")).to_contain_text("works only on this computer")
    expect(host.get_by_role("dialog")).to_contain_text(re.compile("SHARE=1.*--share.*--host 0"))


def test_invite_follows_a_tunnel_that_opens_and_closes_after_the_page_has_loaded(
    start_server, new_page, tmp_path
):
    stand_in = cloudflared.StandIn(tmp_path)
    server = start_server(args=["--share"], env=stand_in.env)
    room = HostedRoom(server, new_page)
    host = room.host_page(origin=server.url)
    stand_in.connect()
    wait_until(lambda: cloudflared.URL in server.logs)
    link = cloudflared.URL + room.path

    press(host, "Invite")
    expect(host.get_by_label("Link", exact=True)).to_have_value(link)
    expect(host.get_by_label("Overlay address")).to_have_value(re.compile(f"^{link}overlay/"))
    host.wait_for_function("() => document.querySelector('dialog img').naturalWidth > 0")
    press(host, "Close")

    os.kill(stand_in.pid, signal.SIGKILL)
    wait_until(lambda: "No longer shared" in server.logs)
    press(host, "Invite")
    expect(host.get_by_role("dialog")).to_contain_text("works only on this computer")


def test_the_overlay_is_transparent_and_live_and_cannot_act_as_the_host(room):
    overlay = room.host_page(path=f"{room.path}overlay/", live=False, color_scheme="dark")
    expect_in(overlay, "6S", "1")
    drag(overlay, "6S", "a")
    assert shown_board(overlay) == deal(1)
    picture = Image.open(io.BytesIO(overlay.screenshot(omit_background=True)))
    assert picture.getpixel((2, picture.height - 2))[3] == 0
    assert_accessible(overlay)

    room.host_socket().move("9C", "b")
    expect_in(overlay, "9C", "b")
    assert room.state["seq"] == 2


@pytest.mark.parametrize("system", ["light", "dark"])
def test_a_framed_overlay_is_transparent(room, lan_url, tmp_path, launch, system):
    documented = re.search("<iframe.*</iframe>", (ROOT / "docs/rooms.md").read_text(), re.DOTALL)[0]
    documented = documented.replace("https://cards.example/r/CODE/", lan_url + room.path)
    bare = f'<iframe src="{lan_url}{room.path}overlay/" width=960 height=720></iframe>'
    cases = [(documented, "normal"), (documented, "dark"), (bare, "light"), (bare, "dark")]
    cases.append((bare, "normal" if system == "light" else "light dark"))
    scene = tmp_path / "scene.html"
    # An emulated preference would override the one that a frame gets from its page.
    flag = f"--blink-settings=preferredColorScheme={int(system == 'light')}"
    with closing(launch(flag)) as browser:
        page = browser.new_page(color_scheme="null")
        for frame, scheme in cases:
            scene.write_text(f'<html style="color-scheme: {scheme}; background: #f0f">{frame}')
            page.goto(scene.as_uri())
            assert page.evaluate(f"matchMedia('(prefers-color-scheme: {system})').matches")
            expect(page.frame_locator("iframe").locator("[data-card]")).to_have_count(52)
            picture = Image.open(io.BytesIO(page.locator("iframe").screenshot())).convert("RGB")
            assert picture.getpixel((5, picture.height - 5)) == (255, 0, 255), (frame, scheme)


def test_another_page_can_frame_the_overlay_but_not_the_room(
    room, page, lan_url, tmp_path, allow_errors
):
    allow_errors("frame-ancestors")
    url = lan_url + room.path
    scene = tmp_path / "scene.html"
    scene.write_text(f'<iframe id=a src="{url}overlay/"></iframe><iframe id=b src="{url}">')
    page.goto(scene.as_uri())
    expect(page.frame_locator("#a").locator("[data-card]")).to_have_count(52)
    expect(page.frame_locator("#b").locator("[data-card]")).to_have_count(0)


def test_a_double_click_opens_one_dialog(room):
    host = room.host_page()
    host.locator("#invite").dblclick()
    expect(host.get_by_role("dialog")).to_be_visible()
    assert host.locator("dialog").count() == 1
