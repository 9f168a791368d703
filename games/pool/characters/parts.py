"""Editing a pool character."""

from typing import Any

from games.pool.characters.screen import CharacterScreen
from screens.screen import Part


def _competences(screen: CharacterScreen) -> dict[str, Any]:
    """Each skill, whether it is held, and whether this viewer may change that."""
    skills, held = screen.universe.skills, screen.competences
    rows = [
        (skill, skill.name in held, screen.viewer.is_gm or (screen.unchosen > 0 and skill.name not in held))
        for skill in skills
    ]
    # Chosen while the Universe had a skill whose adding has since been undone.
    foreign = sorted(held.difference(skill.name for skill in skills))
    return {"rows": rows, "foreign": foreign}


PARTS = {
    "edit-resources": Part("pool/sheet/edit.html#resources", "resource:{id}"),
    "edit-competences": Part("pool/sheet/competences.html", "campaign competence:{id}", context=_competences),
}
