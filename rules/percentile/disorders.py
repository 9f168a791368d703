"""Disorders to suggest to the Administrator. They are only names: any other will do."""

from collections.abc import Iterable

from rules.language import _, gettext_noop
from rules.percentile.san_loss import Source
from rules.text import name_key

_SUGGESTIONS = {
    Source.VIOLENCE: (
        gettext_noop("Flashbacks"),
        gettext_noop("Fits of rage"),
        gettext_noop("Addiction"),
        gettext_noop("Paranoia"),
        gettext_noop("Nightmares"),
    ),
    Source.HELPLESSNESS: (
        gettext_noop("Panic attacks"),
        gettext_noop("Depression"),
        gettext_noop("Compulsions"),
        gettext_noop("Fear of closed spaces"),
        gettext_noop("Addiction"),
    ),
    Source.UNNATURAL: (
        gettext_noop("Lost hours"),
        gettext_noop("Paranoia"),
        gettext_noop("Obsession"),
        gettext_noop("Insomnia"),
        gettext_noop("Nothing feels real"),
    ),
}
_MOST_SUGGESTED = 4


def suggested(source: Source | None, had: Iterable[str]) -> list[str]:
    """Those that suit the source, without any that the Operative has had."""
    taken = set(map(name_key, had))
    names = map(_, _SUGGESTIONS[source or Source.UNNATURAL])
    return [name for name in names if name_key(name) not in taken][:_MOST_SUGGESTED]
