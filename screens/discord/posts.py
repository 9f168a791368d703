"""What Discord is told of an entry. It is worded as it is sent, for a viewer with no seat."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from django.db.models.functions import Length
from django.utils.translation import gettext as _

from campaigns.journal.changes import changes_to
from campaigns.journal.facts import KINDS
from campaigns.journal.item import Item
from campaigns.journal.moments import Moment, moments_of
from campaigns.journal.undo import Undone
from campaigns.models import Campaign, Entry, GameSession, StoredFile
from campaigns.viewer import Viewer
from rules.text import dotted
from screens.case.copies import Reader, copies
from screens.case.facts import HandoutEvent
from screens.discord.text import bold, plain, split, without_mentions
from sheets import case_notes

_LARGEST_FILE = 10 * 2**20


@dataclass(frozen=True)
class Post:
    text: str = ""
    file_id: str = ""


def greeting(campaign: Campaign) -> Post:
    words = _("A test from Fieldsheet. The public rolls of %(campaign)s will appear here.")
    return Post(words % {"campaign": bold(campaign.name)})


def posts_of(entry: Entry, table: Viewer) -> list[Post]:
    if entry.undone or entry.quiet or entry.imported:
        return []
    if not table.may_see_entry(entry):
        return _posts([*_grave_moments(entry, table), *_grave_moments_undone(entry, table)])
    fact = entry.fact
    if isinstance(fact, HandoutEvent):
        return _handout(fact)
    if isinstance(fact, case_notes.PreviouslyTold):
        return _posts(_previously(table.campaign, fact.session))
    if isinstance(fact, Undone):
        roll = _undone(Item(entry, table)) if KINDS[fact.of.kind].IS_RESULT else ()
        return _posts([*roll, *_grave_moments_undone(entry, table)])
    if ended := changes_to(GameSession, entry.changes, ""):  # the row itself, not where it is filed
        return _posts(_recap(table, ended[0]["id"]))
    return _posts([*(_roll(Item(entry, table)) if fact.IS_RESULT else ()), *_grave_moments(entry, table)])


def _posts(lines: Iterable[str]) -> list[Post]:
    return [Post(text) for text in split("\n".join(lines))]


def _roll(item: Item) -> Iterator[str]:
    line = item.line
    stamps = [_stamp(each, line.who) for each in item.stamps if not each.stamp.is_grave]
    yield dotted(bold(line.who), plain(line.what), bold(line.figure), plain(line.outcome), *stamps)
    if small_print := dotted(*line.small_print):
        yield f"-# {plain(small_print)}"


def _stamp(moment: Moment, actor: str) -> str:
    """In an attack it may be the defender's."""
    return bold(dotted("" if moment.who == actor else moment.who, moment.stamp.word))


def _undone(item: Item) -> Iterator[str]:
    yield dotted(bold(item.line.who), plain(item.line.what), plain(item.line.outcome))


def _grave_moments(entry: Entry, table: Viewer) -> Iterator[str]:
    for moment in moments_of(entry, table, grave_only=True):
        yield f"### {dotted(plain(moment.who), plain(moment.stamp.word))}"


def _grave_moments_undone(entry: Entry, table: Viewer) -> Iterator[str]:
    """The channel that heard of a death must hear that it was a slip, though it never saw the wound."""
    if not isinstance(fact := entry.fact, Undone):
        return
    quoted = fact.of.within(entry)
    quoted.audience = entry.audience
    undone = [each.as_entry(entry.campaign_id) for each in fact.readings] or [quoted]
    moments = [moment for each in undone for moment in moments_of(each, table, grave_only=True)]
    yield from dict.fromkeys(dotted(bold(each.who), plain(each.stamp.word), _("Undone")) for each in moments)


def _handout(fact: HandoutEvent) -> list[Post]:
    """As everyone has it now, so one that was taken back during an outage is never sent."""
    held = copies(Reader(), [fact.handout]) if fact.event in ("shown", "shared", "lifted") else []
    if not held:
        return []
    [copy] = held
    words = _("More can be read: %(title)s") if fact.event == "lifted" else _("Handout: %(title)s")
    text = plain(copy.text) if copy.handout.verbatim else without_mentions(copy.text)
    files = [] if fact.event == "lifted" else [_file(each.file_id) for each in copy.attachments]
    return [*_posts([f"### {plain(words % {'title': copy.title})}", text]), *files]


def _file(file_id: str) -> Post:
    sized = StoredFile.objects.annotate(size=Length("content"))
    if sized.filter(id=file_id, size__lt=_LARGEST_FILE).exists():
        return Post(file_id=file_id)
    return Post(_("A file of this handout is too large for Discord. It is on your sheet."))


def _previously(campaign: Campaign, session: int) -> Iterator[str]:
    for note in case_notes.told(campaign).filter(session=session):
        yield f"### {_('Previously…')}"
        yield without_mentions(case_notes.as_read(note))


def _recap(table: Viewer, session_id: str) -> Iterator[str]:
    """Without "Previously…", which is posted when the GM shows it."""
    for session in table.campaign.ended_sessions.filter(id=session_id):
        story = table.campaign.played.recap(table).story_of(session)
        yield f"## {plain(dotted(story.heading, story.operation))}"
        for highlight in story.highlights:
            yield f"- {dotted(bold(highlight.stamp), plain(highlight.text))}"
        for evening in story.evenings:
            yield bold(evening.name)
            yield from (f"- {dotted(plain(label), plain(text))}" for label, text in evening.lines)
