"""The port, and uvicorn behind it."""

import errno
import socket
import sys
from contextlib import suppress

import uvicorn
from django.conf import settings
from uvicorn.supervisors import Multiprocess

from rules.errors import Refused

THIS_COMPUTER = ["127.0.0.0/8", "::1", "::ffff:127.0.0.1"]
PROXY_NETWORKS = ["127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "::1", "fc00::/7"]
MOST_OPEN_FILES = 10_240  # as many as macOS allows
UNANSWERED_MILLISECONDS = 30_000


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refused(
                f"Port {port} is already in use. Stop what uses it, or choose another with --port."
            ) from error
        raise Refused(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":
        # A phone that walked out of range stops counting as connected.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNANSWERED_MILLISECONDS)
    return listener


def event_loop(platform: str) -> str:
    """Windows's usual loop closes the port for good after one failed accept (CPython's gh-93821)."""
    return "asyncio:SelectorEventLoop" if platform == "win32" else "auto"


def run(listener: socket.socket, workers: int) -> None:
    _allow_many_streams()
    config = uvicorn.Config(
        "fieldsheet.server.worker:Worker",
        factory=True,
        interface="asgi3",
        workers=workers,
        loop=event_loop(sys.platform),
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,  # paths hold sign-in links
        server_header=False,
        # Only HTTPS proves that there is a proxy; without one, anybody could claim any address.
        proxy_headers=(settings.PUBLIC_URL or settings.REMOTE_URL).startswith("https:"),
        # A tunnel ends on the laptop itself, and the private addresses around it are players' phones.
        forwarded_allow_ips=THIS_COMPUTER if settings.REMOTE_URL else PROXY_NETWORKS,
        timeout_keep_alive=130,  # longer than proxies keep an idle connection, so none is closed under them
        timeout_graceful_shutdown=1,
    )
    if workers > 1:
        Multiprocess(config, [listener]).run()
    else:
        uvicorn.Server(config).run([listener])


def _allow_many_streams() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError):  # the host has set a lower ceiling
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, MOST_OPEN_FILES), hard))
