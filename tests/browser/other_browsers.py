"""Firefox and WebKit as Debian ships them. Playwright drives only its own builds, so Selenium does."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.browser.people import PATIENCE
from tests.harness import missing

# The page changes under the test's hands, so what fails for these reasons is tried again.
_NOT_YET = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementNotInteractableException,
    exceptions.ElementClickInterceptedException,
)
_ROLES = {
    "button": "button, summary, [role=button]",
    "link": "a[href]",
    "field": "input, textarea",
    "meter": "meter, [role=meter]",
    "status": "output, [role=status]",
}
# The shown element of that name, or else the first whose name begins so. An open dialog hides the rest.
_FIND = """const [selector, wanted] = arguments;
const nameOf = (each) => (each.getAttribute("aria-label") ?? (each.labels?.[0] ?? each).textContent)
  .replace(/\\s+/g, " ").trim();
const shown = [...(document.querySelector("dialog:modal") ?? document).querySelectorAll(selector)]
  .filter((each) => each.getClientRects().length && !each.closest("details:not([open]) > :not(summary)"));
return shown.find((each) => nameOf(each) === wanted) ?? shown.find((each) => nameOf(each).startsWith(wanted));
"""


def _program(name):
    return shutil.which(name) or missing(name)


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or _program("firefox")
    options.add_argument("-headless")
    options.set_preference("network.proxy.type", 0)
    with webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver"))) as driver:
        yield driver


@contextmanager
def _display():
    """WebKitGTK has no headless mode."""
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit():
    program = _program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    browsers = Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")
    options.binary_location = str(next(browsers, None) or missing("WebKit's MiniBrowser"))
    options.add_argument("--automation")
    with _display() as display:
        env = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        with webdriver.WebKitGTK(options, WebKitService(program, env=env)) as driver:
            yield driver


# A feature's styles arrive after its buttons and move them, and a button that replaced another is held.
_IS_SETTLED = """
    const styled = [...document.querySelectorAll("link[rel=stylesheet]")].every((link) => link.sheet);
    return styled && !arguments[0].matches("[aria-disabled=true]");
"""


class Window:
    """One person's screen. Things on it are found by their role and name."""

    def __init__(self, driver, origin, size):
        self._driver, self._origin = driver, origin
        driver.switch_to.new_window("window")
        driver.set_window_size(*size)
        self._handle = driver.current_window_handle

    def until(self, condition, what):
        self._driver.switch_to.window(self._handle)
        wait = WebDriverWait(self._driver, PATIENCE / 1000, 0.05, _NOT_YET)
        try:
            return wait.until(lambda driver: condition())
        except exceptions.TimeoutException:
            raise AssertionError(f"Never saw {what} in:\n{self._text()}") from None

    def _text(self):
        return self._driver.execute_script("return document.body?.innerText ?? ''")

    def _when(self, role, name, check, what=""):
        def holds():
            element = self._driver.execute_script(_FIND, _ROLES[role], name)
            return element and check(element)

        return self.until(holds, f"the {role} {name} {what}")

    def run(self, script):
        self._driver.switch_to.window(self._handle)
        return self._driver.execute_script(script)

    def open(self, link):
        self._driver.switch_to.window(self._handle)
        self._driver.get(self._origin + urlsplit(link).path)

    def sign_in(self, link):
        self.open(link)
        self.tap("Continue")
        self.is_live()

    def is_live(self):
        script = "return document.getElementById('live')?.textContent.trim()"
        self.until(lambda: self._driver.execute_script(script) == "Live", "Live")

    def tap(self, name, role="button"):
        def click(element):
            if not self._driver.execute_script(_IS_SETTLED, element):
                return False
            # In the middle, no bar of the page covers it.
            self._driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
            element.click()
            return True

        self._when(role, name, click)

    def type(self, name, keys):
        """As a person does: a click, then keys for whatever has the focus."""
        self.tap(name, "field")
        webdriver.ActionChains(self._driver).send_keys(keys).perform()

    def enter_dice(self, digits):
        self.has("button", "OK")
        for digit in digits:
            self.tap(digit)

    def shows(self, text):
        self.until(lambda: text.casefold() in self._text().casefold(), text)

    def has(self, role, name, **properties):
        def matches(element):
            return all(element.get_property(key) == value for key, value in properties.items())

        self._when(role, name, matches, properties)

    def result_has(self, text):
        self._when("status", "Result", lambda element: text in element.get_property("textContent"), text)
