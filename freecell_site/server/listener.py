"""Opens the port, or says in one line why not."""

import errno
import resource
import socket
from contextlib import suppress
from ipaddress import ip_address

from django.core.exceptions import ImproperlyConfigured

# A whole audience reconnects at once after a restart. The kernel lowers this to its own limit.
BACKLOG = 65_535


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
    except (OSError, UnicodeError):
        raise ImproperlyConfigured(f"--host {host!r} is not an address or a known name.") from None
    try:
        both = host == "::" and socket.has_dualstack_ipv6()
        server = socket.create_server(address, family=family, backlog=BACKLOG, dualstack_ipv6=both)
    except OSError as error:
        reasons = {
            errno.EADDRINUSE: f"Port {port} is already in use. Choose another with --port.",
            errno.EACCES: f"Port {port} needs more rights. Choose one above 1023 with --port.",
            errno.EADDRNOTAVAIL: f"--host {host} is not an address of this machine.",
        }
        fallback = f"Cannot listen on {host}, port {port}: {error.strerror}."
        raise ImproperlyConfigured(reasons.get(error.errno or 0, fallback)) from None
    if hasattr(socket, "TCP_DEFER_ACCEPT"):
        # Linux then offers a connection only with its request, or after a second. Accepting a few
        # at a time thus also keeps a crowd's handshakes out of any one turn of the loop.
        server.setsockopt(socket.IPPROTO_TCP, socket.TCP_DEFER_ACCEPT, 1)
    return server


def local_address(host: str) -> str:
    """Where this machine itself reaches a server that listens on `host`."""
    return "127.0.0.1" if ip_address(host).is_unspecified else host


def allow_many_sockets() -> None:
    """Each socket is an open file, and the usual soft limit is 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS reports no hard limit, and then refuses anything much above 10,000.
    for wanted in (hard, 10_240):
        with suppress(ValueError, OSError):
            if wanted > soft:
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return
