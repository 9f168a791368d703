from django.urls import path

from games.pool.challenges import views

campaign_patterns = [
    path("s/<slug:character_id>/challenge", views.roll, name="challenge"),
    path("s/<slug:character_id>/challenge/<slug:challenge_id>/upgrade", views.upgrade, name="upgrade"),
    path("s/<slug:character_id>/challenge/<slug:challenge_id>/finish", views.finish, name="finish-challenge"),
    path("s/<slug:character_id>/propose", views.propose, name="propose"),
    path("s/<slug:character_id>/propose/drop", views.drop_proposal, name="drop-proposal"),
    path("challenge/call", views.call_for, name="call-for-challenge"),
    path("challenge/secret", views.roll_in_secret, name="challenge-in-secret"),
    path("refill", views.end_session, name="refill"),
]
