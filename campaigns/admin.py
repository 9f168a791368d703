"""The site owner's overview. Game state is read-only here, since its changes belong in the journal."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.models import Group
from django.db.models import QuerySet
from django.http import HttpRequest

from campaigns.live import hub
from campaigns.models import Campaign, Seat, User

admin.site.site_header = admin.site.site_title = "Fieldsheet"
admin.site.unregister(Group)


class NoAddingOrDeleting:
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class ReadOnly(NoAddingOrDeleting):
    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(User)
class UserAdmin(NoAddingOrDeleting, admin.ModelAdmin):
    fields = list_display = ("name", "username", "may_run_games", "is_superuser", "is_active", "last_login")
    list_filter = ["may_run_games", "is_superuser", "is_active"]
    search_fields = ["name", "username"]

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        locks_owner_out = ["is_active"] if obj and obj.is_superuser else []
        return ["username", "is_superuser", "last_login", *locks_owner_out]

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if not obj.is_active:
            for campaign_id in obj.holdings.values_list("campaign", flat=True):
                hub.close_campaign(campaign_id)


class SeatInline(ReadOnly, admin.TabularInline):
    model = Seat
    fields = ["name", "role", "removed"]


@admin.register(Campaign)
class CampaignAdmin(ReadOnly, admin.ModelAdmin):
    fields = list_display = ("name", "game", "session_number", "archived", "created")
    list_filter = ["game", "archived"]
    search_fields = ["name", "seats__name"]
    inlines = [SeatInline]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Campaign]:
        return super().get_queryset(request).filter(hidden=None)
