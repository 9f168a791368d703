"""The Scene pane: who is on stage, in order, and the card of whoever acts."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from campaigns.journal.kinds import FollowUp
from games.percentile.combat import able, armed, injury_parts
from games.percentile.combat.moves import Stance
from games.percentile.skills import chances
from games.percentile.skills.skill_list import SkillList
from rolls.models import Move
from rolls.turns.marker import name_for_players
from rolls.turns.order import MOST_FIGHTERS, Order
from rules.percentile import fights
from rules.percentile.ability import Activity, Bar, Condition
from screens.panel import Panel
from screens.vitals import Vital
from sheets.models import Character, Resource

STATES = ("near_cover", "surprised", "helpless", "pinned", "stunned")  # the GM ticks these
_NOTABLE_SKILLS = 6


@dataclass
class Place:
    """One row."""

    character: Character
    dex: int | None
    hp: Resource | None
    condition: Condition
    stance: Stance
    acting: bool = False
    next: bool = False

    @property
    def down(self) -> bool:
        return not self.condition.can(Activity.TAKE_TURN)

    @property
    def fate(self) -> str:
        bar = self.condition.bar_to(Activity.TAKE_TURN)
        if bar is Bar.UNCONSCIOUS:
            return _("unconscious")
        return _("dead") if bar is Bar.DEAD else _("lost")

    @property
    def waiting(self) -> bool:
        return self.stance.fighter is not None and self.stance.fighter.waiting

    @property
    def remark(self) -> str:
        if self.stance.defence:
            return _("defended")
        if self.stance.has_acted:
            return _("acted")
        return _("next") if self.next else ""

    @property
    def tags(self) -> list[tuple[str, str]]:
        """Each with its tone."""
        operative = self.character.operative
        possible = [
            (self.character.hidden, _("hidden"), ""),
            (operative.stunned, _("stunned: CON test on their turn"), "bad"),
            (operative.pinned, _("pinned"), "bad"),
            (operative.helpless, _("helpless"), "bad"),
            (operative.surprised, _("surprised"), "bad"),
            (operative.cover, _("in cover %(armor)d") % {"armor": operative.cover}, ""),
            (operative.near_cover, _("cover is near"), ""),
            (self.stance.aim, _("aiming +20"), "accent"),
        ]
        return [(words, tone) for holds, words, tone in possible if holds]

    @property
    def known_as(self) -> str:
        return name_for_players(
            self.character.alias, self.stance.fighter.number if self.stance.fighter else 0
        )


class Scene:
    def __init__(self, panel: Panel) -> None:
        self.panel, self.order = panel, Order.of(panel.campaign)
        living = {each.id for each in panel.party}
        cast = [each for each in panel.characters if each.is_npc or each.id in living]
        self._on_stage = [each for each in cast if each.in_scene and not each.retired]

    def _stances(self) -> dict[str, Stance]:
        if self.order is None:
            return {}
        number, made = self.order.fight.round, defaultdict(list)
        for move in Move.objects.filter(fighter__fight=self.order.fight, round__gte=number - 1):
            made[move.fighter_id].append(move)
        return {each: Stance.within(one, number, made[one.id]) for each, one in self.order.by_id.items()}

    def places_of(self, characters: list[Character]) -> list[Place]:
        speeds, stances = self.panel.campaign.played.turns.speeds(characters), self._stances()
        resources = defaultdict(list)
        for resource in Resource.objects.filter(character__in=characters):
            resources[resource.character_id].append(resource)
        return [
            Place(
                character,
                speeds.get(character.id),
                next((each for each in resources[character.id] if each.name == "HP"), None),
                able.condition_from(character, resources[character.id]),
                stances.get(character.id, Stance()),
            )
            for character in characters
        ]

    @cached_property
    def places(self) -> list[Place]:
        if (order := self.order) is None:
            return sorted(
                self.places_of(self._on_stage), key=lambda each: (-(each.dex or 0), each.character.is_npc)
            )
        places = self.places_of([each for each in order.characters if not each.retired])
        acting, following = order.acting, order.next
        for place in places:
            place.acting, place.next = place.stance.fighter is acting, place.stance.fighter is following
        return places

    @cached_property
    def standing(self) -> list[Place]:
        """Whoever falls on their own turn keeps their row until it has passed."""
        return [place for place in self.places if place.acting or not place.down]

    @cached_property
    def fallen(self) -> list[Place]:
        return [place for place in self.places if place.down and not place.acting]

    @cached_property
    def crowded(self) -> bool:
        """Too many for a fight: each row is then only a name and a number."""
        return len(self.places) > MOST_FIGHTERS

    @cached_property
    def vitals(self) -> dict[str, list[Vital]]:
        cards = self.panel.cards_of([place.character for place in self.places])
        return {card.character.id: [each for each in card.vitals if each.name == "HP"] for card in cards}

    @property
    def rows(self) -> list[tuple[Place, list[Vital]]]:
        return [(place, self.vitals[place.character.id]) for place in self.standing]

    @property
    def absent(self) -> list[Character]:
        return [each for each in self._on_stage if self.order and each.id not in self.order.by_id]

    @cached_property
    def card(self) -> "FighterCard | None":
        return next((FighterCard(self, place) for place in self.places if place.acting), None)


@dataclass
class Chip:
    """A way to attack."""

    value: str
    name: str
    chance: int
    harm: str = ""


class FighterCard:
    """All that the GM needs to play somebody without leaving the panel."""

    def __init__(self, scene: Scene, place: Place) -> None:
        self._scene, self.place, self.character = scene, place, place.character

    @cached_property
    def _arms(self) -> list[armed.Arm]:
        return armed.usable_weapons(self.character)

    def _target(self, arm: armed.Arm) -> int:
        return arm.target(self.character, *self.place.stance.modifiers)

    @cached_property
    def attacks(self) -> list[Chip]:
        chips = []
        for arm in self._arms:
            weapon, chance = arm.weapon, self._target(arm)
            assert weapon
            chips.append(
                Chip(weapon.id, weapon.shown_name, chance, str(armed.harm_of(self.character, weapon)))
            )
            if weapon.lethality and weapon.lethality_only_on_burst:
                burst = armed.harm_of(self.character, weapon, fights.BURST)
                chips.append(Chip(f"{weapon.id}:burst", _("Burst"), chance, str(burst)))
        return chips

    @property
    def grapples(self) -> list[Chip]:
        if (arm := armed.grappling(self.character)) is None:
            return []
        chance = self._target(arm)
        return [Chip("pin", _("Pin"), chance), Chip("disarm", _("Disarm"), chance)]

    @property
    def can_act(self) -> bool:
        return self.place.condition.can(Activity.ACT)

    @cached_property
    def _others(self) -> list[Place]:
        return [place for place in self._scene.places if place.character != self.character]

    def _is_opponent(self, place: Place) -> bool:
        return place.character.is_npc != self.character.is_npc and not place.down

    @property
    def opponents(self) -> list[Character]:
        return [place.character for place in self._others if self._is_opponent(place)]

    @property
    def other_targets(self) -> list[Character]:
        return [
            each.character for each in self._others if not (self._is_opponent(each) or each.condition.dead)
        ]

    @property
    def armor(self) -> int:
        return armed.armor_worn(self.character)

    @property
    def dodge(self) -> int:
        arm = armed.with_skill(self.character, fights.DODGE)
        return arm.chance.base if arm else 0

    @property
    def skills(self) -> list[tuple[str, str, int]]:
        """An NPC's best among those above their base, each with its key and label."""
        if not self.character.is_npc:
            return []
        bases = {key: each.base for key, each in SkillList.of(self._scene.panel.campaign).by_key.items()}
        creature = self.character.operative.creature
        ratings = self.character.ratings.order_by("-value", "key")
        notable = [each for each in ratings if each.value > (0 if creature else bases.get(each.key, 0))]
        return [
            (each.key, chances.label_of(each.key, each.name), each.value)
            for each in notable[:_NOTABLE_SKILLS]
        ]

    @property
    def care(self) -> list[FollowUp]:
        return injury_parts.care_for(self.character, self.place.condition)

    @property
    def states(self) -> list[tuple[str, str, bool]]:
        return self.character.operative.labelled(*STATES)
