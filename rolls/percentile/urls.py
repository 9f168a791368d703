from django.urls import path

from rolls.views import percentile

campaign_patterns = [
    path("s/<slug:character_id>/roll", percentile.roll, name="roll"),
    path("s/<slug:character_id>/gains", percentile.roll_own_gains, name="roll-own-gains"),
    path("task/call", percentile.call_for, name="call-for"),
    path("task/secret", percentile.roll_in_secret, name="roll-in-secret"),
    path("task/judge", percentile.judge, name="judge"),
    path("oppose", percentile.oppose, name="oppose"),
    path("improve", percentile.end_session, name="improve"),
    path("gains", percentile.roll_remaining_gains, name="roll-remaining-gains"),
]
