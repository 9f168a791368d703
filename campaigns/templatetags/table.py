"""Tags and filters that every template has."""

from typing import Any
from urllib.parse import urlsplit

import segno
from django import template
from django.utils.safestring import SafeString, mark_safe

from campaigns.paths import path_to
from rules.text import signed

register = template.Library()
register.filter(signed)


@register.simple_tag(takes_context=True)
def at(context: template.Context, name: str, *arguments: Any) -> str:
    """The path of a view of the viewer's campaign."""
    return path_to(name, context["viewer"].campaign.id, *arguments)


@register.filter
def host(address: str) -> str:
    return urlsplit(address).netloc


@register.filter
def qr(address: str) -> SafeString:
    code = segno.make(address, error="m")
    return mark_safe(code.svg_inline(omitsize=True, light="#fff", border=3, svgclass="qr", title="QR code"))
