from django.urls import path

from screens.discord import views

campaign_patterns = [
    path("discord/connect", views.connect, name="connect-discord"),
    path("discord/test", views.send_test, name="test-discord"),
    path("discord/disconnect", views.disconnect, name="disconnect-discord"),
]
