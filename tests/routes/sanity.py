from sheets.models import Disorder, Motivation
from tests.routes.table import GM, OWNER, Route, character


def card_loss(table):
    taken = table.owner.do("change-resource", resource="SAN", step=-5)
    return [*character(table), taken["Fieldsheet-Entry"]]


def holding(table):
    disorder = Disorder.objects.create(character=table.owner.character, name="Insomnia")
    return {"disorder": disorder.id, "bond": table.owner.character.bonds.first().id}


def motivation(table):
    table.owner.do("change-resource", resource="WP", step=-2)
    return [*character(table), Motivation.objects.create(character=table.owner.character, name="Truth").id]


def claim(table):
    arguments = motivation(table)
    table.owner.post("act-on-motivation", *arguments)
    return arguments


ROUTES = {
    "explain-loss": Route(OWNER, arguments=card_loss, data={"source": "violence"}),
    "hold-together": Route(OWNER, arguments=character, data=holding),
    "gain-disorder": Route(OWNER, arguments=character, data={"name": "Insomnia"}),
    "act-on-motivation": Route(OWNER, arguments=motivation),
    "answer-motivation": Route(GM, arguments=claim, data={"agreed": "on"}),
    "reward-sanity": Route(GM, data=lambda table: {"who": character(table), "loss": "1D6/1D20"}),
}
