"""Static files, served from where they lie: no collecting step, and nothing stale after a restart."""

import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils.cache import patch_vary_headers
from whitenoise.middleware import WhiteNoiseMiddleware
from whitenoise.responders import StaticFile
from zopfli import gzip  # 3% smaller than the standard library's, which a first view needs

from fieldsheet.minifying import minified

TEXT_SUFFIXES = (".css", ".js", ".json", ".svg", ".webmanifest")


def fingerprint(folder: Path) -> str:
    """Goes in the folder's URL and not in file names, so that modules can import each other by name."""
    digest = hashlib.sha256(" ".join(map(version, ("django", "django-htmx", "rcssmin", "rjsmin"))).encode())
    for file in sorted(path for path in folder.rglob("*") if path.is_file()):
        digest.update(file.name.encode() + file.read_bytes())
    return digest.hexdigest()[:8]


@cache
def _content(file: StaticFile, compressed: bool) -> bytes:
    with file.get_response("GET", {}).file as opened:
        path = Path(opened.name)
    content = minified(path) if path.is_relative_to(settings.BASE_DIR / "static") else path.read_bytes()
    return gzip.compress(content, numiterations=1) if compressed else content


class StaticFilesMiddleware(WhiteNoiseMiddleware):
    """WhiteNoise, minifying and compressing each file when it is first asked for."""

    def immutable_file_test(self, path: str, url: str) -> bool:
        return True

    def serve(self, static_file: StaticFile, request: HttpRequest) -> HttpResponseBase:
        response = super().serve(static_file, request)
        patch_vary_headers(response, ["Accept-Encoding"])
        if not request.path.endswith(TEXT_SUFFIXES) or request.method != "GET" or response.status_code != 200:
            return response
        response.file_to_stream.close()
        # What never changes needs no ETag or date.
        headers = {name: response[name] for name in ("Content-Type", "Cache-Control", "Vary")}
        headers["Content-Type"] = headers["Content-Type"].partition(";")[0]  # the page's own UTF-8 applies
        if compressed := "gzip" in request.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"] = "gzip"
        return HttpResponse(_content(static_file, compressed), headers=headers)
