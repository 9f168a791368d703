import pytest
from django.template import engines

from fieldsheet.template_loader import without_layout


def rendered(source, **context):
    return engines["django"].from_string(without_layout(source)).render(context)


@pytest.mark.parametrize(
    ("source", "page"),
    [
        ("<p>\n  <b>a</b>\n\n  <i>b</i>\n</p>", "<p><b>a</b> <i>b</i></p>"),
        (
            '<div id="a"\n     class="b">\n  {% if no %}\n    a\n  {% endif %}\n</div>',
            '<div id="a" class="b"></div>',
        ),
        ("<p{% if 2 > 1 %} hidden{% endif %}>\n  a\n</p>", "<p hidden>a</p>"),
        ("a{% if no %}\n  b\n{% endif %}\nc", "a c"),
        ("a\n{% if no %}\n  b\n{% endif %}c", "a c"),
        ("a\n{# why #}\n{% if no %}\n  b\n{% else %}\n  c\n{% endif %}\nd", "a  c d"),
        ("{% for each in 'ab' %}\n  {{ each }}\n{% endfor %}", "a b "),
    ],
)
def test_layout_goes_and_words_stay_apart(source, page):
    assert rendered(source) == page


@pytest.mark.parametrize(
    "source",
    [
        '<textarea rows="2">\n{{ text }}\n  b</textarea>',
        "<pre>\n  a\n</pre>",
        "{% blocktranslate %}\n  a\n  b{% endblocktranslate %}",
    ],
)
def test_white_space_that_counts_is_kept(source):
    assert without_layout(f"<div>\n  {source}\n</div>") == f"<div>{source}</div>"


def test_pages_are_served_without_layout(client, db):
    assert b"\n" not in client.get("/sign-in/").content
