"""A campaign's skill list: the standard one with the GM's additions and changes."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.journal.edits import Notice
from campaigns.models import Audience, Campaign
from games.percentile.operatives.limits import check_lists
from rules.errors import Refused
from rules.percentile import matching
from rules.percentile.skills import (
    SKILLS,
    UNNATURAL,
    family_key,
    shown_name,
    split_name,
    stored_skill,
    typed_name,
)
from rules.text import name_key, sort_key
from sheets.models import CampaignSkill, Character, Rating

MOST_ADDED = 100


@dataclass
class SkillList:
    """Unsaved rows stand for the standard skills that the campaign has left alone."""

    by_key: dict[str, CampaignSkill]

    @classmethod
    def of(cls, campaign: Campaign) -> "SkillList":
        standard = {
            key: CampaignSkill(
                id="", key=key, name=skill.name, base=skill.base, covers=skill.covers, typed=skill.typed
            )
            for key, skill in SKILLS.items()
        }
        return cls(standard | {skill.key: skill for skill in campaign.skills.all()})

    def in_order(self) -> list[CampaignSkill]:
        return sorted(self.by_key.values(), key=lambda skill: sort_key(shown_name(skill.key, skill.name)))

    def typed(self) -> list[CampaignSkill]:
        return [skill for skill in self.in_order() if skill.typed and not skill.hidden]

    def on_every_sheet(self) -> list[CampaignSkill]:
        return [skill for skill in self.in_order() if not skill.typed]

    def listing(self, skill_key: str) -> CampaignSkill | None:
        return self.by_key.get(skill_key) or self.by_key.get(family_key(skill_key))

    def named(self, name: str) -> CampaignSkill | None:
        """By the name that it has here or, failing that, the one it had."""
        key = name_key(name)
        renamed = (skill for skill in self.by_key.values() if skill.id and name_key(skill.name) == key)
        return next(renamed, None) or self.by_key.get(key)

    def identify(self, name: str) -> tuple[str, str]:
        """The key and the proper name of a skill, however it was typed."""
        family, skill_type = split_name(name)
        if listed := self.named(name):
            return listed.key, listed.name
        if skill_type and (listed := self.named(family)):
            return name_key(typed_name(listed.key, skill_type)), typed_name(listed.name, skill_type)
        return name_key(name), name

    def match(self, text: str, own: Mapping[str, str] | None = None) -> matching.Match:
        """What typed text stands for here. `own` adds the names of some sheets' skills, by key."""
        return matching.match(text, {key: skill.name for key, skill in self.by_key.items()} | dict(own or {}))

    def shows(self, key: str, value: int, marked: bool, first_base: int | None = None) -> bool:
        """A hidden skill stays on the sheets that have put something into it."""
        listed = self.by_key.get(key)
        if listed is None or not listed.hidden:
            return True
        return marked or value != (listed.base if first_base is None else first_base)


class SkillListed(Notice):
    KIND = "skill-listed"

    key: str
    name: str

    def sentence(self) -> str:
        return _("%(skill)s added to the skill list") % {"skill": self.name}


class ListingChanged(Notice):
    KIND = "listing-changed"

    key: str
    name: str

    def sentence(self) -> str:
        return _("%(skill)s changed on the skill list") % {"skill": shown_name(self.key, self.name)}


FACTS = (SkillListed, ListingChanged)


def add_listing(draft: Draft, name: str, base: int, covers: str, typed: bool) -> None:
    skills = SkillList.of(draft.campaign)
    _check_name(skills, name)
    if len(skills.by_key) - len(SKILLS) >= MOST_ADDED:
        raise Refused(_("A campaign can add at most %(most)s skills.") % {"most": MOST_ADDED}, "name")
    key = name_key(name)
    draft.add(
        CampaignSkill(campaign=draft.campaign, key=key, name=name, base=base, covers=covers, typed=typed)
    )
    if not typed:
        people = Character.objects.filter(campaign=draft.campaign, operative__creature=False)
        lacking = people.exclude(ratings__key=key)
        draft.add(*(Rating(character=character, key=key, name=name, value=base) for character in lacking))
        check_lists(draft)
    draft.record(SkillListed(key=key, name=name), audience=Audience.PUBLIC)


def change_listing(draft: Draft, key: str, name: str, base: int, hidden: bool) -> None:
    """A new base is for new sheets: ratings already on a sheet keep their values."""
    skills = SkillList.of(draft.campaign)
    listed = skills.by_key.get(key)
    if listed is None:
        raise Refused(_("That skill is not on the list."))
    if name == shown_name(key, listed.name):
        name = listed.name
    if (listed.name, listed.base, listed.hidden) == (name, base, hidden):
        return
    if key == UNNATURAL and base:
        raise Refused(_("Unnatural starts at 0, since it lowers the most SAN."), "base")
    draft.record(ListingChanged(key=key, name=listed.name), audience=Audience.PUBLIC)
    if name != listed.name:
        _check_name(skills, name, but=key)
        _rename_ratings(draft, key, name)
    if base != listed.base:
        for rating in Rating.objects.filter(character__campaign=draft.campaign, key=key, first_base=None):
            draft.set(rating, first_base=listed.base)
    if not listed.id:
        listed = CampaignSkill(
            campaign=draft.campaign,
            key=key,
            name=name,
            base=base,
            hidden=hidden,
            covers=listed.covers,
            typed=listed.typed,
        )
        draft.add(listed)
    draft.set(listed, name=name, base=base, hidden=hidden)


def _check_name(skills: SkillList, name: str, but: str = "") -> None:
    if (listed := skills.named(stored_skill(name))) and listed.key != but:
        shown = shown_name(listed.key, listed.name)
        raise Refused(_("%(skill)s is already on the list.") % {"skill": shown}, "name")
    if "(" in name:
        raise Refused(_("Leave out the brackets: each Operative adds their own types."), "name")


def _rename_ratings(draft: Draft, key: str, name: str) -> None:
    longest = Rating._meta.get_field("name").max_length or 0
    ratings = Rating.objects.filter(character__campaign=draft.campaign)
    if any(
        name_key(other) == name_key(name) for other in ratings.exclude(key=key).values_list("name", flat=True)
    ):
        raise Refused(
            _("Somebody already has a skill of their own called %(name)s.") % {"name": name}, "name"
        )
    for rating in ratings.filter(key__startswith=key):
        if family_key(rating.key) == key:
            renamed = typed_name(name, split_name(rating.name)[1])
            if len(renamed) > longest:
                raise Refused(
                    _("That would make %(skill)s longer than %(longest)s characters.")
                    % {"skill": rating.name, "longest": longest},
                    "name",
                )
            draft.set(rating, name=renamed)
