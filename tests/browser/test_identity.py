"""A record that outlives its phone: the key, the list of devices, and erasing."""

import json

from playwright.sync_api import expect

from tests.support.browsing import assert_accessible
from tests.support.scripts import DEAL_1_WIN, host_game, play_script, sign_in

PHONE = {"size": (360, 640), "touch": True, "reduced_motion": "reduce"}
KEPT_ROOMS = "Object.keys(localStorage).filter((key) => key.startsWith('freecell/'))"


def press(scope, name):
    """A press right after a dialog opens or closes is ignored as the second of a double press."""
    scope.get_by_role("button", name=name, exact=True).press("Enter")


def test_a_key_made_after_three_wins_brings_a_record_back_until_it_is_erased(server, new_page):
    ann = server.player("Ann")
    host_game(ann, DEAL_1_WIN)
    host = host_game(ann, DEAL_1_WIN)
    host.play("deal", deal=1)
    phone = sign_in(new_page(**PHONE), ann)
    phone.goto("/games/")
    expect(phone.get_by_role("link", name="Make a key")).to_have_count(0)
    phone.goto(f"/r/{host.hello['room']['code']}/")
    play_script(host, DEAL_1_WIN)
    expect(phone.locator("#prompt")).to_contain_text("Keep your wins")

    phone.goto("/games/")
    phone.get_by_role("link", name="Make a key").click()
    press(phone, "Make a key")
    with phone.expect_download() as saved:
        press(phone, "Save as a file")
    key = phone.locator("#key").text_content()
    assert key in saved.value.path().read_text()
    assert_accessible(phone)

    laptop = new_page("/")
    laptop.get_by_role("button", name="Host a game").click()
    laptop.wait_for_url("**/r/*/")
    laptop.goto("/recover/")
    laptop.get_by_label("Recovery key").fill(key.lower())
    press(laptop, "Continue with these games")
    expect(laptop.locator("#name")).to_have_text("Ann")

    laptop.get_by_role("link", name="Key and devices").click()
    devices = laptop.locator(".devices > li")
    expect(devices).to_have_count(2)
    press(devices.last, "Sign out")
    press(laptop.get_by_role("dialog"), "Sign out")
    expect(devices).to_have_count(1)
    phone.goto("/games/")
    expect(phone.locator("#name")).not_to_have_text("Ann")

    press(laptop, "Erase my data")
    with laptop.expect_download() as exported:
        laptop.get_by_role("link", name="Download my games").press("Enter")
    assert len(json.loads(exported.value.path().read_text())["games"]) == 4
    laptop.evaluate("localStorage.setItem('freecell/someone/queue', '[]')")
    laptop.get_by_label("I understand").press("Space")
    press(laptop, "Erase everything")
    expect(laptop.get_by_role("heading", name="Your data has been erased.")).to_be_visible()
    assert laptop.evaluate(KEPT_ROOMS) == []
    laptop.goto("/games/")
    expect(laptop.locator("#name")).not_to_have_text("Ann")
