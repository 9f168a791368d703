"""One change to a Universe at a time. Each gives a whole new one, checked as a file would be."""

from typing import Any

from rules.errors import Refused
from rules.language import _
from rules.pool.files import parse, to_data
from rules.pool.table import Table
from rules.pool.universe import Universe


def with_settings(universe: Universe, **settings: Any) -> Universe:
    return parse(to_data(universe) | settings)


def with_skill(universe: Universe, was: str, skill: dict[str, Any] | None) -> Universe:
    """With no `was` the skill is added; with no `skill` it is removed."""
    data = to_data(universe)
    return parse(data | {"skills": _replaced(data["skills"], was, skill)})


def with_resource(universe: Universe, was: str, resource: dict[str, Any] | None) -> Universe:
    """As `with_skill`. Tables follow a new name, and a resource that a table needs cannot go."""
    data = to_data(universe)
    data["resources"] = _replaced(data["resources"], was, resource)
    if resource is None:
        if users := [title for title, table in universe.tables_in_use.items() if was in _named_in(table)]:
            raise Refused(
                _("%(name)s is still used. First take it out of: %(tables)s.")
                % {"name": was, "tables": ", ".join(users)}
            )
    else:
        names = {was: resource["name"]}
        data["simple_table"] = universe.simple_table.renamed(names).model_dump()
        for row, skill in zip(data["skills"], universe.skills, strict=True):
            if skill.table:
                row["table"] = skill.table.renamed(names).model_dump()
    return parse(data)


def _replaced(rows: list[dict[str, Any]], was: str, new: dict[str, Any] | None) -> list[dict[str, Any]]:
    names = [row["name"] for row in rows]
    if was and was not in names:
        raise Refused(_("%(name)s has been renamed or removed in the meantime.") % {"name": was})
    place = names.index(was) if was else len(rows)
    return [*rows[:place], *filter(None, [new]), *rows[place + 1 :]]


def _named_in(table: Table) -> set[str]:
    return {*table.prices, *table.fumble.changes, *table.critical.changes}
