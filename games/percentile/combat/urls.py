from django.urls import URLPattern, URLResolver, include, path

from games.percentile.combat import fight_views, older_attack_views, recovery_views

_of_a_character = [
    path("attack/<slug:weapon_id>", fight_views.attack, name="attack"),
    path("attack", fight_views.attack, name="make-attack"),
    path("attacked/<slug:waiting_id>", fight_views.answer, name="answer-attack"),
    path("attacked/<slug:waiting_id>/target", fight_views.pick_target, name="pick-target"),
    path("aim", fight_views.aim, name="aim"),
    path("pick-up/<slug:weapon_id>", fight_views.pick_up, name="pick-up"),
    path("escape", fight_views.escape, name="escape"),
    path("shake-off", fight_views.shake_off_stun, name="shake-off-stun"),
    path("state/<slug:state>", fight_views.set_state, name="set-state"),
    path("damage/<slug:entry_id>", older_attack_views.roll_damage, name="roll-damage"),
    path("hit/<slug:entry_id>", older_attack_views.apply_damage, name="apply-damage"),
    path("hit", recovery_views.take_hit, name="take-hit"),
    path("first-aid", recovery_views.first_aid, name="first-aid"),
    path("rest", recovery_views.rest, name="rest"),
    path("exhaust", recovery_views.exhaust, name="exhaust"),
    path("sleep", recovery_views.sleep, name="sleep"),
]
campaign_patterns: list[URLPattern | URLResolver] = [
    path("s/<slug:character_id>/", include(_of_a_character)),
    path("damage-aside", older_attack_views.put_damage_aside, name="put-damage-aside"),
]
