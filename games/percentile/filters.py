"""Template filters that show the game's stored names in the reader's language."""

from django import template

from rules.percentile.names import abbreviation, listed_name, rolled_name

register = template.Library()
register.filter(abbreviation)
register.filter(listed_name)
register.filter(rolled_name)
