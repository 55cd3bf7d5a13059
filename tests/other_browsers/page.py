"""One person's window, driven by Selenium."""

from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By

from tests.browser.room.pages import TWO_FRAMES
from tests.support.waiting import wait_until

NOTE_ERRORS = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));"""

FIND_SHOWN = """const [selector, text] = arguments;
return [...document.querySelectorAll(selector)].find((one) => one.getClientRects().length &&
  getComputedStyle(one).visibility === "visible" && one.textContent.includes(text));"""


class Page:
    def __init__(self, browser, url, size=(1200, 800)):
        self._browser = browser
        browser.switch_to.new_window("window")
        self._window = browser.current_window_handle
        browser.set_window_size(*size)
        self.go(url)

    @property
    def browser(self):
        """The browser, turned to this person's window."""
        if self._browser.current_window_handle != self._window:
            self._browser.switch_to.window(self._window)
        return self._browser

    def go(self, url):
        self.browser.get(url)
        self.note_errors()

    def note_errors(self):
        self.browser.execute_script(NOTE_ERRORS)

    @property
    def errors(self):
        """What the page has thrown since `note_errors`."""
        return self.browser.execute_script("return window.errors")

    def find(self, selector, text=""):
        """Waits for such an element to show."""
        browser = self.browser
        return wait_until(
            lambda: browser.execute_script(FIND_SHOWN, selector, text), f"{selector} {text}"
        )

    def card(self, name, pile):
        return self.find(f'[data-card="{name}"][data-pile="{pile}"]')

    def wait_for_panel(self):
        """It opens a moment after the first watcher has come, and the cards then move aside."""
        self.find("#lines")
        self.browser.execute_script(f"return {TWO_FRAMES}")

    def drag(self, card, to):
        slot = self.browser.find_element(By.CSS_SELECTOR, f'[data-slot="{to}"]')
        chain = ActionChains(self.browser, duration=50)
        chain.click_and_hold(card).move_by_offset(0, -20).move_to_element(slot).release().perform()

    def expect_painted(self, driver, element, colour, share):
        """At least this share of the element's place on the screen comes to have this colour."""

        def painted():
            x, y, width, height = (element.rect[key] for key in ("x", "y", "width", "height"))
            picture = driver.photograph(self.browser).crop((x, y, x + width, y + height))
            area = picture.width * picture.height
            close = [
                count
                for count, seen in picture.getcolors(area)
                if all(abs(a - b) <= 8 for a, b in zip(seen, colour, strict=True))
            ]
            return sum(close) >= share * area

        wait_until(painted, f"{share:.0%} of {colour}")
