"""From rows to character files, holding only what the viewer may see."""

from typing import Any

from django.db.models import QuerySet

from campaigns.models import Audience, Game
from campaigns.viewer import Viewer
from rules.percentile.stats import STATS
from rules.text import sort_key
from sheets.access import by_name
from sheets.building import LISTS, OPERATIVE_FIELDS, AnyFile
from sheets.files.schema import OperativeFile, PoolCharacterFile
from sheets.models import Character

_PARTS = {
    Game.PERCENTILE: ["stats", "ratings", "marks", "trainings", *LISTS],
    Game.POOL: ["competences"],
}


def character_files(viewer: Viewer, characters: QuerySet[Character]) -> list[AnyFile]:
    game = Game(viewer.campaign.game)
    as_file = _pool_character if game == Game.POOL else _operative
    loaded = characters.prefetch_related("notes", "resources", *_PARTS[game])
    return [as_file(viewer, character) for character in by_name(loaded)]


def _either_game(viewer: Viewer, character: Character) -> dict[str, Any]:
    notes = {
        note.audience: note.text
        for note in character.notes.all()
        if viewer.may_see(note.audience, character.id)
    }
    return {
        "name": character.name,
        "profession": character.profession,
        "npc": character.is_npc,
        "retired": character.retired,
        "in_scene": character.in_scene or not viewer.is_gm,
        "notes": notes.get(Audience.OWNER, ""),
        "gm_notes": notes.get(Audience.GM, ""),
    }


def _pool_character(viewer: Viewer, character: Character) -> AnyFile:
    resources = [
        {"name": r.name, "current": r.current, "maximum": r.maximum} for r in character.resources.all()
    ]
    competences = sorted((competence.name for competence in character.competences.all()), key=sort_key)
    return PoolCharacterFile.model_validate(
        _either_game(viewer, character) | {"resources": resources, "competences": competences}
    )


def _operative(viewer: Viewer, character: Character) -> AnyFile:
    values = _either_game(viewer, character) | {
        field: getattr(character.operative, field) for field in OPERATIVE_FIELDS
    }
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
    values["training"] = [{"name": t.name, "uses": names.get(t.uses, t.uses)} for t in trainings]
    for field, model in LISTS.items():
        columns = [
            f.name for f in model._meta.concrete_fields if f.name not in ("id", "character", "position")
        ]
        values[field] = [
            {name: getattr(row, name) for name in columns} for row in getattr(character, field).all()
        ]
    for weapon in values["weapons"]:
        weapon["uses"] = names.get(weapon["uses"], weapon["uses"])
    return OperativeFile.model_validate(values)
