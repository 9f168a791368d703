"""Make one for me: a complete, legal plan that suits its profession."""

from random import Random

from rules.errors import Refused
from rules.language import _
from rules.percentile import creation, professions
from rules.percentile.catalogue import Catalogue
from rules.percentile.plan import Plan
from rules.percentile.professions import Profession
from rules.percentile.skills import COMMON_TYPES, UNNATURAL, load_list, shown_type
from rules.percentile.stat_methods import ARRAYS, Method
from rules.percentile.stats import STATS
from rules.text import name_key

_PEOPLE = load_list("people")
COMMON_MOTIVATIONS = _PEOPLE["motivations"]
_HANDY = {name_key(name) for name in _PEOPLE["handy_skills"]}
_MOTIVATIONS = 3
_AGES = (30, 54)


def generate(random: Random, skills: Catalogue) -> Plan:
    profession = professions.listed(random.choice(list(professions.PROFESSIONS)), skills)
    career = _PEOPLE["careers"][profession.name]
    sex = random.choice(list(_PEOPLE["given_names"]))
    given_name = random.choice(_PEOPLE["given_names"][sex])
    choices = tuple(option.id for option in random.sample(profession.options, profession.choose))
    plan = Plan(
        method=Method.ARRAY,
        stats=_stats(random, career["best_stats"]),
        profession=profession.name,
        choices=choices,
        types=_types(random, profession, choices, skills),
        bonds=_bonds(random, profession.bonds, given_name),
        motivations=tuple(map(_, random.sample(COMMON_MOTIVATIONS, _MOTIVATIONS))),
        name=f"{given_name} {random.choice(_PEOPLE['family_names'])}",
        details={
            "employer": _(random.choice(career["employers"])),
            "nationality": _(random.choice(_PEOPLE["nationalities"])),
            "sex": _("Female") if sex == "Female" else _("Male"),
            "age": str(random.randint(*_AGES)),
            "education": _(career["education"]),
            "description": _(random.choice(_PEOPLE["descriptions"])),
        },
    )
    return plan.but(picks=_picks(random, creation.taught(plan, skills), skills))


def _stats(random: Random, best: list[str]) -> dict[str, int]:
    order = sorted(STATS, key=lambda stat: (stat not in best, random.random()))
    return dict(zip(order, random.choice(ARRAYS), strict=True))


def _types(
    random: Random, profession: Profession, choices: tuple[str, ...], skills: Catalogue
) -> dict[str, str]:
    unused = {family: random.sample(types, len(types)) for family, types in COMMON_TYPES.items()}
    return {
        slot.id: shown_type(unused[skills.key(slot.name)].pop())
        for slot in profession.slots(choices)
        if slot.needs_type
    }


def _picks(random: Random, taught: dict[str, int], skills: Catalogue) -> list[str]:
    """Spread over the profession's own skills and those that keep an Operative alive, before any others."""
    room = [
        (name not in taught and skills.key(name) not in _HANDY, repeat, random.random(), name)
        for name, rating in (skills.bases() | taught).items()
        if skills.key(name) != UNNATURAL
        for repeat in range((creation.PICK_HIGHEST - rating) // creation.PICK_BONUS)
    ]
    if len(room) < creation.PICKS:
        raise Refused(
            _("This skill list has no room for %(picks)s bonus picks. Type in a sheet instead.")
            % {"picks": creation.PICKS}
        )
    return [skills.lasting(name) for *_order, name in sorted(room)[: creation.PICKS]]


def _bonds(random: Random, count: int, own_name: str) -> tuple[str, ...]:
    names = [name for names in _PEOPLE["given_names"].values() for name in names if name != own_name]
    people = zip(random.sample(names, count), random.sample(_PEOPLE["relations"], count), strict=True)
    return tuple(f"{name}, {_(relation)}" for name, relation in people)
