"""A room behind a proxy that loses the port of its address."""

from playwright.sync_api import expect

from tests.browser.room.pages import PHONE, press
from tests.support.nginx import Nginx


def test_a_host_whom_the_proxy_makes_a_watcher_is_told_which_setting_is_missing(room, tmp_path):
    nginx = Nginx(tmp_path)
    nginx.upstream = room.server.port
    with nginx:
        host = room.host_page(origin=nginx.url, ignore_https_errors=True, **PHONE)
        dialog = host.get_by_role("dialog", name="You can only watch from this address")
        expect(dialog).to_contain_text(f"The page is at {nginx.url}")
        expect(dialog).to_contain_text("FREECELL_PUBLIC_URL is not set")
        assert dialog.evaluate("(dialog) => dialog.scrollWidth <= dialog.clientWidth")
        assert host.locator(".toast").all_inner_texts() == []
        press(host, "Close")
        host.close()
