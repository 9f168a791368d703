"""One choice at a time. Each refuses at once what no later choice could put right."""

from collections.abc import Iterable
from math import ceil

from rules.errors import Refused
from rules.language import _
from rules.percentile import creation, professions
from rules.percentile.catalogue import Catalogue
from rules.percentile.plan import Plan
from rules.percentile.stat_methods import ARRAYS, Method
from rules.percentile.stats import STATS
from rules.text import name_key

MOST_TRAINING = 20
_SHARE = 10


def within(plan: Plan, skills: Catalogue) -> Plan:
    """Gives back what was spent on skills that have since left the list."""
    return plan.but(
        picks=[pick for pick in plan.picks if skills.key(pick)],
        custom=[(name, points) for name, points in plan.custom if skills.key(name)],
    )


def deal(plan: Plan, numbers: Iterable[int]) -> Plan:
    """New numbers keep the order of the old: the best stat stays the best."""
    ranked = sorted(STATS, key=lambda stat: -plan.stats[stat])
    return plan.but(stats=dict(zip(ranked, sorted(numbers, reverse=True), strict=True)))


def choose_method(plan: Plan, method: Method) -> Plan:
    if method == Method.ARRAY and tuple(sorted(plan.stats.values(), reverse=True)) not in ARRAYS:
        plan = deal(plan, ARRAYS[0])
    if method == Method.ROLLED and plan.rolled:
        plan = deal(plan, plan.rolled)
    return plan.but(method=method)


def set_stat(plan: Plan, stat: str, value: int) -> Plan:
    """Points are spent freely; a number from the dice or an array is swapped with the stat that has it."""
    if plan.method == Method.POINTS or plan.stats[stat] == value:
        return plan.but(stats=plan.stats | {stat: value})
    holders = [other for other in STATS if plan.stats[other] == value]
    if not holders:
        raise Refused(_("%(value)s is not one of your six numbers.") % {"value": value}, stat)
    return plan.but(stats=plan.stats | {holders[-1]: plan.stats[stat], stat: value})


def choose_option(plan: Plan, option: str, wanted: bool, skills: Catalogue) -> Plan:
    """Where only one is taken, the new one replaces the old."""
    profession = professions.listed(plan.profession, skills)
    if not profession.chosen([option]):
        raise Refused(_("%(profession)s does not offer that skill.") % {"profession": _(profession.name)})
    others = [slot.id for slot in profession.chosen(plan.choices) if slot.id != option]
    dropped = [option, *others] if profession.choose == 1 else [option]
    if wanted and profession.choose > 1 and len(others) >= profession.choose:
        raise profession.wrong_count(len(others) + 1)
    kept = [choice for choice in plan.choices if choice not in dropped]
    return plan.but(choices=[*kept, option] if wanted else kept)


def custom_points_left(plan: Plan) -> int:
    return professions.custom_points(plan.custom_bonds) - sum(points for _name, points in plan.custom)


def _custom_name(plan: Plan, typed: str, skills: Catalogue) -> str:
    return skills.spelled(typed, (skills.current(name) for name, _points in plan.custom), "type")


def teach(plan: Plan, typed: str, rating: int | None, skills: Catalogue) -> Plan:
    """Puts a skill in the custom profession. With no rating it takes its share of the points, in tens."""
    name = _custom_name(plan, typed, skills)
    others = unteach(plan, name, skills)
    base, places = skills.skill(name).base, professions.CUSTOM_SKILLS - len(others.custom)
    if not places:
        raise professions.wrong_custom_count(len(others.custom) + 1)
    by_tap = rating is None
    if rating is None:
        left = custom_points_left(others)
        share = min(ceil(left / places / _SHARE) * _SHARE, left, professions.CUSTOM_HIGHEST - base)
        rating = base + max(1, share)
    professions.custom_rating(name, rating - base, skills)
    taught = plan.but(custom=list((dict(plan.custom) | {skills.lasting(name): rating - base}).items()))
    return spend_all(taught, skills) if by_tap else taught


def choose_bonds(plan: Plan, bonds: int, skills: Catalogue) -> Plan:
    return spend_all(plan.but(custom_bonds=bonds), skills)


def spend_all(plan: Plan, skills: Catalogue) -> Plan:
    """Once there are ten skills, what is over goes to the lowest, and what is short comes off the dearest."""
    if len(plan.custom) < professions.CUSTOM_SKILLS:
        return plan
    points, left = dict(plan.custom), custom_points_left(plan)

    def room(name: str) -> int:
        return professions.CUSTOM_HIGHEST - skills.skill(name).base - points[name]

    while left:
        if left > 0:
            name = max(points, key=room)
            step = min(left, room(name), _SHARE)
        else:
            name = max(points, key=points.__getitem__)
            step = -min(-left, points[name] - 1, _SHARE)
        if step * left <= 0:
            break
        points[name] += step
        left -= step
    return plan.but(custom=list(points.items()))


def unteach(plan: Plan, typed: str, skills: Catalogue) -> Plan:
    dropped = skills.lasting(_custom_name(plan, typed, skills))
    return plan.but(custom=[(name, points) for name, points in plan.custom if name != dropped])


def _pick_name(plan: Plan, typed: str, skills: Catalogue) -> str:
    return skills.lasting(skills.spelled(typed, creation.ratings_so_far(plan, skills), "type"))


def pick(plan: Plan, typed: str, skills: Catalogue) -> Plan:
    picked = plan.but(picks=[*plan.picks, _pick_name(plan, typed, skills)])
    creation.picks_left(picked)
    creation.check_pick(typed, creation.ratings_so_far(picked, skills), skills)
    return picked


def unpick(plan: Plan, typed: str, skills: Catalogue) -> Plan:
    key = name_key(_pick_name(plan, typed, skills))
    same = [index for index, name in enumerate(plan.picks) if name_key(name) == key]
    return plan.but(picks=[name for index, name in enumerate(plan.picks) if index not in same[-1:]])


def untrain(plan: Plan, name: str) -> Plan:
    return plan.but(training=[each for each in plan.training if name_key(each[0]) != name_key(name)])


def train(plan: Plan, name: str, uses: str, skills: Catalogue) -> Plan:
    creation.checked_training(plan.but(training=[(name, uses)]), skills)
    others = untrain(plan, name).training
    if len(others) >= MOST_TRAINING:
        raise Refused(
            _("A new Operative starts with at most %(most)s kinds of special training.")
            % {"most": MOST_TRAINING}
        )
    return plan.but(training=[*others, (name, uses)])
