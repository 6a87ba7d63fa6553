# Generated from spec/tools/75-browser-tests.nw; edit that file, not this one.
"""A browser, and what every test does with one."""

import contextlib
import json
import os
import pathlib
import shutil
import unittest

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

FOLDER = pathlib.Path("site/html").resolve()
SITE = FOLDER.as_uri()


def close(browser):
    """Quitting kills only Debian's wrapper script. A browser that is told to close may not reply."""
    with contextlib.suppress(WebDriverException):
        browser.execute_cdp_cmd("Browser.close", {})


class Reader(unittest.TestCase):
    arguments = ("--disable-gpu", "--enable-unsafe-swiftshader")
    pixel_ratio = 1

    @classmethod
    def setUpClass(cls):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium-headless-shell")
        for argument in (*cls.arguments, "--disable-dev-shm-usage", "--disable-background-networking",
                         "--disable-features=BackForwardCache,RenderDocument"):
            options.add_argument(argument)
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        cls.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        cls.addClassCleanup(cls.browser.quit)
        cls.addClassCleanup(close, cls.browser)

    def tearDown(self):
        messages = [entry["message"] for entry in self.browser.get_log("browser")]
        self.assertEqual([text for text in messages if "GPU stall due to ReadPixels" not in text], [])

    def resize(self, width):
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": 700, "deviceScaleFactor": self.pixel_ratio, "mobile": False})

    def js(self, expression, *arguments):
        return self.browser.execute_script(f"return {expression}", *arguments)

    def wait(self, condition):
        return WebDriverWait(self.browser, 60, 0.1).until(lambda _: condition())

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def one(self, selector):
        return self.wait(lambda: self.all(selector))[0]

    def each(self, selector, member="textContent"):
        return self.js("[...document.querySelectorAll(arguments[0])].map((e) => e[arguments[1]])",
                       selector, member)

    def press(self, *keys):
        """Types as a keyboard does; an element's own send_keys would scroll to it first."""
        webdriver.ActionChains(self.browser, duration=0).send_keys(*keys).perform()

    def is_too_wide(self):
        return self.js("document.documentElement.scrollWidth > document.documentElement.clientWidth")

    @contextlib.contextmanager
    def before_each_page(self, script):
        added = self.browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": script})
        try:
            yield
        finally:
            self.browser.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", added)

    def styled(self, rules):
        return self.before_each_page("document.adoptedStyleSheets = [new CSSStyleSheet()];"
                                     f"document.adoptedStyleSheets[0].replaceSync({json.dumps(rules)})")
