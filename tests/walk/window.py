"""An open page without a browser: it takes in what the stream says, as parts.js does, and nothing else."""

import json
from urllib.parse import urlencode

from django.test import Client
from selectolax.lexbor import LexborHTMLParser

from campaigns.live.messages import Listener, Rendering, catch_up
from campaigns.models import Campaign
from campaigns.viewer import Viewer

FIELDS = "input[name], select[name], textarea[name]"
# A live feed grows past the page that a reload begins with.
FEED_LINES = 12


def _fragments(html):
    found = LexborHTMLParser(f"<body>{html}").body.iter()
    return [each.css_first("tr") if each.tag == "table" else each for each in found]


def _closest(node, tag):
    while node and node.tag != tag:
        node = node.parent
    return node


def _source_of(part):
    """A part inside a form is sent what the form is about."""
    form = _closest(part, "form")
    hidden = [each.attributes for each in form.css("[type=hidden][value]")] if form else []
    query = urlencode([(each["name"], each["value"] or "") for each in hidden])
    return part.attributes["data-src"] + (f"?{query}" if query else "")


def _watched_by(part):
    names = ["data-watch", "data-while-shown"] if part.text().strip() else ["data-watch"]
    return {topic for name in names for topic in (part.attributes.get(name) or "").split()}


def address_of(control):
    given = control.attributes
    return given.get("hx-post") or given.get("hx-get") or _closest(control, "form").attributes["hx-post"]


def outline(node):
    """One line for each element and each text."""
    if node.tag == "-text":
        return [text] if (text := " ".join(node.text().split())) else []
    given = {name: value for name, value in node.attributes.items() if name != "data-into"}
    children = list(node.iter())[:FEED_LINES] if node.id == "feed" else node.iter(include_text=True)
    if node.tag == "body":
        given = {}
    return [f"<{node.tag} {given}>", *(line for child in children for line in outline(child))]


class Window:
    def __init__(self, name, address, seat=None, user=None):
        self.name, self.address, self.seat, self.client = name, address, seat, Client()
        if user:
            self.client.force_login(user)
        self.page = self._load([])
        self.cursor = self.page.body.attributes["data-cursor"] or ""

    def _read(self, address):
        return self.client.get(address, headers={"HX-Request": "true"})

    def _load(self, opened):
        page = LexborHTMLParser(self.client.get(self.address).text)
        for source in [part.attributes["data-src"] for part in page.css("[data-later]")] + opened:
            self._place(page, self._read(source).text)
        return page

    def reloaded(self):
        """With the same dialogs open, and the same things chosen."""
        dialogs = reversed(self.page.css("dialog[data-src]"))  # each opens in front of the last
        chosen = self.page.css("div[data-src*='?']")
        return self._load([part.attributes["data-src"] for part in [*dialogs, *chosen]])

    def _place(self, page, html):
        for fresh in _fragments(html):
            old = page.css_first(f'[id="{fresh.id}"]')
            home = page.css_first(fresh.attributes.get("data-into") or "nowhere")
            if home and old:
                old.decompose()
            if home and home.child:
                home.child.insert_before(fresh)
            elif home:
                home.insert_child(fresh)
            elif old:
                old.replace_with(fresh)

    def hear(self, campaign_id, after):
        campaign = Campaign.objects.get(id=campaign_id)
        seat = self.seat and campaign.seats.get(id=self.seat.id)
        listener = Listener(Viewer(campaign, seat), self.page.body.attributes["data-page"])
        news = [Rendering(entry) for entry in campaign.entries.filter(seq__gt=after).order_by("seq")]
        if any(each.reauthorise for each in news):
            events = catch_up(listener, self.cursor, campaign.last_seq)
        else:
            events = b"".join(each.event(listener) for each in news)
        lines = events.decode().split("\n")
        self.cursor = next((line[4:] for line in reversed(lines) if line.startswith("id: ")), self.cursor)
        stale = {}
        for event in events.decode().split("\n\n"):
            html = "\n".join(line[6:] for line in event.split("\n") if line.startswith("data: "))
            self._place(self.page, html)
            stale |= {(part.id, _source_of(part)): True for part in self.outdated_by(html)}
        for name, source in stale:
            self._read_again(name, source)

    def outdated_by(self, html):
        fragments = _fragments(html)
        topics = {topic for each in fragments for topic in (each.attributes.get("data-stale") or "").split()}
        sent = {each.id for each in fragments if each.id}
        return [
            part
            for part in self.page.css("[data-src]")
            if "*" in topics or (part.id not in sent and topics & _watched_by(part))
        ]

    def _read_again(self, name, source):
        response = self._read(source)
        if response.status_code == 404:
            self.page.css_first(f'dialog[id="{name}"]').decompose()
        elif name is None or self.page.css_first(f'[id="{name}"]'):
            self._place(self.page, response.text)

    def close_dialogs(self, keep_live=False):
        """One that watches nothing is a form, and stays as it was opened."""
        for dialog in self.page.css("dialog"):
            if not (keep_live and dialog.attributes.get("data-watch")):
                dialog.decompose()

    def controls(self, within="body"):
        found = self.page.css_first(within).css(
            ":is(button, input, select, textarea):is([hx-post], [hx-get]), form[hx-post] button:not([type])"
        )
        return [each for each in found if not {"disabled", "hidden"} & each.attributes.keys()]

    def _close_with(self, control):
        if "data-closes" in (_closest(control, "form") or control).attributes:
            self.close_dialogs()

    def use(self, control, chooser):
        """Returns the response, and a selector for what it opened, if anything."""
        address = address_of(control)
        values = _values(control, address, chooser)
        if "hx-get" in control.attributes:
            query = urlencode(values) if "name" in control.attributes and "?" not in address else ""
            response = self._read(f"{address}?{query}" if query else address)
        else:
            values.append(("roll_rest", "on"))  # in case of real dice
            response = self.client.post(address, _by_name(values), headers={"HX-Request": "true"})
        if "Fieldsheet-Entry" in response:
            self._close_with(control)
        shown = response.get("Fieldsheet-Reply") == "fragments" and "Fieldsheet-Entry" not in response
        if not (shown and (fragments := _fragments(response.text))):
            return response, None
        self._place(self.page, response.text)
        opened = f'[id="{fragments[0].id}"]'
        return response, opened if self.page.css_first(opened) else None


def _by_name(values):
    return {name: [value for other, value in values if other == name] for name, _ in values}


def _values(control, address, chooser):
    form = _closest(control, "form")
    fields = form.css(FIELDS) if form else []
    if control.tag != "button":
        fields = [each for each in fields if each.attributes.get("type") == "hidden"] + [control]
    values = [
        (field.attributes.get("name"), _value(field, address, chooser, field is control)) for field in fields
    ]
    if control.tag == "button":
        values.append((control.attributes.get("name"), control.attributes.get("value") or ""))
    if "data-merges" in control.attributes:
        values.append(("base", control.text()))
    if "data-roll" in control.attributes and chooser.random() < 0.9:
        values.append(("needs", "1"))  # from the pool game's toolbar
    for holder in filter(None, [form, control]):
        values += json.loads(holder.attributes.get("hx-vals") or "{}").items()
    return [(name, value) for name, value in values if name and value is not None]


def _value(field, address, chooser, must_change):
    given = field.attributes
    kind, value = given.get("type"), given.get("value") or field.text()
    if field.tag == "select":
        options = [each.attributes.get("value", each.text()) or "" for each in field.css("option")]
        return chooser.choice(options or [None])
    if kind in ("checkbox", "radio"):
        flipped = must_change or chooser.random() < 0.3
        return (value or "on") if ("checked" in given) != flipped else None
    if kind in ("hidden", "file"):
        return value if kind == "hidden" else None
    numeric = given.get("inputmode") == "numeric" or "number" in (given.get("class") or "")
    return chooser.text(address, given["name"], value, numeric, must_change)
