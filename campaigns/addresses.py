"""Where phones can reach this server."""

import re
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest

VIRTUAL_ADAPTER = re.compile(
    r"^(br-|bridge|cni|docker|lx[cd]|podman|tap|tun|utun|vbox|veth|virbr|vmnet|wg|zt)"
    r"|hyper-v|tailscale|virtual|vmware|vpn|wireguard",
    re.IGNORECASE,
)
EVERY_ADDRESS = ("0.0.0.0", "::")


def phone_origins(request: HttpRequest) -> list[str]:
    """Best first, and last the one for remote players. Empty if only this computer can connect."""
    if not settings.REMOTE_URL:
        return _origins_in_the_room(request)
    if request.is_secure() or is_remote(f"http://{request.get_host()}/"):
        near = network_origins(int(request.get_port()))
    else:
        near = _origins_in_the_room(request)
    return [*(each for each in near if each != settings.REMOTE_URL), settings.REMOTE_URL]


def is_remote(address: str) -> bool:
    return bool(settings.REMOTE_URL) and address.startswith(f"{settings.REMOTE_URL}/")


def _origins_in_the_room(request: HttpRequest) -> list[str]:
    own = f"{request.scheme}://{request.get_host()}"
    url = urlsplit(own)
    in_use = [] if settings.PUBLIC_URL or _is_this_computer(url.hostname or "") else [own]
    return list(dict.fromkeys(in_use + network_origins(url.port or 80)))


def network_origins(port: int) -> list[str]:
    if settings.PUBLIC_URL:
        return [settings.PUBLIC_URL]
    hosts = _lan_addresses() if settings.LISTEN_HOST in EVERY_ADDRESS else [settings.LISTEN_HOST]
    return [origin(host, port) for host in hosts if not _is_this_computer(host)]


def origin(host: str, port: int) -> str:
    name = f"[{host}]" if ":" in host else host
    return f"http://{name}" if port == 80 else f"http://{name}:{port}"


def _is_this_computer(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or host in EVERY_ADDRESS
    except ValueError:
        return host.rpartition(".")[2] == "localhost"


def _lan_addresses() -> list[str]:
    """Real adapters before virtual ones, and the ranges that home routers give out before others."""
    ranked = [
        (bool(VIRTUAL_ADAPTER.search(adapter.nice_name)), not ip.ip.startswith(("192.168.", "10.")), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip_address(ip.ip).is_link_local
    ]
    return [address for *_, address in sorted(ranked)]
