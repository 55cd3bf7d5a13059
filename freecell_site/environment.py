"""Reads the operator's settings. Each mistake is one line that says what to write instead."""

import difflib
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, fields
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

from games.limits.definitions import Limits

Network = IPv4Network | IPv6Network

LIMIT_NAMES = {f"FREECELL_LIMIT_{field.name.upper()}": field.name for field in fields(Limits)}
NAMES = (
    "FREECELL_ALLOWED_HOSTS",
    "FREECELL_DATA_DIR",
    "FREECELL_DEBUG",
    "FREECELL_LAN_URL",
    "FREECELL_LOG_LEVEL",
    "FREECELL_METRICS_TOKEN",
    "FREECELL_PUBLIC_URL",
    "FREECELL_RATE_LIMITS",
    "FREECELL_REDIS_PREFIX",
    "FREECELL_SECRET_KEY",
    "FREECELL_TRUSTED_PROXIES",
    *LIMIT_NAMES,
)
SWITCH = {"on": True, "true": True, "1": True, "off": False, "false": False, "0": False}
LOG_LEVELS = ("debug", "info", "warning", "error")
DEFAULT_PORTS = {"http": 80, "https": 443}
HOST = r"[a-z0-9.-]+|\[[0-9a-f:]+\]"


@dataclass(frozen=True)
class Environment:
    allowed_hosts: tuple[str, ...]
    data_dir: Path
    debug: bool
    lan_url: str | None  # None leaves it to `serve` to find.
    log_level: str
    metrics_token: str
    public_url: str
    rate_limits: bool
    secret_key: str
    trusted_proxies: tuple[Network, ...]
    limits: Limits
    database_url: str
    redis_url: str
    redis_prefix: str


def read_environment(variables: Mapping[str, str] = os.environ) -> Environment:
    # Compose files and service units pass an empty value for "not set".
    given = {name: value.strip() for name, value in variables.items() if value.strip()}
    _refuse_unknown_names(given)
    public_url = _origin(given, "FREECELL_PUBLIC_URL")
    # A public URL announces a proxy, which is on this machine unless the operator says where.
    proxies = given.get("FREECELL_TRUSTED_PROXIES", "127.0.0.1,::1" if public_url else "none")
    data_dir = given.get("FREECELL_DATA_DIR") or user_data_path("freecell-live", appauthor=False)
    return Environment(
        allowed_hosts=_hosts(given.get("FREECELL_ALLOWED_HOSTS", "")),
        data_dir=Path(data_dir).expanduser().absolute(),
        debug=_switch(given, "FREECELL_DEBUG", "off"),
        lan_url=_lan_url(given),
        log_level=_log_level(given.get("FREECELL_LOG_LEVEL", "warning")),
        metrics_token=given.get("FREECELL_METRICS_TOKEN", ""),
        public_url=public_url,
        rate_limits=_switch(given, "FREECELL_RATE_LIMITS", "on"),
        secret_key=given.get("FREECELL_SECRET_KEY", ""),
        trusted_proxies=_networks(proxies),
        limits=Limits(
            **{field: _count(given, name) for name, field in LIMIT_NAMES.items() if name in given}
        ),
        database_url=_service_url(given, "DATABASE_URL", ("postgres", "postgresql")),
        redis_url=_redis_url(given),
        redis_prefix=_prefix(given.get("FREECELL_REDIS_PREFIX", "freecell")),
    )


def _refuse_unknown_names(given: Mapping[str, str]) -> None:
    # Kubernetes describes a service named freecell to its pods in variables like these.
    service_link = re.compile(r"FREECELL_(\w+_)?(SERVICE_(HOST|PORT\w*)|PORT_\d+_\w+)")
    for name, value in given.items():
        if not name.startswith("FREECELL_") or name in NAMES:
            continue
        if service_link.fullmatch(name) or value.startswith("tcp://"):
            continue
        known = {each.removeprefix("FREECELL_"): each for each in NAMES}
        known |= {"DATABASE_URL": "DATABASE_URL", "REDIS_URL": "REDIS_URL"}
        known |= {flag.upper(): f"`serve --{flag}`" for flag in ("host", "port", "workers")}
        close = difflib.get_close_matches(name.removeprefix("FREECELL_"), known, n=1)
        advice = f"Did you mean {known[close[0]]}?" if close else "See docs/settings.md."
        raise ImproperlyConfigured(f"{name} is not a setting. {advice}")


def _mistake(name: str, expected: str, value: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"{name} must be {expected}, not {value!r}.")


def _switch(given: Mapping[str, str], name: str, default: str) -> bool:
    value = given.get(name, default)
    if value.lower() not in SWITCH:
        raise _mistake(name, "on or off", value)
    return SWITCH[value.lower()]


def _count(given: Mapping[str, str], name: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,11}", given[name]):
        raise _mistake(name, "a whole number above 0", given[name])
    return int(given[name])


def _log_level(value: str) -> str:
    if value.lower() not in LOG_LEVELS:
        raise _mistake("FREECELL_LOG_LEVEL", f"one of {', '.join(LOG_LEVELS)}", value)
    return value.upper()


def _prefix(value: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9_.-]{1,40}", value):
        raise _mistake("FREECELL_REDIS_PREFIX", "up to 40 letters, digits, '.', '-' or '_'", value)
    return value


def _lan_url(given: Mapping[str, str]) -> str | None:
    if given.get("FREECELL_LAN_URL", "").lower() == "none":
        return ""
    return _origin(given, "FREECELL_LAN_URL") or None


def _origin(given: Mapping[str, str], name: str) -> str:
    """The URL as a browser writes it in `Origin`: lower case, with no default port."""
    if not (value := given.get(name)):
        return ""
    pattern = rf"(https?)://({HOST})(?::([0-9]{{1,5}}))?/?"
    match = re.fullmatch(pattern, value.lower())
    if not match or int(match[3] or 0) > 65535:
        expected = "an address with no path, like https://freecell.example.org"
        raise _mistake(name, expected, value)
    scheme, host, port = match.groups()
    usual = port is None or int(port) == DEFAULT_PORTS[scheme]
    return f"{scheme}://{host}" if usual else f"{scheme}://{host}:{port}"


def _hosts(value: str) -> tuple[str, ...]:
    hosts = tuple(value.lower().replace(",", " ").split())
    if not all(re.fullmatch(rf"{HOST}|\*", host) for host in hosts):
        expected = "names with no scheme or port, like www.example.org,192.168.1.20"
        raise _mistake("FREECELL_ALLOWED_HOSTS", expected, value)
    return hosts


def _networks(value: str) -> tuple[Network, ...]:
    if value.lower() == "none":
        return ()
    try:
        return tuple(ip_network(part.strip(), strict=False) for part in value.split(","))
    except ValueError:
        expected = "addresses or networks, like 10.0.0.5,172.16.0.0/12"
        raise _mistake("FREECELL_TRUSTED_PROXIES", expected, value) from None


def _service_url(given: Mapping[str, str], name: str, schemes: tuple[str, ...]) -> str:
    value = given.get(name, "")
    try:
        parts = urlsplit(value)
        valid = not value or (parts.scheme in schemes and parts.port != 0)
    except ValueError:
        valid = False
    if not valid:
        # The value may hold a password, so it is not repeated.
        example = f"{schemes[0]}://user:password@host:port/database"
        raise ImproperlyConfigured(f"{name} must look like {example}.")
    return value


def _redis_url(given: Mapping[str, str]) -> str:
    """redis-py finds fault with an option only on first use, so each is tried here, offline."""
    url = _service_url(given, "REDIS_URL", ("redis", "rediss", "unix"))
    for name, value in parse_qsl(urlsplit(url).query):
        # Messages between servers are binary, and cannot be decoded as text.
        if name == "decode_responses" or not _redis_takes(url.partition("?")[0], name, value):
            raise ImproperlyConfigured(
                f"REDIS_URL cannot use the option {name!r} as it is given. "
                "Correct it or leave it out: docs/settings.md lists the usual ones."
            )
    return url


def _redis_takes(url: str, name: str, value: str) -> bool:
    import redis.asyncio  # Slow to import, and most URLs have no options.

    try:
        for pool in (redis.ConnectionPool, redis.asyncio.ConnectionPool):
            pool.from_url(f"{url}?{urlencode({name: value})}").make_connection()
    except (AttributeError, TypeError, ValueError, redis.RedisError):
        return False
    return True
