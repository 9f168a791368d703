"""An Operative's skills and special training."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.journal.edits import Edit
from campaigns.models import Audience
from campaigns.models.row import NAME_LENGTH
from games.percentile.operatives.editing import following_stats, is_played, settle_maximums
from games.percentile.skills.skill_list import SkillList
from rules.errors import Refused
from rules.percentile.names import TRAINING_NAMES, listed_name, rolled_name
from rules.percentile.skills import (
    LOCKPICKS,
    TRAINING_SUGGESTIONS,
    UNNATURAL,
    brings_lockpicks,
    stored_skill,
    typed_name,
)
from rules.percentile.stats import STATS
from rules.text import name_key, sort_key, untranslated
from sheets.files.parts import MOST_ROWS
from sheets.models import Character, Rating, Training


def change_rating(draft: Draft, character: Character, rating: Rating, value: int) -> None:
    draft.set(rating, value=value)
    if rating.key == UNNATURAL:
        settle_maximums(draft, character)


def set_rating(draft: Draft, character: Character, rating: Rating, value: int) -> None:
    if rating.value == value:
        return
    if rating.key == UNNATURAL and not draft.viewer.may_see(Audience.SANITY, character.id):
        raise Refused(
            _("Unnatural limits SAN, so in this campaign only the Administrator changes it."), "value"
        )
    if rating.key == UNNATURAL and not is_played(character):
        with following_stats(draft, character):
            change_rating(draft, character, rating, value)
    else:
        change_rating(draft, character, rating, value)
    draft.record(Edit(), character)


def add_skill(draft: Draft, character: Character, family: str, name: str, value: int) -> None:
    """`name` is the type where a family is chosen, and otherwise the whole name."""
    skills = SkillList.of(draft.campaign)
    key, name = skills.identify(stored_skill(typed_name(family, name.strip("() ")) if family else name))
    if (listed := skills.by_key.get(key)) and listed.typed:
        raise Refused(
            _("%(name)s needs a type: choose it in the list, then name the type.")
            % {"name": rolled_name(name)},
            "name",
        )
    if len(name) > NAME_LENGTH:
        raise Refused(_("A skill’s name has at most %(most)s characters.") % {"most": NAME_LENGTH}, "name")
    if character.ratings.filter(key=key).exists():
        raise Refused(_("%(name)s is already on this sheet.") % {"name": rolled_name(name)}, "name")
    if character.ratings.count() >= MOST_ROWS:
        raise Refused(_("A sheet holds at most %(most)s skills.") % {"most": MOST_ROWS}, "name")
    draft.add(Rating(character=character, key=key, name=name, value=value))
    draft.record(Edit(), character)


def rename_skill(draft: Draft, character: Character, rating: Rating, name: str) -> None:
    """Its marks, training and weapons follow it."""
    skills = SkillList.of(draft.campaign)
    _check_is_own(skills, rating)
    key, name = skills.identify(name)
    if key in skills.by_key or character.ratings.filter(key=key).exclude(id=rating.id).exists():
        raise Refused(_("%(name)s is already a skill here.") % {"name": name}, "value")
    for user in [*character.trainings.filter(uses=rating.key), *character.weapons.filter(uses=rating.key)]:
        draft.set(user, uses=key)
    draft.set(rating, key=key, name=name[:NAME_LENGTH])
    if draft.entry.changes:
        draft.record(Edit(), character)


def remove_skill(draft: Draft, character: Character, rating: Rating) -> None:
    _check_is_own(SkillList.of(draft.campaign), rating)
    if training := character.trainings.filter(uses=rating.key).first():
        raise Refused(
            _("The training %(training)s uses %(skill)s. Remove that first.")
            % {"training": listed_name(training.name), "skill": rolled_name(rating.name)}
        )
    draft.remove(rating)
    draft.record(Edit(), character)


def is_own(skills: SkillList, key: str) -> bool:
    """A typed or custom skill, which its sheet may rename or drop."""
    listed = skills.by_key.get(key)
    return listed is None or listed.typed


def _check_is_own(skills: SkillList, rating: Rating) -> None:
    if not is_own(skills, rating.key):
        raise Refused(
            _("Every Operative in this campaign has %(skill)s.") % {"skill": rolled_name(rating.name)}
        )


def all_training(stored: Iterable[Training], ratings: Iterable[tuple[str, int]]) -> list[Training]:
    """With the lockpicks that Craft (Locksmithing) brings, as a row with no id."""
    trainings = list(stored)
    has_lockpicks = any(name_key(training.name) == name_key(LOCKPICKS) for training in trainings)
    if not has_lockpicks and any(brings_lockpicks(key, value) for key, value in ratings):
        trainings.append(Training(id="", name=LOCKPICKS, uses="DEX"))
    return sorted(trainings, key=lambda training: sort_key(listed_name(training.name)))


def add_training(draft: Draft, character: Character, name: str, uses: str) -> None:
    """A suggested training needs only its name."""
    name = untranslated(name, TRAINING_NAMES)
    suggested = {name_key(each): stat_or_skill for each, stat_or_skill in TRAINING_SUGGESTIONS.items()}
    uses = uses or suggested.get(name_key(name), "")
    uses = uses if uses in STATS else name_key(uses)
    if uses not in STATS and not character.ratings.filter(key=uses).exists():
        raise Refused(_("Choose the stat or skill that it uses."), "uses")
    known = [name_key(training.name) for training in character.trainings.all()]
    if name_key(name) in known:
        raise Refused(_("%(name)s is already on this sheet.") % {"name": rolled_name(name)}, "name")
    if len(known) >= MOST_ROWS:
        raise Refused(_("A sheet holds at most %(most)s kinds of training.") % {"most": MOST_ROWS}, "name")
    draft.add(Training(character=character, name=name, uses=uses))
    draft.record(Edit(), character)
