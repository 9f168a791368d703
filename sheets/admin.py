from django.contrib import admin

from campaigns.admin import ReadOnly
from sheets.models import Character


@admin.register(Character)
class CharacterAdmin(ReadOnly, admin.ModelAdmin):
    fields = list_display = ("name", "profession", "campaign", "seat", "is_npc", "retired")
    list_filter = ["is_npc", "retired", "campaign__game"]
    list_select_related = ["campaign", "seat"]
    search_fields = ["name", "profession", "campaign__name", "seat__name"]
