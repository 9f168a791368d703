"""What the pool game's screens share."""

from functools import cached_property
from typing import Any, ClassVar

from django import forms
from django.http import HttpResponse

from campaigns.access import fragments
from campaigns.forms import one_field
from games.pool.universe.revisions import universe_of
from rules.errors import Refused
from rules.pool.universe import Skill, Universe
from screens.screen import Screen


class PoolScreen(Screen):
    # Parts that are sent a form's present values each time that they are read, and so keep no query.
    follow_a_form: ClassVar[tuple[str, ...]] = ()

    @cached_property
    def universe(self) -> Universe:
        return universe_of(self.campaign)

    @cached_property
    def skill_asked_about(self) -> Skill | None:
        name = self.asked("skill")
        return next((skill for skill in self.universe.skills if skill.name == name), None)

    def show(self, parts: str) -> HttpResponse:
        return fragments(self.part(parts)) if parts in self.follow_a_form else super().show(parts)

    def typed(self, field: forms.Field, name: str) -> Any:
        """None for what is still half typed."""
        try:
            return one_field(field, self.query, name)
        except Refused:
            return None
