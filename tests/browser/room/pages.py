"""A room, and the browsers in it."""

import re

from playwright.sync_api import expect

from games.identity.credentials import COOKIE
from games.rules import Board
from tests.browser.table import shown_board
from tests.support.browsing import LAN_HOST
from tests.support.waiting import wait_until

CONNECTED = re.compile("live|host away")
PHONE = {"size": (360, 640), "touch": True}

HOSTILE = "<img src=x onerror=f()>\"'&lt;"
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
HAS_LATER_PART = """() =>
  performance.getEntriesByType("resource").some(({ name }) => name.includes("room-later.js"))"""


class HostedRoom:
    """Ann's room. Pages open on the LAN name, where a browser withholds its secure features."""

    def __init__(self, server, new_page, **options):
        self.server = server
        self.ann = server.player("Ann")
        self.code = self.ann.create_room(**options)["code"]
        self.path = f"/r/{self.code}/"
        self._new_page = new_page

    def page(self, player=None, *, origin=None, live=True, path=None, **options):
        origin = origin or f"http://{LAN_HOST}:{self.server.port}"
        page = self._new_page(**{"base_url": origin, "reduced_motion": "reduce"} | options)
        if player:
            page.context.add_cookies([{"name": COOKIE, "value": player.token, "url": origin}])
        page.goto(path or self.path)
        if live:
            expect(page.locator("#status")).to_have_attribute("data-status", CONNECTED)
            # A test may cut the network next.
            page.wait_for_function(HAS_LATER_PART)
        return page

    def host_page(self, **options):
        return self.page(self.ann, **options)

    def watcher_page(self, name=None, **options):
        return self.page(name and self.server.player(name), **options)

    def host_socket(self):
        return self.ann.join(self.code)

    def watcher_socket(self, name):
        return self.server.player(name).join(self.code)

    def change(self, **settings):
        self.ann.call("PATCH", f"/api/rooms/{self.code}", settings)

    @property
    def state(self):
        return self.ann.get(f"/api/rooms/{self.code}")["state"]

    def expect_seq(self, seq):
        wait_until(lambda: self.state["seq"] == seq)

    def expect_saved(self, seq, *pages):
        """The server comes to rest at `seq`, and each page shows its board."""
        wait_until(lambda: self.state["seq"] >= seq)
        state = self.state
        assert state["seq"] == seq
        for page in pages:
            wait_until(lambda page=page: shown_board(page) == Board.from_data(state["board"]))


def new_tab(page, path):
    tab = page.context.new_page()
    tab.goto(path)
    return tab


def kept_entries(page, part):
    """The names in localStorage, with `part` in them, of what is kept for a player."""
    names = page.evaluate("Object.keys(localStorage)")
    return [name for name in names if name.startswith("freecell/") and part in name]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, *names):
    for name in names:
        button(page, name).click()


def preview(page):
    page.locator("#offers").get_by_role("button", name="Preview").first.click()


def type_moves(page, moves):
    """`type_moves(page, "1a 2b")`, by keyboard."""
    page.keyboard.type(moves.replace(" ", ""))


def say(page, text):
    page.get_by_label("Chat message").fill(text)
    page.get_by_label("Chat message").press("Enter")


def chat_lines(page):
    return page.get_by_role("log", name="Chat").locator("p")


def expect_status(page, text):
    expect(page.locator("#status")).to_have_text(text)


def wait_for_panel(host):
    """It opens a moment after the first watcher has come, and the cards then move to make room."""
    expect(host.get_by_role("log", name="Chat")).to_be_visible()
    host.evaluate(TWO_FRAMES)


def set_visible(page, visible):
    """A headless page is always visible, so this tells it otherwise."""
    page.evaluate(
        """(visible) => {
            Object.defineProperty(document, "hidden", { value: !visible, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        visible,
    )


def nearly_won():
    """A board that `1a` finishes."""
    return {
        "columns": [["QS", "KS"], ["KH"], ["KD"], ["KC"], [], [], [], []],
        "cells": [None] * 4,
        "foundations": {"C": 12, "D": 12, "H": 12, "S": 11},
    }
