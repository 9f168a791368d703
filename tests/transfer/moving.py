"""Importing and exporting through the real forms."""

import json

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from campaigns.models import Campaign
from tests.table import Person, text_of

AWKWARD_NAME = "<b>Zoë</b> =1+1"


def upload(content):
    return SimpleUploadedFile("file", content if isinstance(content, bytes) else json.dumps(content).encode())


def file_of(*characters):
    return upload({"format": 1, "characters": characters})


def preview(person, **form):
    return person.client.post(person.path("import"), form)


def confirmation(person, **form):
    page = preview(person, **form)
    assert page.status_code == 200, text_of(page)
    return {name: page.context[name] for name in ("sealed", "key")}


def confirm(person, form):
    return person.client.post(person.path("confirm-import"), form)


def import_characters(person, **form):
    response = confirm(person, confirmation(person, **form))
    assert response.status_code == 302, text_of(response)
    return response


def send_campaign(person, content, **form):
    return person.client.post(reverse("import-campaign"), {"file": upload(content), **form})


def import_campaign(person, content, **form):
    """The same person, as the GM of the new campaign."""
    response = send_campaign(person, content, **form)
    assert response.status_code == 302, text_of(response)
    campaign = Campaign.objects.get(id=response["Location"].split("/")[2])
    return Person(campaign, person.user, campaign.seats.get(role="gm"))
