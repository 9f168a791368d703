from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware import gzip

from campaigns.models import MediaType

# A reply this small arrives in the network's first round either way, and packing it only delays it.
SMALL_REPLY_BYTES = 4096


class GZipMiddleware(gzip.GZipMiddleware):
    """Pictures and PDFs are as small as they get."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if response.get("Content-Type") in MediaType.values:
            return response
        is_reply = request.method == "POST" and isinstance(response, HttpResponse)
        if is_reply and int(response.get("Content-Length") or 0) < SMALL_REPLY_BYTES:
            return response
        return super().process_response(request, response)
