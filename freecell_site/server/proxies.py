"""The client's real address and scheme. Only a configured proxy is believed about them."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

Network = IPv4Network | IPv6Network
Headers = Sequence[tuple[bytes, bytes]]


def client_address(peer: str, headers: Headers, proxies: Sequence[Network]) -> str:
    """The nearest hop that is not a proxy. Entries before it are whatever the client wrote."""
    client = _parse(peer)
    if client is None:
        return peer
    hops = _values(headers, b"x-forwarded-for")
    while hops and _is_among(client, proxies) and (earlier := _parse(hops.pop())):
        client = earlier
    return str(client)


def is_secure(peer: str, headers: Headers, proxies: Sequence[Network], public_url: str) -> bool:
    """Whether the client used TLS: as the proxy says, or else as the public URL implies."""
    address = _parse(peer)
    said = _values(headers, b"x-forwarded-proto")
    if said and address and _is_among(address, proxies):
        return said[0].lower() in ("https", "wss")
    return public_url.startswith("https:")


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
