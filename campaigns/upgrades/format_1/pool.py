"""Format 1's entries and rows: what concerns the pool game."""

from campaigns.upgrades.format_1.old import Kinds, Rows, Sentences

KINDS: Kinds = {}
SENTENCES: Sentences = {}
ROWS: Rows = {}
