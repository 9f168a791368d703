from django.urls import URLPattern

site_patterns: list[URLPattern] = []
campaign_patterns: list[URLPattern] = []
