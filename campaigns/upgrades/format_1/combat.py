"""Format 1's entries and rows: what concerns combat."""

from campaigns.upgrades.format_1.old import Kinds, Rows, Sentences
from campaigns.upgrades.format_1.skills import with_throws

KINDS: Kinds = {
    "attack": lambda old: ("attack", with_throws(old)),
    "healing": lambda old: ("healing", with_throws(old)),
}
SENTENCES: Sentences = {}
ROWS: Rows = {}
