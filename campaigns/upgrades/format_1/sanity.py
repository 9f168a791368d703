"""Format 1's entries and rows: what concerns sanity."""

from campaigns.upgrades.format_1.old import Kinds, Rows, Sentences
from campaigns.upgrades.format_1.skills import with_throws

KINDS: Kinds = {"san-test": lambda old: ("san-test", with_throws(old))}
SENTENCES: Sentences = {}
ROWS: Rows = {}
