"""What HP, WP, SAN, Bonds and a Universe's resources have in common."""

from rules.language import _, gettext_noop

STANDARD_RESOURCES = (gettext_noop("HP"), gettext_noop("WP"), gettext_noop("SAN"))


def shown_resource(name: str) -> str:
    return _(name) if name in STANDARD_RESOURCES else name


def held(value: int, maximum: int) -> int:
    return max(0, min(maximum, value))
