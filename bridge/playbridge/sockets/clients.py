"""Who is asking: which page, and from which address."""

from collections.abc import Collection
from ipaddress import IPv6Address, IPv6Network, ip_address
from urllib.parse import urlsplit

from aiohttp import web

_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


def read_origin(text: str) -> str:
    """An origin as browsers send it. Raises `ValueError` if `text` is not one."""
    if text == "*":
        return text
    scheme, host, path, query, fragment = urlsplit(text.lower())
    if scheme not in _DEFAULT_PORTS or not host or path.strip("/") or query or fragment:
        raise ValueError(f"{text!r} is not an origin. Write it like https://games.example.com.")
    return f"{scheme}://{host.removesuffix(_DEFAULT_PORTS[scheme])}"


def origin_is_allowed(request: web.Request, allowed: Collection[str]) -> bool:
    """The server's own pages always are. So is a program, which could claim any origin anyway."""
    origin = request.headers.get("Origin")
    if origin is None or "*" in allowed or origin.lower() in allowed:
        return True
    return origin.lower().partition("://")[2] == request.host.lower()


def client_address(request: web.Request, proxies: int) -> str:
    """What per-address limits count by, with `proxies` trusted proxies in front."""
    hops = [*",".join(request.headers.getall("X-Forwarded-For", ())).split(","), request.remote]
    claimed = (hops[-proxies - 1] if proxies < len(hops) else None) or request.remote or ""
    try:
        address = ip_address(_without_port(claimed.strip()))
    except ValueError:
        return request.remote or ""
    if isinstance(address, IPv6Address):
        # One subscriber has a whole /64.
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)


def _without_port(hop: str) -> str:
    """Some proxies write `192.0.2.1:4711`, `[2001:db8::1]` or `[2001:db8::1]:4711`."""
    if hop.startswith("["):
        return hop[1:].partition("]")[0]
    return hop.partition(":")[0] if hop.count(":") == 1 else hop
