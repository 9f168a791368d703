import gzip

import pytest
from django.conf import settings
from django.templatetags.static import static

from fieldsheet.minifying import minified


@pytest.mark.parametrize("name", ["fieldsheet.css", "js/outbox.js"])
def test_styles_and_scripts_are_served_minified(client, name):
    small = minified(settings.BASE_DIR / "static" / name)
    assert b"\n  " not in small
    assert client.get(static(name)).content == small
    assert gzip.decompress(client.get(static(name), HTTP_ACCEPT_ENCODING="gzip").content) == small


def test_imports_are_inlined_and_their_pictures_still_found(tmp_path):
    (tmp_path / "css").mkdir()
    (tmp_path / "all.css").write_text('/* Why. */\n@import "css/part.css";\nb { top: 0 }')
    (tmp_path / "css/part.css").write_text('a { mask: url("../ruled.svg"), url("data:,a/../b") }')
    assert minified(tmp_path / "all.css") == b'a{mask:url("ruled.svg"),url("data:,a/../b")}b{top:0}'
