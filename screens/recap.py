"""A game session looked back on. Each viewer gets their own version, with only what they may see."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar

from django.http import Http404
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from campaigns import markdown
from campaigns.journal.changes import changes_to
from campaigns.journal.highlights import Highlight, Weight
from campaigns.journal.moments import Stamp, moments_of
from campaigns.models import Audience, Entry, GameSession
from campaigns.viewer import Viewer
from rolls.turns.facts import unfinished_fight
from rules.text import sort_key
from screens.screen import Part, Screen
from screens.story import Evening, RecapRoll, Story
from sheets import case_notes
from sheets.access import by_name, party
from sheets.models import Character, Resource

_NOT_PLAY = ("edit", "refill")
_WEIGHTS = {Stamp.DEAD: Weight.DEATH, Stamp.LOST: Weight.DEATH, Stamp.UNCONSCIOUS: Weight.FIGHT}


def _previously(recap: "Recap") -> dict[str, Any]:
    return {"note": case_notes.previously(recap.campaign, recap.session.number)}


class Recap(Screen):
    """Without a request too: `campaign.played.recap(viewer).story_of(session)`."""

    name = "recap"
    template = "recap.html"
    parts: ClassVar[dict[str, Part]] = {
        "recap-head": Part("recap/head.html", "campaign gamesession operation character"),
        "previously": Part(
            "recap/previously.html", "note campaign gamesession operation", gm_only=True, context=_previously
        ),
        "story": Part("recap/story.html", "journal"),
    }

    def rolls_in(self, entry: Entry) -> Iterable[RecapRoll]:
        return ()

    def gains(self, session: GameSession) -> Iterable[tuple[str, str]]:
        """Each improvement, with its character's id."""
        return ()

    def changed(self, entries: list[Entry]) -> Iterable[Highlight]:
        """What the game makes of a session's changes taken together. The viewer may see these entries."""
        return ()

    def part(self, name: str, later: bool = False, query: str = "") -> SafeString:
        """An open page stays with its game session."""
        return super().part(name, later, f"session={self.session.number}")

    @cached_property
    def sessions(self) -> list[GameSession]:
        """Newest first, with the running one."""
        campaign = self.campaign
        running = GameSession(
            number=campaign.session_number,
            first_seq=campaign.session_first_seq,
            last_seq=campaign.last_seq,
            operation=campaign.operation,
        )
        return [running, *campaign.ended_sessions.select_related("operation").order_by("-number")]

    @cached_property
    def session(self) -> GameSession:
        """The one asked for, or else the latest in which anything was rolled."""
        running, *ended = self.sessions
        if not (asked := self.asked("session")):
            rolled = any(list(self._open_rolls(entry)) for entry in self._entries(running))
            return ended[0] if ended and not rolled else running
        for session in self.sessions:
            if str(session.number) == asked:
                return session
        raise Http404

    @property
    def heading(self) -> str:
        return self._heading_of(self.session)

    @property
    def own_characters(self) -> list[Character]:
        return [] if self.viewer.is_gm else by_name(party(self.viewer))

    @cached_property
    def story(self) -> Story:
        return self.story_of(self.session)

    @property
    def previously(self) -> SafeString:
        return markdown.render(self.story.previously)

    @property
    def text(self) -> str:
        """The GM's is for pasting to the group, so it leads only with what the whole table knows."""
        if not self.viewer.is_gm:
            return self.story.text
        for_all = type(self)(Viewer(self.campaign, None)).story_of(self.session)
        return replace(for_all, evenings=self.story.evenings).text

    def story_of(self, session: GameSession) -> Story:
        entries = list(self._entries(session))
        evenings = self._evenings(session, entries)
        told = case_notes.told(self.campaign).filter(session=session.number).first()
        highlights = dict.fromkeys(self._highlights(entries, evenings))
        return Story(
            number=session.number,
            heading=self._heading_of(session),
            operation=session.operation.name if session.operation else "",
            previously=case_notes.as_read(told).strip() if told else "",
            highlights=sorted(highlights, key=lambda each: each.weight),
            evenings=evenings,
        )

    def _heading_of(self, session: GameSession) -> str:
        return _("%(campaign)s, session %(number)s") % {
            "campaign": self.campaign.name,
            "number": session.number,
        }

    def _entries(self, session: GameSession) -> Iterator[Entry]:
        entries = self.campaign.entries.filter(
            seq__range=(session.first_seq, session.last_seq), undone=False, quiet=False
        )
        return entries.exclude(kind="undo").order_by("seq").iterator()

    def _open_rolls(self, entry: Entry) -> Iterable[RecapRoll]:
        return self.rolls_in(entry) if entry.audience == Audience.PUBLIC or entry.revealed else ()

    def _highlights(self, entries: list[Entry], evenings: list[Evening]) -> Iterator[Highlight]:
        for entry in entries:
            for moment in moments_of(entry, self.viewer, grave_only=True):
                stamp = moment.stamp
                yield Highlight(_WEIGHTS.get(stamp, Weight.BREAK), stamp.word, moment.who, stamp.tone)
            if self.viewer.may_see_entry(entry):
                yield from entry.fact.highlights(entry, self.viewer)
        yield from unfinished_fight(entries, self.viewer)
        yield from self.changed(list(filter(self.viewer.may_see_entry, entries)))
        for each in evenings:
            if each.criticals:
                text = _("%(name)s: %(what)s") % {"name": each.name, "what": each.criticals}
                yield Highlight(Weight.CRITICAL, Stamp.CRITICAL.word, text, Stamp.CRITICAL.tone)

    def _evenings(self, session: GameSession, entries: list[Entry]) -> list[Evening]:
        members = self.campaign.characters.filter(is_npc=False).values_list("id", "name")
        evenings = {character_id: Evening(character_id, name) for character_id, name in members}
        for entry in entries:
            for roll in self._open_rolls(entry):
                if roll.character_id in evenings:
                    evenings[roll.character_id].rolls.append(roll)
            if entry.kind not in _NOT_PLAY and self.viewer.may_see_entry(entry):
                self._tally_points(entry, evenings)
        for character_id, gain in self.gains(session):
            if character_id in evenings and self.viewer.plays(character_id):
                evenings[character_id].gains.append(gain)
        return sorted(
            (each for each in evenings.values() if each.lines), key=lambda each: sort_key(each.name)
        )

    def _tally_points(self, entry: Entry, evenings: dict[str, Evening]) -> None:
        for change in changes_to(Resource, entry.changes, "current"):
            # Even from the GM, who pastes these lines to the group.
            hidden = change["audience"] == Audience.SANITY and self.campaign.hide_sanity
            evening = evenings.get(change["subject"])
            if evening and not hidden and self.viewer.may_see(change["audience"], change["subject"]):
                amount = change["after"] - change["before"]
                tally = evening.lost if amount < 0 else evening.regained
                tally[self._resource_names.get(change["id"], change["name"])] += abs(amount)

    @cached_property
    def _resource_names(self) -> dict[str, str]:
        """As they are now, so that one renamed in mid-session is counted once."""
        return dict(Resource.objects.filter(character__campaign=self.campaign).values_list("id", "name"))
