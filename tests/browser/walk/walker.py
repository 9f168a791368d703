"""Somebody at a browser who taps and types at random, and remembers what came of it."""

import difflib
import time
from pathlib import Path
from urllib.parse import urlsplit

from tests.browser.people import PATIENCE, wait_until_live
from tests.walk.actions import TYPED_WORD, name_of

PROBE = Path(__file__).with_name("probe.js")
DOUBLE_CLICK_GAP = 0.08
# Any quicker, and two taps on one spot are a double tap.
DELIBERATE_GAP = 0.32
OUT_OF_REACH = "out of reach"
_DESCRIBE = """(field) => ({
    kind: field.type, name: field.name, value: field.value, options: field.options?.length,
    numeric: field.matches('[inputmode=numeric], .number'), shown: field.checkVisibility(),
})"""


class Walker:
    def __init__(self, name, page, chooser):
        self.name, self.page, self.chooser = name, page, chooser
        self.reports, self.typed, self.online = [], set(), True
        self.home = page.url
        self._last_tap = 0
        page.context.expose_function("report", lambda report: self.reports.append(report))
        page.context.add_init_script(path=PROBE)
        page.on("dialog", lambda question: question.accept())
        self._input = page.context.new_cdp_session(page)
        self._touch = page.evaluate("navigator.maxTouchPoints > 0")
        self.visit(self.home)

    def visit(self, address):
        self.page.goto(address)
        wait_until_live(self.page)

    def connect(self, online):
        self.online = online
        self.page.context.set_offline(not online)

    def lose_next_reply(self):
        self.page.evaluate("walk.repliesToLose = 1")

    def events(self, *names):
        return [report for report in self.reports if report["event"] in names]

    def _press(self, point, count, when):
        """The events carry their own times, so that a slow machine cannot pull a double click apart."""
        if self._touch:
            for kind, points in (("touchStart", [point]), ("touchEnd", [])):
                event = {"type": kind, "touchPoints": points, "timestamp": when}
                self._input.send("Input.dispatchTouchEvent", event)
        else:
            for kind in ("mousePressed", "mouseReleased"):
                event = point | {"type": kind, "button": "left", "clickCount": count, "timestamp": when}
                self._input.send("Input.dispatchMouseEvent", event)

    def tap(self, element, twice=False):
        """Whether it could be reached."""
        if self._touch:
            time.sleep(max(0, self._last_tap + DELIBERATE_GAP - time.time()))
        if not (point := element.evaluate("walk.pointOn")):
            return False
        now = time.time()
        self._press(point, 1, now)
        if twice:
            time.sleep(DOUBLE_CLICK_GAP)
            self._press(point, 2, now + DOUBLE_CLICK_GAP)
        self._last_tap = time.time()
        self.page.evaluate("walk.quiet()")
        return True

    def _bring_into_view(self, control):
        for _ in range(4):
            way = control.evaluate_handle("walk.wayTo").as_element()
            if not way or not self.tap(way):
                break

    def _fill(self, field, address, must_change):
        """Returns what was typed."""
        about = field.evaluate(_DESCRIBE)
        if not about["shown"]:
            return ""
        if about["kind"] in ("checkbox", "radio"):
            if must_change or self.chooser.random() < 0.2:
                self.tap(field, twice=self.chooser.random() < 0.3)
        elif about["options"]:
            field.select_option(index=self.chooser.randrange(about["options"]), force=True)
        else:
            text = self.chooser.text(address, about["name"], about["value"], about["numeric"], must_change)
            if text == about["value"]:
                return ""
            field.fill(text, force=True)
            if must_change:
                field.press("Tab")
            return text
        return ""

    def _use(self, control, address):
        """Returns how it went, for the log."""
        self._bring_into_view(control)
        if not control.evaluate("walk.pointOn"):
            return OUT_OF_REACH
        is_button, is_main = control.evaluate(
            "(control) => ['button', 'button:not([name], [hx-post])'].map((kind) => control.matches(kind))"
        )
        fields = control.evaluate_handle("walk.fieldsOf").get_properties().values()
        before = len(self.events("posted"))
        typed = [self._fill(field.as_element(), address, not is_button) for field in fields]
        twice = is_button and self.chooser.random() < 0.4
        if is_button and not self.tap(control, twice):
            return OUT_OF_REACH
        if is_button and control.evaluate("(control) => control.matches('.armed > .throw')"):
            self.tap(self.page.query_selector(".armed [data-sets]"))
        self.page.evaluate("walk.quiet()")
        posted = self.events("posted")[before:]
        assert len(posted) <= 1, f"One tap by {self.name} sent {posted}"
        # A form's other buttons, such as "Delete", have no use for its text.
        if not is_button or (posted and is_main):
            self.typed.update(TYPED_WORD.findall(" ".join(typed)))
        return f"{'twice' if twice else 'once'}, {len(posted)} sent"

    def step(self):
        """Goes on through whatever a tap opens, until something is sent."""
        self.answer_questions()
        if not self.page.query_selector("#confirm"):
            self.close_dialogs()
        within = ""
        for _ in range(4):
            offers = self.page.evaluate("walk.offers", within)
            if (place := self.chooser.offer(offers)) is None:
                return
            name = name_of(offers[place])
            control = self.page.evaluate_handle("(place) => walk.offered[place]", place).as_element()
            outcome = self._use(control, offers[place])
            print(self.name, name, outcome, "" if self.online else "offline")
            if outcome == OUT_OF_REACH:
                continue
            if not (self.online and name.startswith("part:")):
                return
            within = name.removeprefix("part:")

    def answer_questions(self):
        deadline = time.monotonic() + PATIENCE / 1000
        while question := self.page.evaluate("walk.question()"):
            assert time.monotonic() < deadline, f"{self.name} is asked {question} for ever"
            dialog = self.page.query_selector_all("dialog[open]")[-1]
            if question != "dice":
                self.tap(dialog.query_selector("[value=send]") or dialog.query_selector("[value=discard]"))
            elif self.chooser.random() < 0.1 and dialog.query_selector("[value=rest]:enabled"):
                self.tap(dialog.query_selector("[value=rest]"))
            else:
                self.page.keyboard.press(self.chooser.choice("1223344"))

    def close_dialogs(self):
        deadline = time.monotonic() + PATIENCE / 1000
        while close := self.page.query_selector_all("dialog[open]:not(#keypad) [data-close]"):
            assert time.monotonic() < deadline, f"{self.name} cannot close a dialog"
            if not any(map(self.tap, close)):  # of several, only the topmost is within reach
                self.answer_questions()

    def send_all(self):
        self.connect(True)
        deadline = time.monotonic() + PATIENCE / 1000
        while self.page.evaluate("walk.quiet().then(walk.waiting)"):
            assert time.monotonic() < deadline, f"{self.name}'s changes are still waiting"
            self.answer_questions()

    def require_equal_to_reload(self):
        """The reload is in a second window, so that this one goes on with all that it has been through."""
        self.answer_questions()
        self.close_dialogs()
        wait_until_live(self.page)
        twin = self.page.context.new_page()
        twin.goto(urlsplit(self.page.url)._replace(fragment="").geturl())
        wait_until_live(twin)
        deadline = time.monotonic() + PATIENCE / 4000
        while (difference := self._difference_from(twin)) and time.monotonic() < deadline:
            time.sleep(0.5)
        twin.close()
        assert not difference, difference

    def _difference_from(self, twin):
        chosen = self.page.evaluate("walk.localChoices()")
        shown, reloaded = (page.evaluate("walk.outline", chosen) for page in (self.page, twin))
        return "\n".join(difflib.unified_diff(shown, reloaded, self.name, "its reload", lineterm="", n=2))
