from django.urls import URLPattern, URLResolver, path

from games.percentile.home import views

campaign_patterns: list[URLPattern | URLResolver] = [
    path("home/open", views.open_scenes, name="open-home"),
    path("home/close", views.close_scenes, name="close-home"),
    path("home/days", views.pass_days, name="pass-days"),
    path("s/<slug:character_id>/home/pursue", views.pursue, name="pursue"),
    path("s/<slug:character_id>/home/story/<slug:entry_id>", views.tell_story, name="tell-home-story"),
    path("s/<slug:character_id>/home/another", views.allow_another, name="allow-another"),
]
