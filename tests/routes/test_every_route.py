import pkgutil
from importlib import import_module

import pytest
from django.db import transaction
from django.urls import URLResolver, get_resolver, reverse

import tests.routes
from tests.routes.table import PUBLIC

ROUTES = {
    name: route
    for module in pkgutil.iter_modules(tests.routes.__path__)
    if not module.name.startswith("test_")
    for name, route in getattr(import_module(f"tests.routes.{module.name}"), "ROUTES", {}).items()
}


def patterns(resolver, prefix=""):
    for pattern in resolver.url_patterns:
        if not isinstance(pattern, URLResolver):
            yield pattern.name, prefix + str(pattern.pattern)
        elif pattern.namespace == "admin":
            yield "admin:index", "admin/"
        else:
            yield from patterns(pattern, prefix + str(pattern.pattern))


def test_every_route_is_listed():
    assert sorted(name for name, _ in patterns(get_resolver())) == sorted(ROUTES)


@pytest.mark.parametrize("name", ROUTES)
def test_only_the_listed_roles_get_in(db, name, monkeypatch):
    monkeypatch.setattr(
        "fieldsheet.backups.archive.write", lambda file: None
    )  # it cannot run in a transaction
    route = ROUTES[name]
    table = route.cast()
    arguments = route.arguments(table) if callable(route.arguments) else route.arguments
    data = route.data(table) if callable(route.data) else route.data
    if dict(patterns(get_resolver()))[name].startswith("c/"):
        arguments = [table.campaign.id, *arguments]
    for role in sorted(PUBLIC):
        with transaction.atomic():
            entries = table.campaign.entries.count()
            response = getattr(getattr(table, role).client, route.method)(reverse(name, args=arguments), data)
            to_sign_in = response.status_code == 302 and "next=" in response["Location"]
            if role in route.allowed:
                assert response.status_code in (200, 302), (role, response.content[-600:])
                assert not to_sign_in, role
            elif role in route.refused:
                assert response.status_code == 422, role
            else:
                assert (
                    to_sign_in
                    if role == "anonymous" or name == "admin:index"
                    else response.status_code == 404
                ), role
            if role not in route.allowed or route.method == "get":
                assert table.campaign.entries.count() == entries, role
            transaction.set_rollback(True)
