from django.urls import URLPattern, URLResolver

from games.percentile.combat import injury_views
from games.percentile.combat import urls as combat
from games.percentile.creation import urls as creation
from games.percentile.foes import urls as foes
from games.percentile.home import urls as home
from games.percentile.lives import views as lives
from games.percentile.lore import urls as lore
from games.percentile.operatives import urls as operatives
from games.percentile.sanity import urls as sanity
from games.percentile.skills import urls as skills

campaign_patterns: list[URLPattern | URLResolver] = [
    *skills.campaign_patterns,
    *sanity.campaign_patterns,
    *combat.campaign_patterns,
    *injury_views.campaign_patterns,
    *foes.campaign_patterns,
    *lives.campaign_patterns,
    *home.campaign_patterns,
    *lore.campaign_patterns,
    *creation.campaign_patterns,
    *operatives.campaign_patterns,
]
