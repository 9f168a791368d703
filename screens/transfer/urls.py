from django.urls import path

from screens.transfer.views import exports, imports

site_patterns = [
    path("import/", imports.campaign, name="import-campaign"),  # the server allows a larger upload here
    path("import/progress", imports.campaign_progress, name="import-progress"),
]
campaign_patterns = [
    path("import/", imports.characters, name="import"),
    path("import/confirm", imports.confirm, name="confirm-import"),
    path("export/", exports.choices, name="export"),
    path("export/characters", exports.characters, name="export-characters"),
    path("export/to/<slug:program>", exports.foreign, name="export-foreign"),
    path("export/journal", exports.journal, name="export-journal"),
    path("export/campaign", exports.campaign, name="export-campaign"),
    path("s/<slug:character_id>/export", exports.character, name="export-character"),
    path("s/<slug:character_id>/print/", exports.print_character, name="print-character"),
    path("print/", exports.print_party, name="print-party"),
    path("print/blank/", exports.print_blank, name="print-blank"),
]
