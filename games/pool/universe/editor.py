"""The Universe editor. Each form saves one part of the Universe, as one entry that can be undone."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar

from django.http import Http404
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.journal.item import Item
from games.pool.challenges.chances import Pool, odds_table
from games.pool.screen import PoolScreen
from games.pool.universe import table_form
from games.pool.universe.facts import Revised
from games.pool.universe.revisions import Revision, characters_of
from rules.errors import Refused
from rules.pool import words
from rules.pool.table import SIDES, Face, Table
from rules.pool.universe import SIMPLE_TITLE, Resource, Skill, Universe
from rules.text import sort_key
from screens.screen import Part


@dataclass
class Preview:
    """A table as it reads so far, or why it makes no sense."""

    faces: list[str] = field(default_factory=lambda: [""] * SIDES)
    odds: dict[str, object] = field(default_factory=dict)
    competent: Pool | None = None
    refusal: Refused | None = None

    @classmethod
    def of(cls, universe: Universe, table: Table) -> "Preview":
        competent = Pool(table, universe.pool(competent=True), universe.maximums)
        allround = replace(competent, count=universe.allround_dice)
        return cls(
            words.faces(table),
            odds_table({_("Competent"): competent, _("Allround only"): allround}),
            competent,
        )

    @property
    def lines(self) -> list[tuple[str, bool]]:
        """What stands by each face, and whether it is the refusal."""
        wrong = self.refusal.field if self.refusal else ""
        return [
            (str(self.refusal), True) if wrong == f"face-{number}" else (text, False)
            for number, text in enumerate(self.faces, 1)
        ]


class Editor(PoolScreen):
    name = "universe"
    template = "pool/universe/editor.html"
    parts: ClassVar[dict[str, Part]] = {
        "overview": Part("pool/universe/overview.html", "campaign"),
        "result": Part("pool/universe/editor.html#result", "journal"),
        "settings": Part("pool/universe/settings.html", dialog=gettext_lazy("Name and dice")),
        "resource": Part("pool/universe/resource.html", dialog=gettext_lazy("Resource")),
        "skill": Part("pool/universe/skill.html", dialog=gettext_lazy("Skill")),
        "simple": Part("pool/universe/simple.html", dialog=gettext_lazy(SIMPLE_TITLE)),
    }

    @cached_property
    def halves(self) -> list[str]:
        return table_form.halves_choices()

    @cached_property
    def result(self) -> Item | None:
        """The latest revision that stands, to keep its Undo at hand."""
        entry = self.viewer.entries().filter(kind=Revised.KIND, undone=False).select_related("seat").first()
        return Item(entry, self.viewer) if entry else None

    @property
    def skills(self) -> list[Skill]:
        return sorted(self.universe.skills, key=lambda skill: sort_key(skill.name))

    @property
    def simple_faces(self) -> list[str]:
        return words.faces(self.universe.simple_table)

    def _opened(self, rows: tuple[Any, ...]) -> Any:
        """None for a new one."""
        by_name = {"": None} | {row.name: row for row in rows}
        if self.asked("was") not in by_name:
            raise Http404
        return by_name[self.asked("was")]

    @cached_property
    def skill(self) -> Skill | None:
        return self._opened(self.universe.skills)

    @cached_property
    def resource(self) -> Resource | None:
        return self._opened(self.universe.resources)

    @property
    def removal_question(self) -> str:
        name = self.asked("was")
        rest = tuple(skill for skill in self.universe.skills if skill.name != name)
        revision = Revision(self.universe, self.universe.model_copy(update={"skills": rest}))
        losses = revision.losses(characters_of(self.campaign), [name], [])
        return " ".join([_("Remove %(name)s?") % {"name": name}, *losses, _("You can undo it.")])

    @property
    def table(self) -> Table:
        return self.universe.table(self.skill.name) if self.skill else self.universe.simple_table

    @property
    def faces(self) -> list[tuple[Face, str]]:
        return list(zip(self.table.faces, words.faces(self.table), strict=True))

    @property
    def effects(self) -> list[tuple[str, str, str, list[tuple[str, int]]]]:
        """Each effect's kind, its title, its words, and its change to every resource."""
        both = (
            ("fumble", _("Each whole Fumble"), self.table.fumble),
            ("critical", _("Each whole Critical"), self.table.critical),
        )
        return [
            (
                kind,
                title,
                effect.words,
                [(name, effect.changes.get(name, 0)) for name in self.universe.maximums],
            )
            for kind, title, effect in both
        ]

    @cached_property
    def preview(self) -> Preview:
        return Preview.of(self.universe, self.table)

    def preview_typed(self) -> Preview:
        name = (self.typed(table_form.NAME, "name") or _("This skill")) if "name" in self.query else ""
        try:
            universe = table_form.edited(self.universe, self.query, name)
        except Refused as refusal:
            return Preview(refusal=refusal)
        return Preview.of(universe, universe.table(name) if name else universe.simple_table)
