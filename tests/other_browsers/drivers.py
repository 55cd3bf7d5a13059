"""WebDriver servers. The tests start them, so Selenium never looks for one to download."""

import io
import os
import socket
from contextlib import suppress
from pathlib import Path

import psutil
from PIL import Image
from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.support.processes import Service
from tests.support.programs import missing, require
from tests.support.waiting import PATIENCE

FIREFOX = Path(os.environ.get("TEST_FIREFOX", "/opt/firefox115"))
WIDTH, HEIGHT = 1280, 1024


class Driver(Service):
    """Subclasses give `launch()`, which calls `spawn`, `options()` and `photograph(browser)`."""

    def is_ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def open_browser(self):
        url = f"http://127.0.0.1:{self.port}"
        config = ClientConfig(url, timeout=PATIENCE, proxy=Proxy({"proxyType": ProxyType.DIRECT}))
        return webdriver.Remote(RemoteConnection(client_config=config), options=self.options())


class Firefox(Driver):
    def launch(self):
        driver = FIREFOX / "bin/geckodriver"
        if not driver.exists():
            missing(
                "Firefox 115",
                f"micromamba create -p {FIREFOX} -c conda-forge firefox=115 geckodriver",
            )
        self.spawn([driver, "--port", self.port, "--websocket-port", 0])

    def options(self):
        options = webdriver.FirefoxOptions()
        options.binary_location = str(FIREFOX / "bin/FirefoxApp/firefox")
        options.browser_version = "115"
        options.add_argument("--headless")
        return options

    def photograph(self, browser):
        return Image.open(io.BytesIO(browser.get_screenshot_as_png())).convert("RGB")


class WebKit(Driver):
    def launch(self):
        driver = require("WebKitWebDriver", package="webkit2gtk-driver")
        screen = [require("xvfb-run", package="xvfb xauth"), "--auto-servernum"]
        screen.append(f"--server-args=-screen 0 {WIDTH}x{HEIGHT}x24 -nolisten tcp -fbdir .")
        self.spawn([*screen, driver, f"--port={self.port}"])

    def options(self):
        return webdriver.WebKitGTKOptions()

    def photograph(self, browser):
        """The newest window's page, read off the screen: the driver's own can hang or be black."""
        pixels = (self.folder / "Xvfb_screen0").read_bytes()[-WIDTH * HEIGHT * 4 :]
        screen = Image.frombytes("RGB", (WIDTH, HEIGHT), pixels, "raw", "BGRX")
        page = "return [0, outerHeight - innerHeight, innerWidth, outerHeight]"
        return screen.crop(browser.execute_script(page))

    def close(self):
        # xvfb-run clears away its screen's lock only if the driver under it ends first.
        for process in self.family():
            with suppress(psutil.NoSuchProcess):
                if process.name() == "WebKitWebDriver":
                    process.terminate()
                    self.process.wait(PATIENCE)
        super().close()
