from django.urls import URLPattern

campaign_patterns: list[URLPattern] = []
