from django.urls import path

from rolls.views import percentile, shared

campaign_patterns = [
    path("s/<slug:character_id>/roll", percentile.roll, name="roll"),
    path("s/<slug:character_id>/loose", shared.roll_loose, name="roll-loose"),
    path("s/<slug:character_id>/answer/<slug:ask_id>", shared.answer, name="answer"),
    path("s/<slug:character_id>/gains", percentile.roll_own_gains, name="roll-own-gains"),
    path("loose", shared.roll_loose, name="roll-loose-at-table"),
    path("call/<slug:entry_id>/close", shared.close_call, name="close-call"),
    path("reveal/<slug:entry_id>", shared.reveal, name="reveal"),
    path("task/call", percentile.call_for, name="call-for"),
    path("task/secret", percentile.roll_in_secret, name="roll-in-secret"),
    path("task/judge", percentile.judge, name="judge"),
    path("oppose", percentile.oppose, name="oppose"),
    path("improve", percentile.end_session, name="improve"),
    path("gains", percentile.roll_remaining_gains, name="roll-remaining-gains"),
]
