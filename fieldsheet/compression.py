from django.http import HttpRequest, HttpResponseBase
from django.middleware import gzip

from campaigns.models import MediaType


class GZipMiddleware(gzip.GZipMiddleware):
    """Pictures and PDFs are as small as they get."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if response.get("Content-Type") in MediaType.values:
            return response
        return super().process_response(request, response)
