"""Sound and the wake lock under Safari's rule: each starts only while a gesture is handled."""

from playwright.sync_api import expect

from tests.browser.table import expect_in
from tests.support.scripts import host_game, play_script

SAFARIS_RULE = """
localStorage.setItem("freecell.preferences", '{"sound": true}');
Object.assign(window, { sounds: 0, locks: [] });
const inGesture = () => ["click", "touchend", "keydown"].includes(window.event?.type);

let started = false;
AudioContext.prototype.resume = () => {
    started ||= inGesture();
    return started ? Promise.resolve() : new Promise(() => {});
};
AudioBufferSourceNode.prototype.start = () => sounds++;

navigator.wakeLock.request = async () => {
    if (!inGesture()) throw new DOMException("", "NotAllowedError");
    locks.push(new EventTarget());
    return locks.at(-1);
};
"""


def test_one_tap_lets_a_watcher_hear_moves_and_keeps_the_screen_on(server, new_page):
    host = host_game(server.player())
    page = new_page(size=(360, 640), touch=True)
    page.add_init_script(SAFARIS_RULE)
    page.goto(f"/r/{host.hello['room']['code']}/")
    expect(page.locator("#status")).to_have_text("Live")
    play_script(host, "6Sa")
    expect_in(page, "6S", "a")
    assert page.evaluate("() => [sounds, locks.length]") == [0, 0]

    for _ in range(2):
        page.locator("#title").tap()
    play_script(host, "9Cb")
    page.wait_for_function("() => sounds > 0")
    assert page.evaluate("() => locks.length") == 1

    page.evaluate("() => locks[0].dispatchEvent(new Event('release'))")
    page.locator("#title").tap()
    page.wait_for_function("() => locks.length === 2")
