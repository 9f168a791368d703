from campaigns.journal.writing import write_as
from games.percentile.creation.drafts import Making
from rules.percentile.plan import Plan
from tests.routes.table import SEATED, Route, operatives_cast

UNDER_WAY = Plan(profession="Federal Agent", choices=["federal-agent-option0"])


def making_cast():
    table = operatives_cast()
    for person in (table.gm, table.owner, table.fellow):
        write_as(person.seat, lambda draft: Making(draft.viewer).save(draft, UNDER_WAY))
    return table


def choice(*arguments, **data):
    return Route(SEATED, arguments=arguments, data=data, cast=making_cast)


ROUTES = {
    "create": Route(SEATED, "get"),
    "creation": Route(SEATED, "get", ["stats"]),
    "creation-part": Route(SEATED, "get", ["stats", "choices"]),
    "creation-next": choice("stats"),
    "make-for-me": Route(SEATED),
    "plan-discard": choice(),
    "plan-roll": choice(),
    "plan-profession": choice(profession="Physician"),
    "plan-text": choice("name", name="Ines"),
    "plan-method": choice(method="points"),
    "plan-array": choice(array=1),
    "plan-stat": choice("STR", STR=11),
    "plan-option": choice("federal-agent-option1"),
    "plan-bonds": choice(bonds=2),
    "plan-teach": choice(skill="Law"),
    "plan-pick": choice(skill="Law"),
    "plan-unpick": choice(skill="Law"),
    "plan-train": choice(training="SCUBA", uses="swim"),
    "plan-kit": choice(wanted=""),
    "plan-hold": choice(wanted="on"),
}
