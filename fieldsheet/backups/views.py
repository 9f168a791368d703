from tempfile import TemporaryFile

from django.http import FileResponse, Http404, HttpRequest
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET

from campaigns.access import signed_in
from fieldsheet.backups import archive


@require_GET
@never_cache
def download(request: HttpRequest) -> FileResponse:
    if not signed_in(request).is_superuser:
        raise Http404
    file = TemporaryFile()  # noqa: SIM115  (the response closes it)
    archive.write(file)
    file.seek(0)
    # Naming an encoding keeps the middleware from compressing it a second time.
    headers = {"Content-Encoding": "identity"}
    return FileResponse(file, as_attachment=True, filename=archive.dated_name("fieldsheet"), headers=headers)
