"""Tags and filters that every template has."""

import re
from collections.abc import Iterable
from datetime import datetime
from typing import Any
from urllib.parse import urlsplit

import segno
from django import template
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from campaigns.addresses import is_remote
from campaigns.paths import path_to
from rules import shortening
from rules.resources import shown_resource
from rules.text import signed

register = template.Library()
register.filter(signed)
register.filter(shown_resource)
register.filter(is_remote)

_END_OF_RIGHT_TO_LEFT = re.compile(r"(?<=[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc])(?=\W*\d)")


@register.filter
def in_order(text: str) -> str:
    """After a name in Arabic or Hebrew, a browser would show "4 → 6" as "6 → 4"."""
    return _END_OF_RIGHT_TO_LEFT.sub("\N{LEFT-TO-RIGHT MARK}", text)


@register.filter
def local_day(moment: datetime) -> SafeString:
    """Only the browser knows its reader's time zone: `days.js` rewrites this day, which is UTC's."""
    day = date_format(moment, "MONTH_DAY_FORMAT")
    return format_html('<time datetime="{}" data-day>{}</time>', moment.isoformat(timespec="minutes"), day)


@register.simple_tag(takes_context=True)
def at(context: template.Context, name: str, *arguments: Any) -> str:
    """The path of a view of the viewer's campaign."""
    return path_to(name, context["viewer"].campaign.id, *arguments)


@register.filter
def shortened(name: str, among: Iterable[Any]) -> str:
    """Cut to fit a button, and still told apart from the names of the rows `among`."""
    return shortening.shortened(name, (row.name for row in among))


@register.filter
def single_spaced(text: str) -> str:
    return re.sub(r"\n{2,}", "\n", text)


@register.filter
def host(address: str) -> str:
    return urlsplit(address).netloc


@register.filter
def qr(address: str) -> SafeString:
    code = segno.make(address, error="m")
    return mark_safe(
        code.svg_inline(omitsize=True, light="#fff", border=3, svgclass="qr", title=_("QR code"))
    )
