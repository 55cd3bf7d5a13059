"""Locking a room, slowing its chat and reporting, on a phone."""

import re

from playwright.sync_api import expect

from tests.browser.room.pages import PHONE


def test_a_host_locks_and_slows_the_room_and_a_guest_comes_back_waits_and_reports(room):
    host, guest = room.host_page(**PHONE), room.watcher_page(**PHONE)
    host.locator("#menu").click()
    host.get_by_role("button", name="Room settings").press("Enter")
    host.get_by_label("Slow chat").select_option("60")
    host.get_by_label("Lock the room").check()
    host.get_by_role("button", name="Save").click()
    expect(host.get_by_role("dialog")).to_have_count(0)
    room.host_socket().command("chat", text="Welcome")

    guest.reload()
    guest.locator("#panel").click()
    expect(guest.locator("#slow-note")).to_contain_text("once in 60 s")
    guest.locator("#words").fill("Hello")
    guest.locator("#words").press("Enter")
    expect(guest.locator("#slow-note")).to_have_text(re.compile(r"write again in \d+ s"))
    expect(guest.get_by_role("button", name="Report this line")).to_have_count(0)
    guest.locator("#lines").press("ArrowUp")
    guest.keyboard.press("ArrowUp")
    guest.get_by_role("button", name="Report this line").press("Enter")
    guest.get_by_role("button", name="Report", exact=True).press("Enter")
    expect(guest.locator("#toasts")).to_contain_text("Reported")

    room.change(locked=False, public=True, title="A rather rude title")
    guest.goto("/")
    tile = guest.locator(".tile", has=guest.locator(f'a[href="{room.path}"]'))
    tile.get_by_role("button", name="Report this room").click()
    guest.get_by_role("button", name="Report", exact=True).press("Enter")
    expect(guest.locator("#toasts")).to_contain_text("Reported")
    room.change(public=False)
