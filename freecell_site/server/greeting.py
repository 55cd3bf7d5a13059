"""What `serve` says when it is ready: where the game is, and how friends get in."""

import io
import platform
import socket
import subprocess
import sys
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address

import psutil
import segno
from django.conf import settings

from freecell_site.server.listener import local_address

# Containers, virtual machines and tunnels have addresses that the phone next to you cannot reach.
VIRTUAL_INTERFACES = ("br-", "bridge", "docker", "tailscale", "tun", "utun", "veth", "virbr", "vm")


def lan_url(host: str, port: int) -> str:
    """Where other devices find a server that listens on `host`, or "" if they cannot."""
    address = ip_address(host)
    if address.is_loopback or _is_behind_wsl_nat():
        return ""
    found = best_address(_interfaces()) if address.is_unspecified else host
    return _url(found, port) if found else ""


def best_address(interfaces: Iterable[tuple[str, IPv4Address]]) -> str:
    ranked = sorted(
        (name.startswith(VIRTUAL_INTERFACES), not address.is_private, order, str(address))
        for order, (name, address) in enumerate(interfaces)
        if not address.is_loopback and not address.is_link_local
    )
    return ranked[0][-1] if ranked else ""


def local_url(host: str, port: int) -> str:
    return _url(local_address(host), port)


def greeting(host: str, port: int, *, share: bool = False) -> str:
    lines = [f"FreeCell Live is at {local_url(host, port)}/"]
    if share:
        lines.append("Play there yourself. Opening a tunnel for your friends...")
    elif settings.FREECELL_PUBLIC_URL:
        lines.append(f"Friends reach it through your proxy at {settings.FREECELL_PUBLIC_URL}/")
    elif ip_address(host).is_loopback:
        lines.append(
            "Only this computer can reach it. To let in friends, start it with\n"
            "  freecell serve --share           (or: make run SHARE=1)         from anywhere\n"
            "  freecell serve --host 0.0.0.0    (or: make run HOST=0.0.0.0)    on your network"
        )
    elif settings.FREECELL_LAN_URL:
        lines.append(f"Friends on your network can open {settings.FREECELL_LAN_URL}/")
        lines += _qr_code(f"{settings.FREECELL_LAN_URL}/")
    elif settings.FREECELL_FIND_LAN_URL and _is_behind_wsl_nat():
        lines.append(
            "Friends cannot reach WSL's own network. Put networkingMode=mirrored under [wsl2] in "
            r"%UserProfile%\.wslconfig, run `wsl --shutdown`, and start again."
        )
    elif settings.FREECELL_FIND_LAN_URL:
        lines.append("This computer is on no network yet, so friends cannot reach it.")
    lines.append(f"Games are saved in {_store()}. Ctrl-C stops the server.")
    return "\n".join(lines)


def tunnel_greeting(url: str) -> str:
    lines = [f"Friends anywhere can open {url}/ (it may take a minute to answer)"]
    lines += _qr_code(f"{url}/")
    lines.append(
        "Their visits go through Cloudflare, a third party, "
        "and anyone who has this address can use the site."
    )
    return "\n".join(lines)


def _is_behind_wsl_nat() -> bool:
    """By default, WSL 2 has an address that only its own Windows can reach."""
    if "microsoft-standard" not in platform.release():
        return False
    try:
        mode = subprocess.run(["wslinfo", "--networking-mode"], capture_output=True).stdout
    except OSError:
        return True  # A WSL without `wslinfo` is older than mirrored networking.
    return mode.strip() not in (b"mirrored", b"bridged")


def _interfaces() -> list[tuple[str, IPv4Address]]:
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    return [
        (name, IPv4Address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _qr_code(url: str) -> list[str]:
    """Its rows, or none if the output is not a terminal that can draw them."""
    if not sys.stdout.isatty() or sys.stdout.encoding.lower() != "utf-8":
        return []
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, compact=True, border=2)
    # White on black whatever the terminal's own colours, or it would be inverted on a light one.
    return [f"\x1b[97;40m{row}\x1b[0m" for row in drawing.getvalue().splitlines()]


def _store() -> str:
    is_sqlite = "sqlite" in str(settings.DATABASES["default"]["ENGINE"])
    return str(settings.FREECELL_DATA_DIR) if is_sqlite else "PostgreSQL"
