"""Where the page listens, and how it is reached."""

import errno
import ipaddress
import socket

import ifaddr

from rules.text.refusal import Refusal
from rules.text.words import brief, clean
from saves.players.links import Links

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
USUAL_PORT = 8151
_BACKLOG = 256
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale")


def is_loopback(host: str) -> bool:
    return ipaddress.ip_address(host).is_loopback


def lan_address() -> str | None:
    """Return the address of this machine that a phone on its network is likeliest to reach. It sends nothing."""
    found = []
    for adapter in ifaddr.get_adapters():
        for address in (ipaddress.ip_address(one.ip) for one in adapter.ips if isinstance(one.ip, str)):
            if not address.is_loopback:
                rank = (adapter.name.startswith(_VIRTUAL), address.is_link_local, not address.is_private)
                found.append((rank, str(address)))
    return min(found, key=lambda one: one[0])[1] if found else None


def link(links: Links, viewer: int) -> str:
    host = links.host
    if ipaddress.ip_address(host).is_unspecified:
        host = lan_address() or LOOPBACK
    return f"http://{f'[{host}]' if ':' in host else host}:{links.port}/{links.keys[viewer]}"


def _bound(host: str, port: int) -> socket.socket:
    return socket.create_server(
        (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=_BACKLOG
    )


def listen(host: str, port: int | None, remembered: int) -> socket.socket:
    """Listen on `port`. With none, take the remembered one, or any if that is in use."""
    try:
        try:
            return _bound(host, (remembered or USUAL_PORT) if port is None else port)
        except OSError as error:
            if port is not None or error.errno != errno.EADDRINUSE:
                raise
            return _bound(host, 0)
    except (OSError, TypeError) as error:
        why = (getattr(error, "strerror", None) or "it is no address").partition(" (")[0].lower()
        where = brief(clean(host)) + (f", port {port}" if port else "")
        raise Refusal(f"The page cannot listen on {where} ({why}): choose another --host or --port.") from error


def ways_in(links: Links, to_open: str) -> list[str]:
    """Say how to reach the page. `to_open` is what to type to let phones in."""
    if is_loopback(links.host):
        tunnel = f"ssh -L {links.port}:{links.host}:{links.port} USER@THIS-HOST"
        return [f"Only this machine can open it. For phones on this network: {to_open}", f"From afar: {tunnel}"]
    if ipaddress.ip_address(links.host).is_unspecified and lan_address() is None:
        return ["This machine is on no network, so no phone can reach it: join one, and ask for the link again."]
    return ["Open to phones on this network. It is plain HTTP, so use a network that you trust."]
