"""Make one for me: a complete, legal draft that suits its profession."""

from random import Random

from rules.percentile import creation, professions
from rules.percentile.creation import Draft
from rules.percentile.professions import Profession
from rules.percentile.skills import load_list
from rules.percentile.stat_methods import ARRAYS, Method
from rules.percentile.stats import STATS

_PEOPLE = load_list("people")
_MOTIVATIONS = 3
_AGES = (30, 54)


def generate(random: Random, profession_name: str = "") -> Draft:
    profession = professions.listed(profession_name or random.choice(list(professions.PROFESSIONS)))
    career = _PEOPLE["careers"][profession.name]
    sex = random.choice(list(_PEOPLE["given_names"]))
    given_name = random.choice(_PEOPLE["given_names"][sex])
    choices = tuple(option.id for option in random.sample(profession.options, profession.choose))
    draft = Draft(
        method=Method.ARRAY,
        stats=_stats(random, career["best_stats"]),
        profession=profession.name,
        choices=choices,
        types=_types(random, profession, choices),
        bonds=_bonds(random, profession.bonds, given_name),
        motivations=tuple(random.sample(_PEOPLE["motivations"], _MOTIVATIONS)),
        name=f"{given_name} {random.choice(_PEOPLE['family_names'])}",
        details={
            "employer": random.choice(career["employers"]),
            "nationality": random.choice(_PEOPLE["nationalities"]),
            "sex": sex,
            "age": str(random.randint(*_AGES)),
            "education": career["education"],
            "description": random.choice(_PEOPLE["descriptions"]),
        },
    )
    return draft.model_copy(update={"picks": _picks(random, creation.professional_ratings(draft))})


def _stats(random: Random, best: list[str]) -> dict[str, int]:
    order = sorted(STATS, key=lambda stat: (stat not in best, random.random()))
    return dict(zip(order, random.choice(ARRAYS), strict=True))


def _types(random: Random, profession: Profession, choices: tuple[str, ...]) -> dict[str, str]:
    unused = {family: random.sample(types, len(types)) for family, types in _PEOPLE["types"].items()}
    return {slot.id: unused[slot.family].pop() for slot in profession.slots(choices) if slot.needs_type}


def _picks(random: Random, ratings: dict[str, int]) -> tuple[str, ...]:
    """Spread over the profession's own skills and those that keep an Operative alive."""
    candidates = [
        name
        for name, rating in ratings.items()
        if (rating > professions.base(name) or name in _PEOPLE["handy_skills"])
        and rating + creation.PICK_BONUS <= creation.PICK_HIGHEST
    ]
    return tuple(random.sample(candidates, creation.PICKS))


def _bonds(random: Random, count: int, own_name: str) -> tuple[str, ...]:
    names = [name for names in _PEOPLE["given_names"].values() for name in names if name != own_name]
    people = zip(random.sample(names, count), random.sample(_PEOPLE["relations"], count), strict=True)
    return tuple(f"{name}, {relation}" for name, relation in people)
