"""Styles and scripts are written for their readers, and made small as they are served."""

import posixpath
import re
from pathlib import Path

import rcssmin
import rjsmin

_IMPORT = re.compile(r'^@import "([^"]+)";', re.MULTILINE)
_RELATIVE_URL = re.compile(r'(?<=url\(")[^/#"][^:"]*(?="\))')


def whole_stylesheet(file: Path) -> str:
    """With each `@import "other.css";` replaced by that file, so that a page needs one request."""

    def imported(match: re.Match[str]) -> str:
        folder = posixpath.dirname(match[1])
        styles = whole_stylesheet(file.parent / match[1])
        return _RELATIVE_URL.sub(lambda url: posixpath.normpath(posixpath.join(folder, url[0])), styles)

    return _IMPORT.sub(imported, file.read_text(encoding="utf-8"))


def minified(file: Path) -> bytes:
    """A file of any other kind, or one that came minified, is left as it is."""
    if file.suffix == ".css":
        return rcssmin.cssmin(whole_stylesheet(file)).encode()
    if file.suffix == ".js" and not file.name.endswith(".min.js"):
        return rjsmin.jsmin(file.read_bytes())
    return file.read_bytes()
