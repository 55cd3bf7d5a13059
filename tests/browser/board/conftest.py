import json

import pytest
from playwright.sync_api import expect

OPEN_ROOM = """async (body) => {
    const { request } = await import("/static/src/net/api.js");
    return (await request("POST", "/api/rooms", body)).code;
}"""


@pytest.fixture
def host(new_page, lan_url):
    """`host(1)` or `host(board)` is a page in a room of its own, on plain HTTP."""

    def host(start, preferences=None, **options):
        page = new_page(f"{lan_url}/rules/", **{"reduced_motion": "reduce"} | options)
        if preferences:
            store = "(text) => localStorage.setItem('freecell.preferences', text)"
            page.evaluate(store, json.dumps(preferences))
        body = {"deal": start} if isinstance(start, int) else {"board": start.to_data()}
        page.goto(f"{lan_url}/r/{page.evaluate(OPEN_ROOM, body)}/")
        expect(page.locator("#status")).to_have_text("Live")
        return page

    return host
