import json

import pytest
from playwright.sync_api import expect

from games.identity.credentials import COOKIE


@pytest.fixture
def host(new_page, server, lan_url):
    """`host(1)` or `host(board)` is a page in a room of its own, on plain HTTP."""

    def host(start, preferences=None, **options):
        player = server.player("Host")
        if isinstance(start, int):
            layout = {"deal": start}
        else:
            layout = {"board": start.to_data(), "variant": start.variant}
        room = player.create_room(**layout)
        if preferences:
            stored = [{"name": "freecell.preferences", "value": json.dumps(preferences)}]
            options["storage_state"] = {"origins": [{"origin": lan_url, "localStorage": stored}]}
        page = new_page(**{"reduced_motion": "reduce"} | options)
        page.context.add_cookies([{"name": COOKIE, "value": player.token, "url": lan_url}])
        page.goto(f"{lan_url}/r/{room['code']}/")
        expect(page.locator("#status")).to_have_text("Live")
        return page

    return host
