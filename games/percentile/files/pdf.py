"""The fillable PDF character sheet, read by the names of its form fields."""

import re
from io import BytesIO
from itertools import compress

from games.percentile.files.draft import OperativeDraft
from games.percentile.files.written_lists import read_equipment, read_mind
from rules.errors import Refused
from rules.language import _
from rules.percentile.skills import SKILLS
from rules.percentile.stats import STATS
from sheets.files.parts import BondFile, TrainingFile
from sheets.files.result import Reading
from sheets.files.values import Record, as_flag, as_number, as_text

_NAME = "1 LAST NAME FIRST NAME MIDDLE INITIAL"
_FIELDS = {
    "profession": "2 PROFESSION RANK IF APPLICABLE",
    "employer": "3 EMPLOYER",
    "nationality": "4 NATIONALITY",
    "age": "6 AGE AND DOB",
    "education": "7 EDUCATION AND OCCUPATION",
    "description": "10 PHYSICAL DESCRIPTION",
    "wounds": "14 WOUNDS AND AILMENTS_2",
    "hp": "CURRENTHit Points HP",
    "max_hp": "MAXIMUMHit Points HP",
    "wp": "CURRENTWillpower Points WP",
    "max_wp": "MAXIMUMWillpower Points WP",
    "san": "CURRENTSanity Points SAN",
    "breaking_point": "CURRENTBreaking Point BP",
}


def read_pdf(data: bytes) -> Reading:
    form = _filled_fields(data)
    if not any(name in form for name in (_NAME, *STATS)):
        raise Refused(
            _("This PDF's form is blank, or is not the character sheet. Paste a stat block instead.")
        )
    draft = OperativeDraft(form.take(_NAME), npc=False)
    draft.set(**{field: form.take(name) for field, name in _FIELDS.items()})
    for stat in STATS:
        _stat(draft, form, stat)
    _boxes(draft, form)
    _skills(draft, form)
    _rows(draft, form)
    read_mind(draft, form.take("12 MOTIVATIONS AND MENTAL DISORDERSPSYCHOLOGICAL DATA") or "")
    read_equipment(draft, form.take("15 ARMOR AND GEAR") or "")
    draft.note("", form.take("17 PERSONAL DETAILS AND NOTES"))
    draft.note(_("Home and family"), form.take("18 DEVELOPMENTS WHICH AFFECT HOME AND FAMILY"))
    # People write their starting SAN here as often as its maximum, which follows from Unnatural anyway.
    if (most_san := form.take("MAXIMUMSanity Points SAN")) != "99":
        why = _("%(what)s is worked out from Unnatural instead: kept in the notes.")
        draft.keep(_("The form’s maximum SAN"), most_san, why)
    draft.keep_rest(_("Field"), form)
    remark = _("The form does not store the skills’ check boxes, so no skill is marked.")
    return Reading(_("Fillable PDF sheet"), [draft.finish()], [remark])


def _filled_fields(data: bytes) -> Record:
    # Only now: it takes 14 MB, and most servers never read a PDF sheet.
    from pypdf import PdfReader
    from pypdf.errors import FileNotDecryptedError

    try:
        fields = PdfReader(BytesIO(data)).get_fields() or {}
        values = {name: field["/V"] for name, field in fields.items() if "/V" in field}
    except FileNotDecryptedError as error:
        raise Refused(_("This PDF is locked with a password. Save a copy without one.")) from error
    except Exception as error:  # pypdf raises errors of many built-in kinds on a damaged file
        raise Refused(_("This PDF is damaged or protected, and cannot be read.")) from error
    if not fields:
        raise Refused(
            _("This PDF has no form fields: its text is drawn on the page. Paste a stat block instead.")
        )
    texts = {name: as_text(value) for name, value in values.items() if isinstance(value, (str, int, float))}
    return Record({name: text for name, text in texts.items() if text not in ("", "/Off")})


def _stat(draft: OperativeDraft, form: Record, stat: str) -> None:
    value, times_five = form.take(stat), as_number(form.take(f"{stat}x5"))
    if value is None and times_five:
        value = times_five // 5
        said = _("%(stat)s is blank and is worked out as %(value)s from its × 5, %(times_five)s.")
        draft.remark(said, stat=stat, value=value, times_five=times_five)
    draft.stat(stat, value, form.take(f"{stat} DISTINGUISHING FEATURES"))


def _boxes(draft: OperativeDraft, form: Record) -> None:
    ticked = [as_flag(form.take(f"Check Box{number}")) for number in range(1, 10)]
    sexes = list(compress(("F", "M"), ticked[6:8]))
    if written := form.take("SEX"):
        sexes.append(written)
    elif ticked[8]:
        sexes.append(_("Other"))
    draft.set(violence=sum(ticked[:3]), helplessness=sum(ticked[3:6]), sex=", ".join(sexes))


def _skills(draft: OperativeDraft, form: Record) -> None:
    for skill in SKILLS.values():
        rating = form.take(f"{skill.name} {skill.base}")
        if skill.typed and ((skill_type := form.take(skill.name)) or as_flag(rating)):
            draft.skill(f"{skill.name} ({skill_type})" if skill_type else skill.name, rating)
        elif rating and not skill.typed:
            draft.skill(skill.name, rating)
    for number in range(1, 7):
        field = f"Foreign Languages and Other Skills {number}"
        name, rating = form.take(field), form.take(f"{field} Score")
        if name or as_flag(rating):
            draft.skill(name, rating)


def _rows(draft: OperativeDraft, form: Record) -> None:
    for number in range(1, 7):
        name, score = form.take(f"BOND {number}"), form.take(f"BOND {number} SCORE")
        if name or score:
            draft.add(BondFile, name, score=score)
    for row in "abcdef":
        if name := form.take(f"SPECIAL TRAINING{row}"):
            draft.add(TrainingFile, name, uses=draft.uses(name, form.take(f"SKILL OR STAT{row}")))
    for row in "abcdefg":
        if name := form.take(f"WEAPON{row}"):
            _weapon(draft, form, name, row)


def _weapon(draft: OperativeDraft, form: Record, name: str, row: str) -> None:
    skill = form.take(f"SKILL {row}")
    if named := re.fullmatch(r"(\D{4,}?)[ :]+\d{1,2} ?%?", skill or ""):  # as in "Athletics 50"
        why = _("%(what)s follows the sheet’s rating: kept in the notes.")
        draft.keep(_("Skill for %(name)s") % {"name": name}, named[0], why)
        skill = named[1]
    chance = as_number(skill)
    draft.weapon(
        name,
        form.take(f"DAMAGE{row}"),
        uses=draft.uses(name, skill) if chance is None else "",
        chance=chance,
        range=form.take(f"BASE RANGE{row}"),
        armor_piercing=form.take(f"ARMOR PIERCING{row}"),
        lethality=form.take(f"KILL DAMAGE{row}"),
        kill_radius=form.take(f"KILL RADIUS{row}"),
        ammo=form.take(f"AMMO {row}"),
    )
