import random

import pytest
from django.apps import apps

from campaigns.models import Entry


def snapshot():
    models = [
        *apps.get_app_config("sheets").get_models(),
        *apps.get_app_config("rolls").get_models(),
        apps.get_model("campaigns.GameSession"),
    ]
    return {model.__name__: list(model.objects.order_by("id").values()) for model in models}


def latest(kind):
    return Entry.objects.filter(kind=kind).order_by("-seq").values_list("id", flat=True).first() or "none"


def some_action(table, chance):
    character = chance.choice([table.okafor, table.reyes]).character

    def one(rows):
        return chance.choice([*rows.order_by("name").values_list("id", flat=True)] or ["none"])

    number = chance.randint
    source = chance.choice(["violence", "helplessness", "unnatural"])
    who = [table.okafor.character.id, table.reyes.character.id]
    return chance.choice(
        [
            (
                "roll",
                [character],
                {"key": chance.choice(["search", "drive", "DEX"]), "secret": chance.choice(["", "on"])},
            ),
            ("reveal", [latest("roll")], {}),
            ("set-mark", [character, one(character.ratings)], {"marked": chance.choice(["", "on"])}),
            (
                "change-resource",
                [character],
                {"resource": chance.choice(["HP", "WP", "SAN"]), "step": number(-6, 4)},
            ),
            ("set-stat", [character, chance.choice(["STR", "CON", "POW", "CHA"])], {"value": number(3, 18)}),
            ("award", [], {"who": who, "what": "skill:unnatural", "value": f"{number(-10, 30):+}"}),
            ("add-skill", [character], {"family": "Art", "name": f"Style {number(1, 3)}", "value": 20}),
            ("remove-skill", [character, one(character.ratings.filter(key__contains="("))], {}),
            ("test-sanity", [character], {"loss": "1/1D8", "source": source}),
            ("test-sanity", [character], {"loss": "1/1", "source": "violence"}),
            ("take-loss", [character], {"bond": chance.choice(["", one(character.bonds)])}),
            ("add-line", [character, "weapons"], {"name": chance.choice(["Heavy rifle", "Knife"])}),
            ("add-line", [character, "armor"], {"name": "Kevlar vest"}),
            ("remove-line", [character, "bonds", one(character.bonds)], {}),
            ("attack", [character, one(character.weapons)], {"modifier": 60}),
            ("take-hit", [character], {"value": number(1, 6)}),
            ("first-aid", [character], {"patient": chance.choice(who)}),
            (chance.choice(["rest", "exhaust", "sleep"]), [character], {}),
            (chance.choice(["test-injury", "wake", "allow-revival"]), [character], {}),
            ("settle-injury", [character], {"stat": chance.choice(["", "CON", "CHA"])}),
            ("call-for", [], {"key": "search", "name": "Search", "who": who}),
            ("answer", [character, character.asks.filter(answer=None, hindrance="").first() or "none"], {}),
            ("improve", [], {"number": table.now().session_number}),
        ]
    )


@pytest.mark.parametrize("seed", range(12))
def test_any_run_undone_in_reverse_restores_the_sheets(table, seed, monkeypatch):
    chance = random.Random(seed)
    monkeypatch.setattr("secrets.SystemRandom", lambda: chance)
    done = []
    while len(done) < 25:
        route, arguments, data = some_action(table, chance)
        before = snapshot()
        response = table.gm.send(route, *arguments, **data)
        assert response.status_code in (200, 404, 422)
        if "Fieldsheet-Entry" in response:
            done.append((response, before))
        else:
            assert snapshot() == before
    for response, before in reversed(done):
        table.gm.undo(response)
        assert snapshot() == before
