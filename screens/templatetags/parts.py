from django import template
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag(takes_context=True)
def part(context: template.Context, name: str, later: bool = False, query: str = "") -> SafeString:
    """One that is inside another, and depends on what that was asked, must keep the `query`."""
    return context["screen"].part(name, later, query)
