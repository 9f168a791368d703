import os

from fieldsheet.settings import *  # noqa: F403
from fieldsheet.settings import DATABASES

DATABASES["default"] |= {
    "ENGINE": "django.db.backends.postgresql",
    "CONN_MAX_AGE": 0,
    "CONN_HEALTH_CHECKS": False,
}
DATABASES["default"]["OPTIONS"]["pool"] = {"min_size": 8}  # as many as the product's threads hold
CHANNEL_LAYERS = {
    "default": {
        "BACKEND": "channels_redis.core.RedisChannelLayer",
        # The client's own time-out would cut the layer's blocking reads short.
        "CONFIG": {"hosts": [{"address": os.environ["REDIS_URL"], "socket_timeout": None}]},
    }
}
