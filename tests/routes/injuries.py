from tests.routes.table import GM, OWNER, Route, character


def after_losing(hp):
    def arguments(table):
        table.owner.do("change-resource", resource="HP", step=-hp)
        return character(table)

    return arguments


ROUTES = {
    "test-injury": Route(OWNER, arguments=after_losing(10)),
    "settle-injury": Route(GM, arguments=after_losing(10)),
    "wake": Route(GM, arguments=after_losing(10)),
    "allow-revival": Route(GM, arguments=after_losing(12)),
}
