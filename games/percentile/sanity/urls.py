from django.urls import URLPattern, URLResolver, include, path

from games.percentile.sanity import views

_of_a_character = [
    path("san", views.test_sanity, name="test-sanity"),
    path("loss", views.take_loss, name="take-loss"),
    path("loss/<slug:loss_id>", views.explain_loss, name="explain-loss"),
    path("hold", views.hold_together, name="hold-together"),
    path("disorder", views.gain_disorder, name="gain-disorder"),
    path("motivation/<slug:motivation_id>", views.act_on_motivation, name="act-on-motivation"),
    path("motivation/<slug:motivation_id>/answer", views.answer_motivation, name="answer-motivation"),
]
campaign_patterns: list[URLPattern | URLResolver] = [
    path("s/<slug:character_id>/", include(_of_a_character)),
    path("task/san", views.call_for_sanity, name="call-for-sanity"),
    path("san/reward", views.reward_sanity, name="reward-sanity"),
]
