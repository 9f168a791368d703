"""Between an Operative's rows and the rules' `Mind`."""

from campaigns.journal.draft import Draft
from games.percentile.operatives import lists
from games.percentile.operatives.editing import settle_maximums, stats_of
from rules.percentile.sanity import Aftermath, Mind
from sheets.models import Character

UNNAMED_DISORDER = "A new disorder, to be named"


def mind_of(character: Character) -> Mind:
    operative, stats = character.operative, stats_of(character)
    current = {resource.name: resource.current for resource in character.resources.all()}
    return Mind(
        san=current.get("SAN", 0),
        breaking_point=operative.breaking_point,
        wp=current.get("WP", 1),
        power=stats.get("POW", 0),
        charisma=stats.get("CHA", 0),
        bonds=tuple(bond.score for bond in character.bonds.all()),
        violence=operative.violence,
        helplessness=operative.helplessness,
    )


def store(draft: Draft, character: Character, aftermath: Aftermath) -> None:
    mind, operative = aftermath.mind, character.operative
    for resource in character.resources.filter(name__in=["SAN", "WP"]):
        draft.set(resource, current=mind.san if resource.name == "SAN" else mind.wp)
    for bond, score in zip(character.bonds.all(), mind.bonds, strict=True):
        draft.set(bond, score=score)
    draft.set(
        operative,
        breaking_point=mind.breaking_point,
        violence=mind.violence,
        helplessness=mind.helplessness,
        insane=operative.insane or aftermath.insane,
    )
    if aftermath.disorder:
        lists.append(draft, character, "disorders", name=UNNAMED_DISORDER)
    if aftermath.adaptation_cost:
        for stat in character.stats.filter(name__in=["POW", "CHA"]):
            draft.set(stat, value=mind.power if stat.name == "POW" else mind.charisma)
        settle_maximums(draft, character)
