from django.urls import URLPattern, path

from games.percentile.creation import blank, choices, views
from screens.screen import screen_paths

campaign_patterns: list[URLPattern] = [
    path("create/", views.resume, name="create"),
    *screen_paths("create/<slug:step>/", views.page, "creation"),
    path("create/<slug:step>/next", views.next_step, name="creation-next"),
    path("blank-operative", blank.blank_operative, name="blank-operative"),
    path("make-for-me", views.make_for_me, name="make-for-me"),
    path("plan/discard", views.start_again, name="plan-discard"),
    path("plan/roll", views.roll_stats, name="plan-roll"),
    path("plan/profession", views.choose_profession, name="plan-profession"),
    path("plan/text/<slug:field>", choices.write, name="plan-text"),
    path("plan/method", choices.method, name="plan-method"),
    path("plan/array", choices.array, name="plan-array"),
    path("plan/stat/<slug:name>", choices.stat, name="plan-stat"),
    path("plan/option/<slug:slot>", choices.option, name="plan-option"),
    path("plan/bonds", choices.custom_bonds, name="plan-bonds"),
    path("plan/teach", choices.teach, name="plan-teach"),
    path("plan/pick", choices.pick, name="plan-pick"),
    path("plan/unpick", choices.unpick, name="plan-unpick"),
    path("plan/kit", choices.kit, name="plan-kit"),
    path("plan/hold", choices.hold, name="plan-hold"),
    path("plan/train", choices.train, name="plan-train"),
]
