"""Foundry VTT actors, in the old layout (`data`) and the new (`system`)."""

from typing import Any

from games.percentile.files.draft import STAT_SPELLINGS, OperativeDraft
from games.percentile.files.foundry.extras import FLAG, with_extras
from games.percentile.files.foundry.items import read_effects, read_item
from games.percentile.files.foundry.rich_text import visible_text
from games.percentile.files.foundry.skills import entries, read_skills, read_training
from rules.errors import Refused
from rules.language import _
from rules.percentile import stats as derived
from rules.percentile.conditions import EXHAUSTED
from rules.text import signed, squash
from sheets.files.result import ReadCharacter, Reading, check_count
from sheets.files.values import Record, as_flag, as_number, as_text, describe, shorten

_ITEM_TYPES = {"weapon", "armor", "gear", "bond", "motivation", "tome", "ritual", "profession"}
BIOGRAPHY = ("profession", "employer", "nationality", "sex", "age", "education")
_ENVELOPE = (
    "id",
    "key",
    "stats",
    "img",
    "token",
    "prototypeToken",
    "permission",
    "ownership",
    "folder",
    "sort",
)
SAN_NOT_SET = 100


def read_actors(documents: list[Any]) -> Reading:
    check_count(len(documents))
    characters, passed_over, deleted, seen = [], [], _deleted_ids(documents), set()
    for document in documents:
        key = as_text(Record(document).take("id"))
        if reason := _why_not_a_character(document, bool(key) and key in deleted):
            passed_over.append(reason)
            continue
        characters.append(read_actor(Record(document)))
        if key and key in seen:
            characters[-1].remarks.append(_("It has the id of an earlier actor, and may be a later version."))
        seen.add(key)
    if not characters:
        raise Refused(passed_over[0] if passed_over else _("The list is empty: it holds no character."))
    left_out = _("It was left out.")
    return Reading(_("Foundry VTT actor"), characters, [f"{reason} {left_out}" for reason in passed_over])


def _deleted_ids(documents: list[Any]) -> set[str]:
    """An old world's actors.db keeps a deleted actor, and adds a line that says so."""
    return {as_text(each.get("_id")) for each in documents if isinstance(each, dict) and "$$deleted" in each}


def _why_not_a_character(document: Any, deleted: bool) -> str:
    actor = Record(document)
    name, kind = shorten(as_text(actor.take("name"))), squash(as_text(actor.take("type")))
    named = {"what": f"“{name}”" if name else _("This JSON"), "kind": kind}
    if deleted:
        return _("%(what)s is marked as deleted.") % named
    if kind in _ITEM_TYPES:
        return _("%(what)s is a Foundry VTT item (%(kind)s), not a character.") % named
    if kind == "vehicle":
        return _("%(what)s is a vehicle, not a character.") % named
    if "system" not in actor and "data" not in actor:
        if kind == "actor":
            return _("%(what)s is a folder, not a character.") % named
        return _("%(what)s is neither a Fieldsheet character file nor a Foundry VTT actor.") % named
    statistics = actor.part("system", "data").part("statistics")
    if not any(spelling in statistics for spelling in STAT_SPELLINGS):
        return _("%(what)s has none of the six stats, so it is not a character of this game.") % named
    return ""


def read_actor(actor: Record) -> ReadCharacter:
    kind, body = squash(as_text(actor.take("type"))), actor.part("system", "data")
    draft = OperativeDraft(actor.take("name"), npc=kind in ("npc", "unnatural"))
    draft.set(creature=kind == "unnatural")
    _stats(draft, body.part("statistics"))
    strength, constitution, power = (draft.stats.get(stat, 0) for stat in ("STR", "CON", "POW"))
    _resource(draft, "hp", body.take("health"), derived.most_hp(strength, constitution))
    _resource(draft, "wp", body.take("wp"), derived.most_wp(power))
    _sanity(draft, body.take("sanity"), creature=kind == "unnatural")
    _person(draft, body)
    skill_ids = read_skills(draft, body)
    read_training(draft, body, skill_ids)
    for _id, item in entries(actor.take("items")):
        read_item(draft, item, skill_ids)
    read_effects(draft, actor.take("effects"))
    draft.hide(_("Corruption"), describe(body.take("corruption")))
    body.ignore("settings", "rollTarget", "schemaVersion", "showUntrainedSkills")
    draft.keep_rest("", body)
    flags = actor.part("flags")
    flags.ignore("core", "exportSource")
    extras = flags.take(FLAG)
    if modules := [as_text(module) for module, stored in flags.rest() if stored]:
        said = _("The settings of Foundry modules (%(modules)s) were left out.")
        draft.remark(said, modules=shorten(", ".join(modules)))
    actor.ignore(*_ENVELOPE)
    draft.keep_rest("", actor)
    return with_extras(draft.finish(), extras)


def _stats(draft: OperativeDraft, statistics: Record) -> None:
    for name, word in derived.STATS.items():
        stat = Record.of_value(statistics.take(name, word))
        draft.stat(name, stat.take("value"), stat.take("distinguishing_feature"))
        stat.ignore("x5", "meleeDamageBonus", "meleeDamageBonusFormula", "effectiveValue", "label")
        draft.keep_rest(name, stat)
    draft.keep_rest(_("Stat"), statistics)


def _resource(draft: OperativeDraft, field: str, value: Any, usual_maximum: int) -> None:
    resource, label = Record.of_value(value), field.upper()
    named = {"resource": label}
    current = resource.take("value")
    stored = draft.number(_("Most %(resource)s") % named, resource.take("max"))
    bonus = draft.number(_("%(resource)s bonus") % named, resource.take("maxBonus"), lowest=-usual_maximum)
    maximum = stored
    # Foundry works a person's maximum out as it runs, so the stored one may be stale.
    if stored is None or not draft.fields["creature"]:
        maximum = (usual_maximum + (bonus or 0)) or stored
    if stored not in (None, maximum):
        said = _("The file gives %(stored)s as the most %(resource)s; the stats give %(most)s.")
        draft.remark(said, stored=stored, most=maximum, **named)
        if draft.fields["npc"] and as_number(current) == stored:
            current = maximum
            draft.remark(_("%(resource)s was full in the file, and is full here."), **named)
    draft.set(**{field: current, f"max_{field}": maximum})
    resource.ignore("min", "protection")
    draft.keep_rest(label, resource)


def _sanity(draft: OperativeDraft, value: Any, creature: bool) -> None:
    sanity = Record.of_value(value)
    san, point = sanity.take("value"), sanity.take("currentBreakingPoint", "breakingPoint")
    if creature:
        draft.fields["san"] = None
    elif (number := as_number(san) or 0) < SAN_NOT_SET:
        # One character builder writes 0 for every Breaking Point.
        left_at_zero = as_number(point) == 0 and number > draft.stats.get("POW", 0)
        unset = left_at_zero or (as_number(point) or 0) >= SAN_NOT_SET
        draft.set(san=san, breaking_point=None if unset else point)
    losses = [as_text(sanity.take(outcome)) for outcome in ("successLoss", "failedLoss")]
    if any(losses):
        draft.set(san_loss="/".join(loss.upper() or "0" for loss in losses))
    adaptations = sanity.part("adaptations")
    for source in ("violence", "helplessness"):
        boxes = adaptations.part(source)
        draft.set(**{source: sum(as_flag(boxes.take(f"incident{box}")) for box in (1, 2, 3))})
    draft.keep_rest(_("Adaptation"), adaptations)
    draft.note(_("SAN loss"), visible_text(draft, sanity.take("notes")))
    sanity.ignore("min", "max", "breakingPointHit", "ritual")
    draft.keep_rest(_("SAN"), sanity)


def _person(draft: OperativeDraft, body: Record) -> None:
    biography, physical = body.part("biography"), body.part("physical")
    looks = visible_text(draft, physical.take("description"))
    draft.set(
        **{field: biography.take(field) for field in BIOGRAPHY},
        description="\n".join(filter(None, (as_text(body.take("shortDescription")), looks))),
        wounds=visible_text(draft, physical.take("wounds")),
        first_aid_tried=physical.take("firstAidAttempted"),
        exhausted=physical.take("exhausted"),
    )
    for notes in (body.take("notes"), biography.take("notes")):
        draft.note("", visible_text(draft, notes))
    if (penalty := as_number(physical.take("exhaustedPenalty"))) not in (None, EXHAUSTED.amount):
        why = _("%(what)s is %(penalty)s here: kept in the notes.")
        draft.keep(_("The penalty for exhaustion"), str(penalty), why, penalty=signed(EXHAUSTED.amount))
    physical.ignore("suppressExhaustion")
    draft.keep_rest(_("Biography"), biography)
    draft.keep_rest(_("Physical"), physical)
