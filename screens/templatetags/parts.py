from django import template
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag(takes_context=True)
def part(context: template.Context, name: str, later: bool = False) -> SafeString:
    return context["screen"].part(name, later)
