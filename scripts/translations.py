"""Brings the catalogues under locale/ up to date with the source, and compiles them.

python -m scripts.translations          every language
python -m scripts.translations fr       one, which may be new
"""

import io
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.utils.translation.template import templatize

from fieldsheet.template_loader import without_layout

ROOT = Path(__file__).parents[1]
PACKAGES = ("campaigns", "fieldsheet", "games", "rolls", "rules", "screens", "sheets")
KEYWORDS = DEFAULT_KEYWORDS | {
    "gettext_lazy": None,
    "gettext_noop": None,
    "ngettext_lazy": (1, 2),
    "pgettext_noop": ((1, "c"), 2),
    "pgettext_lazy": ((1, "c"), 2),
}
# The games' own lists, each with the keys under which it holds words.
DATA = {
    "rules/percentile/data/armor.json": {"name"},
    "rules/percentile/data/kits.json": {"gear"},
    "rules/percentile/data/people.json": {
        "nationalities",
        "relations",
        "motivations",
        "descriptions",
        "employers",
        "education",
        "educations",
    },
    "rules/percentile/data/professions.json": {"name", "training"},
    "rules/percentile/data/skills.json": {"covers"},
    "rules/percentile/data/weapons.json": {"name", "needs_training"},
}
# The same, for words that mean something else elsewhere. Each has its context.
DATA_IN_CONTEXT = {
    "rules/percentile/data/people.json": ("type of a skill", {"types"}),
    "rules/percentile/data/skills.json": ("skill", {"name"}),
    "rules/pool/data/starter.json": ("starter Universe", {"name", "description", "words"}),
}


def catalogue_file(language: str) -> Path:
    return ROOT / "locale" / language / "LC_MESSAGES" / "django.po"


def languages() -> list[str]:
    return sorted(folder.name for folder in (ROOT / "locale").iterdir())


def _code() -> Iterator[tuple[Path, str]]:
    for package in PACKAGES:
        for file in sorted((ROOT / package).rglob("*.py")):
            yield file, file.read_text(encoding="utf-8")
    for file in sorted((ROOT / "templates").rglob("*.html")):
        calls = templatize(without_layout(file.read_text(encoding="utf-8")))
        yield file, "\n".join(line.strip() for line in calls.splitlines())


def _words_in(data: Any, keys: set[str], wanted: bool = False) -> Iterator[str]:
    if isinstance(data, dict):
        for key, value in data.items():
            yield from _words_in(value, keys, wanted or key in keys)
    elif isinstance(data, list):
        for value in data:
            yield from _words_in(value, keys, wanted)
    elif isinstance(data, str) and data and wanted:
        yield data


def source_messages() -> Catalog:
    found = Catalog()
    for file, code in _code():
        place = [(file.relative_to(ROOT).as_posix(), None)]
        for _line, message, _comments, context in extract("python", io.BytesIO(code.encode()), KEYWORDS):
            found.add(message, locations=place, context=context)
    lists = [(name, (None, keys)) for name, keys in DATA.items()]
    for name, (context, keys) in [*lists, *DATA_IN_CONTEXT.items()]:
        for words in _words_in(json.loads((ROOT / name).read_bytes()), keys):
            found.add(words, locations=[(name, None)], context=context)
    return found


def read_catalogue(language: str) -> Catalog:
    if not catalogue_file(language).exists():
        return Catalog(locale=language, project="Fieldsheet", header_comment="#", fuzzy=False)
    with catalogue_file(language).open("rb") as file:
        return read_po(file)


def compiled(catalogue: Catalog) -> bytes:
    output = io.BytesIO()
    write_mo(output, catalogue)
    return output.getvalue()


def save(language: str, catalogue: Catalog) -> None:
    file = catalogue_file(language)
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("wb") as output:
        write_po(output, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    file.with_suffix(".mo").write_bytes(compiled(read_catalogue(language)))


def untranslated(catalogue: Catalog) -> list[Any]:
    return [
        each for each in catalogue if each.id and not all(each.string if each.pluralizable else [each.string])
    ]


def main() -> None:
    source = source_messages()
    for language in sys.argv[1:] or languages():
        catalogue = read_catalogue(language)
        catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
        save(language, catalogue)
        print(f"{language}: {len(untranslated(catalogue))} of {len(catalogue)} messages to translate")


if __name__ == "__main__":
    main()
