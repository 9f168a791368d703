"""Format 1's entries and rows: what concerns seats and devices."""

from campaigns.upgrades.format_1.old import Kinds, Rows, Sentences, named_groups

KINDS: Kinds = {}
SENTENCES: Sentences = {
    r"(?P<name>.*) joined the table": named_groups("joined"),
    r"(?P<name>.*) left the table": named_groups("seat-removed"),
    r"A new device for (?P<name>.*) was approved": named_groups("rejoin-answered", approved=True),
    r"A new device for (?P<name>.*) was turned away": named_groups("rejoin-answered", approved=False),
    r"(?P<before>.*) is now called (?P<name>.*)": named_groups("seat-renamed"),
}
ROWS: Rows = {}
