"""The skills and special training of a Foundry VTT actor."""

from typing import Any

from games.percentile.files.draft import OperativeDraft
from rules.percentile.matching import find_skill
from rules.text import squash
from sheets.files.parts import TrainingFile
from sheets.files.values import Record, as_flag, as_text

_COMPUTED = ("cannotBeImprovedByFailure", "isCalculatedValue", "targetProficiency", "sortLabel", "key", "id")


def entries(value: Any) -> list[tuple[str, Any]]:
    """Collections come as objects with ids for keys, or as lists."""
    if isinstance(value, dict):
        return list(value.items())
    return [("", entry) for entry in (value if isinstance(value, list) else [value]) if entry]


def read_skills(draft: OperativeDraft, body: Record) -> dict[str, str]:
    """Returns each skill's name on the sheet by its id in the file."""
    names = {}
    for typed, collection in ((False, body.take("skills")), (True, body.take("typedSkills"))):
        for key, value in entries(collection):
            if squash(key) == "ritual":  # old versions work it out from SAN
                continue
            skill = Record.of_value(value)
            written = (
                _typed_name(skill) if typed or "group" in skill or "subtype" in skill else _name(key, skill)
            )
            rating, marked = skill.take("proficiency", "value"), skill.take("failure")
            standard, skill_type = find_skill(written)
            placeholder = not typed and standard and standard.typed and not skill_type
            # Foundry lists every skill for a creature too, with 0 for those that it lacks.
            lacking = placeholder or draft.fields.get("creature")
            if not lacking or as_flag(rating) or as_flag(marked):
                names[key] = draft.skill(written, rating, marked)
            skill.ignore(*_COMPUTED)
            draft.keep_rest(written, skill)
    names.pop("", None)
    return names


def read_training(draft: OperativeDraft, body: Record, skill_ids: dict[str, str]) -> None:
    for _, value in entries(body.take("specialTraining")):
        training = Record.of_value(value, "name")
        name, attribute = as_text(training.take("name")), as_text(training.take("attribute"))
        draft.add(TrainingFile, name, uses=skill_ids.get(attribute) or draft.uses(name, attribute))
        training.ignore("id")
        draft.keep_rest(name, training)


def _name(key: str, skill: Record) -> str:
    """Labels may be translated, so a key that we know comes first."""
    label = as_text(skill.take("label", "name"))
    skill.ignore("name")
    standard, _ = find_skill(key)
    if standard and not (standard.typed and label):
        return key
    return label or key.replace("_", " ").title()


def _typed_name(skill: Record) -> str:
    group, label = as_text(skill.take("group", "name")), as_text(skill.take("subtype", "label", "name"))
    if squash(group) in ("", "other", "custom"):
        return label
    family, labelled = find_skill(group)[0], find_skill(label)
    if family and labelled[0] == family and labelled[1]:  # the label repeats the group
        label = labelled[1]
    return f"{family.name if family else group} ({label})" if label else group
