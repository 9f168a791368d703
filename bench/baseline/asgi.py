from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application
from django.urls import path


def application() -> Any:
    http = get_asgi_application()
    # These import models, which need Django set up first.
    from channels.auth import AuthMiddlewareStack

    from bench.baseline.live import TableConsumer, broadcast
    from campaigns.live import hub

    # The journal's two calls to the hub: the baseline neither pays for its NOTIFY nor gains its delivery.
    hub.announce = lambda entry: None
    hub.publish = broadcast
    sockets = URLRouter([path("c/<slug:campaign_id>/socket", TableConsumer.as_asgi())])
    return ProtocolTypeRouter({"http": http, "websocket": AuthMiddlewareStack(sockets)})
