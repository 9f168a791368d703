from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.deprecation import MiddlewareMixin


class TunnelMiddleware(MiddlewareMixin):
    """Holds the remote address to HTTPS. Django's settings for that would lock out the phones in the room."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if not request.is_secure() and request.get_host().lower() == urlsplit(settings.REMOTE_URL).netloc:
            return HttpResponseRedirect(settings.REMOTE_URL + request.get_full_path())
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if request.is_secure():
            for cookie in response.cookies.values():
                cookie["secure"] = True
        return response
