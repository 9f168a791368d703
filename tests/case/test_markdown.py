import re

import pytest
from django.utils.html import format_html

from campaigns.markdown import Inline, render


def test_markdown_keeps_line_breaks_and_stays_beneath_the_pages_headings():
    assert render("# Log\n*one*\ntwo") == "<h3>Log</h3>\n<p><em>one</em><br>\ntwo</p>\n"


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "<img src=x onerror=alert(1)>",
        "![map](https://example.org/map.png)",
        "[go](javascript:alert(1))",
        "[go](/sign-out/)",
    ],
)
def test_nothing_written_can_run_or_fetch(text):
    assert not re.search(r'<(script|img)|href="(?!https:)', render(text))


def test_html_is_shown_as_it_was_typed():
    assert render("<b>Zoë</b> =1+1") == "<p>&lt;b&gt;Zoë&lt;/b&gt; =1+1</p>\n"


def test_an_inline_applies_to_text_but_not_to_links_or_markup():
    button = Inline(re.compile(r"R&D|href"), lambda match: format_html("<button>{}</button>", match[0]))
    html = render('R&D <i> [R&D](https://example.org/>href "a>href")', [button])
    assert html.startswith("<p><button>R&amp;D</button> &lt;i&gt; <a ")
    assert html.count("<button>") == 1
