"""Keeping a seat's plan for a new Operative, and making the Operative from it."""

from secrets import SystemRandom

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.journal.edits import Edit, Notice
from campaigns.models import Campaign
from campaigns.viewer import Viewer
from games.percentile.creation.file import operative_file
from games.percentile.skills.skill_list import SkillList
from rules.percentile import creation, planning, stat_methods
from rules.percentile.catalogue import Catalogue
from rules.percentile.generator import generate
from rules.percentile.plan import Plan
from rules.percentile.skills import Skill
from sheets.building import add_characters, maker_seat
from sheets.models import Character, OperativeDraft


class StatsRolled(Notice):
    KIND = "stats-rolled"
    UNDOABLE = False

    numbers: list[int]

    def sentence(self) -> str:
        return _("Stats rolled for a new Operative: %(numbers)s") % {
            "numbers": ", ".join(map(str, self.numbers))
        }


FACTS = (StatsRolled,)


def catalogue(campaign: Campaign) -> Catalogue:
    shown = [each for each in SkillList.of(campaign).in_order() if not each.hidden]
    return Catalogue({each.key: Skill(each.name, each.base, each.covers, each.typed) for each in shown})


class Making:
    """What this viewer's seat is making. Nobody else's plan can be reached from here."""

    def __init__(self, viewer: Viewer) -> None:
        self.skills = catalogue(viewer.campaign)
        self.row = OperativeDraft.objects.filter(seat=viewer.seat_id).first()
        self.plan = planning.within(Plan(**self.row.plan), self.skills) if self.row else Plan()

    def _store(self, draft: Draft, plan: Plan, **values: str) -> None:
        stored = plan.model_dump(mode="json")
        if self.row:
            draft.set(self.row, plan=stored, **values)
        else:
            draft.add(OperativeDraft(seat=draft.seat, plan=stored, **values))

    def _remove(self, draft: Draft) -> None:
        if self.row:
            draft.remove(self.row)

    def save(self, draft: Draft, plan: Plan, **values: str) -> None:
        self._store(draft, plan, **values)
        _record_quietly(draft)

    def roll_stats(self, draft: Draft) -> None:
        """The GM's journal shows every set, so rolling again is in the open."""
        rolled = stat_methods.roll_stats(draft.dice)
        self._store(draft, planning.choose_method(self.plan.but(rolled=rolled), stat_methods.Method.ROLLED))
        draft.record(StatsRolled(numbers=list(rolled)))

    def discard(self, draft: Draft) -> None:
        self._remove(draft)
        _record_quietly(draft)

    def finish(self, draft: Draft) -> Character:
        """Undoing this brings the plan back."""
        character = _make(draft, self.plan, self.skills)
        self._remove(draft)
        return character


def make_at_random(draft: Draft, held_ready: bool = False) -> Character:
    skills = catalogue(draft.campaign)
    return _make(draft, generate(SystemRandom(), skills).but(held_ready=held_ready), skills)


def _make(draft: Draft, plan: Plan, skills: Catalogue) -> Character:
    file = operative_file(creation.finish(plan, skills))
    file.hidden = file.retired = plan.held_ready and draft.viewer.is_gm
    [character] = add_characters(draft, [file], maker_seat(draft))
    return character


def _record_quietly(draft: Draft) -> None:
    draft.record(Edit())
    draft.keep_quiet()
