"""The client's real address and scheme. Only a trusted proxy is believed about them."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

from games.web.links import is_local_name

Network = IPv4Network | IPv6Network
Headers = Sequence[tuple[bytes, bytes]]


def believed_headers(peer: str, headers: Headers, proxies: Sequence[Network]) -> Headers:
    """The headers without those of forwarding, unless the peer is a proxy."""
    address = _parse(peer)
    if address and _is_among(address, proxies):
        return headers
    return [(name, value) for name, value in headers if not name.startswith(b"x-forwarded-")]


def client_address(peer: str, headers: Headers, proxies: Sequence[Network]) -> str:
    """The nearest hop that is not a proxy. Entries before it are whatever the client wrote."""
    client = _parse(peer)
    if client is None:
        return peer
    hops = _values(headers, b"x-forwarded-for")
    while hops and _is_among(client, proxies) and (earlier := _parse(hops.pop())):
        client = earlier
    return str(client)


def is_secure(believed: Headers, public_url: str, tunnel_url: str = "") -> bool:
    """Whether the client used TLS: as a proxy says, or else as the site's own address implies."""
    if said := _values(believed, b"x-forwarded-proto"):
        return said[0].lower() in ("https", "wss")
    host = "".join(_values(believed, b"host")).lower()
    if f"https://{host}" in (public_url, tunnel_url):
        return True
    is_local = is_local_name(host) and not _values(believed, b"x-forwarded-for")
    return public_url.startswith("https:") and not is_local


def _values(headers: Headers, wanted: bytes) -> list[str]:
    lines = (value.decode("latin-1") for name, value in headers if name == wanted)
    return [entry.strip() for line in lines for entry in line.split(",")]


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    # A socket that listens on `::` reports IPv4 peers as ::ffff:a.b.c.d.
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def _is_among(address: IPv4Address | IPv6Address, networks: Sequence[Network]) -> bool:
    return any(address in network for network in networks)
