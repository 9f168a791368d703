"""From an Operative's rows to a file, holding only what the viewer may see."""

from typing import Any, get_args

from campaigns.viewer import Viewer
from games.percentile.files.schema import OperativeFile
from games.percentile.files.to_rows import LISTS, OPERATIVE_FIELDS
from games.percentile.lore import files as lore_files
from rules.percentile.stats import STATS
from rules.text import sort_key
from sheets.files.parts import MOST_ROWS, NAME_LENGTH
from sheets.models import Character
from sheets.models.mind import disorder_name

PREFETCHED = ("stats", "ratings", "marks", "trainings", lore_files.PREFETCHED, *LISTS)


def to_file(viewer: Viewer, character: Character, shared: dict[str, Any]) -> OperativeFile:
    values = shared | {field: getattr(character.operative, field) for field in OPERATIVE_FIELDS}
    values |= {"alias": character.alias, "hidden": character.hidden}
    values |= dict.fromkeys(("hp", "wp", "san"))
    for resource in character.resources.all():
        if viewer.may_see(resource.audience, character.id):
            values |= {
                resource.name.lower(): resource.current,
                f"max_{resource.name.lower()}": resource.maximum,
            }
    stats = sorted(character.stats.all(), key=lambda stat: list(STATS).index(stat.name))
    values["stats"] = {stat.name: stat.value for stat in stats}
    values["features"] = {stat.name: stat.feature for stat in stats if stat.feature}
    ratings = sorted(character.ratings.all(), key=lambda rating: sort_key(rating.name))
    marked = {mark.rating_id for mark in character.marks.all() if not mark.secret}
    in_secret = {mark.rating_id for mark in character.marks.all() if viewer.is_gm} - marked
    values["skills"] = [
        {"name": r.name, "rating": r.value, "marked": r.id in marked, "marked_in_secret": r.id in in_secret}
        for r in ratings
    ]
    names = {rating.key: rating.name for rating in ratings}
    trainings = sorted(character.trainings.all(), key=lambda t: (sort_key(t.name), t.name, t.uses))
    values["training"] = [{"name": t.name, "uses": _used(names, t.uses)} for t in trainings]
    for field, model in LISTS.items():
        columns = [
            f.name for f in model._meta.concrete_fields if f.name not in ("id", "character", "position")
        ]
        values[field] = [
            {name: getattr(row, name) for name in columns} for row in getattr(character, field).all()
        ]
    for disorder in values["disorders"]:
        disorder.update(name=disorder_name(disorder["name"]), unnamed=not disorder["name"])
    for weapon in values["weapons"]:
        weapon["uses"] = _used(names, weapon["uses"])
        del weapon["dropped"]
    values["lore"] = lore_files.lore_of(viewer, character)
    return _whole(values)


def _used(names: dict[str, str], key: str) -> str:
    """The key of a skill that has left the sheet may be longer than any name."""
    return names.get(key, key[:NAME_LENGTH])


def _whole(values: dict[str, Any]) -> OperativeFile:
    """An earlier version let lists pass their limit, and such a sheet must still print and export."""
    lists = ("skills", "training", "lore", *LISTS)
    file = OperativeFile.model_validate(values | {field: values[field][:MOST_ROWS] for field in lists})
    for field in lists:
        (row_model,) = get_args(OperativeFile.model_fields[field].annotation)
        getattr(file, field).extend(map(row_model.model_validate, values[field][MOST_ROWS:]))
    return file
