"""A new Operative, step by step. Each step reads only its own part of the draft and the parts before it."""

from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict

from rules.errors import Refused
from rules.percentile import bonds, professions, stat_methods, stats
from rules.percentile.skills import LOCKPICKS, SKILLS, TRAINING_SUGGESTIONS, UNNATURAL, brings_lockpicks
from rules.percentile.stat_methods import Method
from rules.text import counted, name_key, tidy

PICKS = 8
PICK_BONUS = 20
PICK_HIGHEST = 80
MOST_MOTIVATIONS = 5


class Draft(BaseModel):
    """The choices so far, legal or not; `model_dump(mode="json")` gives a form that can be stored."""

    model_config = ConfigDict(frozen=True)

    method: Method = Method.ARRAY
    rolled: tuple[int, ...] = ()
    stats: dict[str, int] = {}
    profession: str = ""
    choices: tuple[str, ...] = ()
    types: dict[str, str] = {}
    custom: tuple[tuple[str, int], ...] | None = None  # skills and added points; None for a listed profession
    custom_bonds: int = professions.USUAL_BONDS
    picks: tuple[str, ...] = ()
    bonds: tuple[str, ...] = ()
    motivations: tuple[str, ...] = ()
    training: tuple[tuple[str, str], ...] = ()  # each name with the stat or skill that it uses
    name: str = ""
    details: dict[str, str] = {}


@dataclass(frozen=True)
class NewOperative:
    """HP and WP start at their maximums."""

    name: str
    profession: str
    stats: dict[str, int]
    hp: int
    wp: int
    san: int
    breaking_point: int
    ratings: dict[str, int]
    bonds: tuple[tuple[str, int], ...]
    motivations: tuple[str, ...]
    training: dict[str, str]
    details: dict[str, str]


def checked_stats(draft: Draft) -> dict[str, int]:
    stat_methods.check(draft.method, draft.stats, draft.rolled)
    return {stat: draft.stats[stat] for stat in stats.STATS}


def professional_ratings(draft: Draft) -> dict[str, int]:
    """Every plain skill at its base, replaced by what the profession gives."""
    if draft.custom is None:
        given = professions.listed(draft.profession).ratings(draft.choices, draft.types)
    elif not tidy(draft.profession):
        raise Refused("Give the profession a name.", "profession")
    else:
        given = professions.custom_ratings(draft.custom, draft.custom_bonds)
    return {skill.name: skill.base for skill in SKILLS.values() if not skill.typed} | given


def ratings_so_far(draft: Draft) -> dict[str, int]:
    """With the bonus picks made up to now."""
    ratings = professional_ratings(draft)
    if len(draft.picks) > PICKS:
        raise Refused(f"There are only {PICKS} bonus picks, not {len(draft.picks)}.", "picks")
    for pick in draft.picks:
        name = professions.spelled(pick, ratings, "picks")
        ratings[name] = ratings.get(name, professions.base(name)) + PICK_BONUS
        if name_key(name) == UNNATURAL:
            raise Refused("A bonus pick cannot go on Unnatural.", "picks")
        if ratings[name] > PICK_HIGHEST:
            raise Refused(f"{name} would be {ratings[name]}; bonus picks stop at {PICK_HIGHEST}.", "picks")
    return ratings


def checked_ratings(draft: Draft) -> dict[str, int]:
    ratings = ratings_so_far(draft)
    if left := PICKS - len(draft.picks):
        raise Refused(f"Use all {PICKS} bonus picks: {left} to go.", "picks")
    return ratings


def bond_count(draft: Draft) -> int:
    return professions.listed(draft.profession).bonds if draft.custom is None else draft.custom_bonds


def checked_bonds(draft: Draft) -> tuple[str, ...]:
    names = _filled(draft.bonds)
    if len(names) != (count := bond_count(draft)):
        raise Refused(f"This profession has {counted(count, 'Bond')}; you have named {len(names)}.", "bonds")
    return names


def checked_motivations(draft: Draft) -> tuple[str, ...]:
    motivations = _filled(draft.motivations)
    if len(motivations) > MOST_MOTIVATIONS:
        raise Refused(f"An Operative has at most {MOST_MOTIVATIONS} motivations.", "motivations")
    return motivations


def checked_training(draft: Draft) -> dict[str, str]:
    """What was chosen, after what comes with the profession and with Craft (Locksmithing)."""
    ratings = ratings_so_far(draft)
    given = list(professions.listed(draft.profession).training) if draft.custom is None else []
    if any(brings_lockpicks(name_key(name), rating) for name, rating in ratings.items()):
        given.append(LOCKPICKS)
    usable = {name_key(name): name for name in (*stats.STATS, *ratings) if ratings.get(name) != 0}
    training = {name: TRAINING_SUGGESTIONS[name] for name in given}
    for name, uses in draft.training:
        if not tidy(name):
            raise Refused("Give the special training a name.", "training")
        if name_key(uses) not in usable:
            raise Refused(f"{tidy(name)} must use a stat, or a skill rated 1 or more.", "training")
        if name_key(name) not in map(name_key, training):
            training[tidy(name)] = usable[name_key(uses)]
    return training


def finish(draft: Draft) -> NewOperative:
    """Refuses with the first rule broken, in the order of the steps."""
    values, ratings, bond_names = checked_stats(draft), checked_ratings(draft), checked_bonds(draft)
    motivations, training = checked_motivations(draft), checked_training(draft)
    if not tidy(draft.name):
        raise Refused("Give the Operative a name.", "name")
    san = stats.starting_san(values["POW"])
    return NewOperative(
        name=tidy(draft.name),
        profession=professions.listed(draft.profession).name
        if draft.custom is None
        else tidy(draft.profession),
        stats=values,
        hp=stats.most_hp(values["STR"], values["CON"]),
        wp=stats.most_wp(values["POW"]),
        san=san,
        breaking_point=stats.breaking_point(san, values["POW"]),
        ratings=ratings,
        bonds=tuple((name, bonds.starting_score(values["CHA"])) for name in bond_names),
        motivations=motivations,
        training=training,
        details=draft.details,
    )


def _filled(lines: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(filter(None, map(tidy, lines)))
