from django.urls import URLPattern, URLResolver, include, path

from rolls.views import harm, percentile

_of_a_character = [
    path("roll", percentile.roll, name="roll"),
    path("gains", percentile.roll_own_gains, name="roll-own-gains"),
    path("san", harm.test_sanity, name="test-sanity"),
    path("loss", harm.take_loss, name="take-loss"),
    path("attack/<slug:weapon_id>", harm.attack, name="attack"),
    path("damage/<slug:entry_id>", harm.roll_damage, name="roll-damage"),
    path("hit/<slug:entry_id>", harm.apply_damage, name="apply-damage"),
    path("hit", harm.take_hit, name="take-hit"),
    path("first-aid", harm.first_aid, name="first-aid"),
    path("rest", harm.rest, name="rest"),
    path("exhaust", harm.exhaust, name="exhaust"),
    path("sleep", harm.sleep, name="sleep"),
]
campaign_patterns: list[URLPattern | URLResolver] = [
    path("s/<slug:character_id>/", include(_of_a_character)),
    path("task/call", percentile.call_for, name="call-for"),
    path("task/secret", percentile.roll_in_secret, name="roll-in-secret"),
    path("task/judge", percentile.judge, name="judge"),
    path("task/san", harm.call_for_sanity, name="call-for-sanity"),
    path("damage-aside", harm.put_damage_aside, name="put-damage-aside"),
    path("oppose", percentile.oppose, name="oppose"),
    path("improve", percentile.end_session, name="improve"),
    path("gains", percentile.roll_remaining_gains, name="roll-remaining-gains"),
]
