from django.urls import path

from rolls.views import pool

campaign_patterns = [
    path("s/<slug:character_id>/challenge", pool.roll, name="challenge"),
    path("s/<slug:character_id>/challenge/<slug:challenge_id>/upgrade", pool.upgrade, name="upgrade"),
    path("s/<slug:character_id>/challenge/<slug:challenge_id>/finish", pool.finish, name="finish-challenge"),
    path("s/<slug:character_id>/propose", pool.propose, name="propose"),
    path("s/<slug:character_id>/propose/drop", pool.drop_proposal, name="drop-proposal"),
    path("challenge/call", pool.call_for, name="call-for-challenge"),
    path("challenge/secret", pool.roll_in_secret, name="challenge-in-secret"),
    path("refill", pool.end_session, name="refill"),
]
