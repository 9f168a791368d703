"""A new Operative, step by step. Each step reads only its own part of the plan and the parts before it."""

from dataclasses import dataclass

from rules.errors import Refused
from rules.language import _, ngettext
from rules.percentile import bonds, professions, stat_methods, stats
from rules.percentile.catalogue import Catalogue
from rules.percentile.kits import Kit, kit_for
from rules.percentile.plan import Plan
from rules.percentile.skills import LOCKPICKS, TRAINING_SUGGESTIONS, UNNATURAL, brings_lockpicks
from rules.text import name_key, tidy

PICKS = 8
PICK_BONUS = 20
PICK_HIGHEST = 80
MOST_MOTIVATIONS = 5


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
    kit: Kit


def checked_stats(plan: Plan) -> dict[str, int]:
    stat_methods.check(plan.method, plan.stats, plan.rolled)
    return {stat: plan.stats[stat] for stat in stats.STATS}


def profession_name(plan: Plan, skills: Catalogue) -> str:
    return tidy(plan.custom_name) if plan.is_custom else professions.listed(plan.profession, skills).name


def taught(plan: Plan, skills: Catalogue) -> dict[str, int]:
    """The ratings that the profession gives."""
    if not profession_name(plan, skills):
        raise Refused(_("Give the profession a name."), "custom_name")
    if plan.is_custom:
        return professions.custom_ratings(plan.custom, plan.custom_bonds, skills)
    return professions.listed(plan.profession, skills).ratings(plan.choices, plan.types, skills)


def ratings_so_far(plan: Plan, skills: Catalogue) -> dict[str, int]:
    """With the bonus picks made up to now, legal or not."""
    ratings = skills.bases() | taught(plan, skills)
    for pick in plan.picks:
        name = skills.spelled(pick, ratings, "picks")
        ratings[name] = ratings.get(name, skills.skill(name).base) + PICK_BONUS
    return ratings


def check_pick(pick: str, ratings: dict[str, int], skills: Catalogue) -> None:
    """`ratings` already count it."""
    name = skills.spelled(pick, ratings, "picks")
    if skills.key(name) == UNNATURAL:
        raise Refused(_("A bonus pick cannot go on %(name)s.") % {"name": name}, "picks")
    if ratings[name] > PICK_HIGHEST:
        raise Refused(
            _("%(name)s would be %(rating)s; bonus picks stop at %(highest)s.")
            % {"name": name, "rating": ratings[name], "highest": PICK_HIGHEST},
            "picks",
        )


def picks_left(plan: Plan) -> int:
    if len(plan.picks) > PICKS:
        raise Refused(
            _("There are only %(picks)s bonus picks. Take one back first.") % {"picks": PICKS}, "picks"
        )
    return PICKS - len(plan.picks)


def checked_ratings(plan: Plan, skills: Catalogue) -> dict[str, int]:
    ratings, left = ratings_so_far(plan, skills), picks_left(plan)
    for pick in plan.picks:
        check_pick(pick, ratings, skills)
    if left:
        raise Refused(
            _("Use all %(picks)s bonus picks: %(left)s to go.") % {"picks": PICKS, "left": left}, "picks"
        )
    return ratings


def bond_count(plan: Plan, skills: Catalogue) -> int:
    return plan.custom_bonds if plan.is_custom else professions.listed(plan.profession, skills).bonds


def checked_bonds(plan: Plan, skills: Catalogue) -> tuple[str, ...]:
    count = bond_count(plan, skills)
    names = _filled(plan.bonds[:count])
    if len(names) < count:
        empty = [*map(tidy, plan.bonds), ""].index("")
        raise Refused(
            ngettext(
                "This profession has %(count)s Bond; you have named %(named)s.",
                "This profession has %(count)s Bonds; you have named %(named)s.",
                count,
            )
            % {"count": count, "named": len(names)},
            f"bonds-{empty}",
        )
    return names


def checked_motivations(plan: Plan) -> tuple[str, ...]:
    motivations = _filled(plan.motivations)
    if len(motivations) > MOST_MOTIVATIONS:
        raise Refused(
            _("An Operative has at most %(most)s motivations.") % {"most": MOST_MOTIVATIONS}, "motivations"
        )
    return motivations


def given_training(plan: Plan, skills: Catalogue) -> dict[str, str]:
    """What comes with the profession and with Craft (Locksmithing)."""
    given = [] if plan.is_custom else list(professions.listed(plan.profession, skills).training)
    ratings = ratings_so_far(plan, skills)
    if any(brings_lockpicks(name_key(skills.lasting(name)), rating) for name, rating in ratings.items()):
        given.append(LOCKPICKS)
    return {name: TRAINING_SUGGESTIONS[name] for name in given}


def usable(plan: Plan, skills: Catalogue) -> dict[str, str]:
    """The stats and skills that special training can use, by the `name_key` of their lasting names."""
    rated = [name for name, rating in ratings_so_far(plan, skills).items() if rating]
    return {name_key(stat): stat for stat in stats.STATS} | {name_key(skills.lasting(n)): n for n in rated}


def checked_training(plan: Plan, skills: Catalogue) -> dict[str, str]:
    training, may_use = given_training(plan, skills), usable(plan, skills)
    for name, uses in plan.training:
        if not tidy(name):
            raise Refused(_("Give the special training a name."), "training")
        if name_key(uses) not in may_use:
            raise Refused(
                _("%(name)s must use a stat, or a skill rated 1 or more.") % {"name": tidy(name)}, "uses"
            )
        if name_key(name) not in map(name_key, training):
            training[tidy(name)] = may_use[name_key(uses)]
    return training


def starting_values(values: dict[str, int]) -> dict[str, int]:
    san = stats.starting_san(values["POW"])
    return {
        "hp": stats.most_hp(values["STR"], values["CON"]),
        "wp": stats.most_wp(values["POW"]),
        "san": san,
        "breaking_point": stats.breaking_point(san, values["POW"]),
    }


def finish(plan: Plan, skills: Catalogue) -> NewOperative:
    """Refuses with the first rule broken, in the order of the steps."""
    values = checked_stats(plan)
    ratings, bond_names = checked_ratings(plan, skills), checked_bonds(plan, skills)
    motivations, training = checked_motivations(plan), checked_training(plan, skills)
    if not tidy(plan.name):
        raise Refused(_("Give the Operative a name."), "name")
    return NewOperative(
        name=tidy(plan.name),
        profession=profession_name(plan, skills),
        stats=values,
        ratings=ratings,
        bonds=tuple((name, bonds.starting_score(values["CHA"])) for name in bond_names),
        motivations=motivations,
        training=training,
        details=plan.details,
        kit=kit_for(plan, skills) if plan.takes_kit else Kit(),
        **starting_values(values),
    )


def _filled(lines: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(filter(None, map(tidy, lines)))
