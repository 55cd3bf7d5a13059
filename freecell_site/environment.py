"""Reads the operator's settings. Each mistake is one line that says what to write instead."""

import difflib
import os
import re
from dataclasses import fields
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated, Any

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationError,
    create_model,
    model_validator,
)
from pydantic_settings import BaseSettings

from freecell_site.service_settings import check_database_url, check_redis_url
from games.limits.definitions import Limits

HOST = r"[a-z0-9.-]+|\[[0-9a-f:]+\]"


def _origin(url: str) -> str:
    """The URL as a browser writes it in `Origin`: lower case, with no default port."""
    match = re.fullmatch(rf"(https?)://({HOST})(?::([0-9]{{1,5}}))?/?", url.lower())
    if not match or int(match[3] or 0) > 65535:
        raise ValueError
    scheme, host, port = match.groups()
    usual = port is None or int(port) == {"http": 80, "https": 443}[scheme]
    return f"{scheme}://{host}" if usual else f"{scheme}://{host}:{port}"


def _networks(text: str) -> list[IPv4Network | IPv6Network]:
    parts = [] if text.lower() == "none" else text.split(",")
    return [ip_network(part.strip(), strict=False) for part in parts]


# A description completes the sentence "NAME must be ...".
AN_ADDRESS = Field(description="an address with no path, like https://freecell.example.org")
Switch = Annotated[bool, Field(description="on or off")]
Count = Annotated[int, Field(gt=0, lt=10**12, description="a whole number above 0")]
Origin = Annotated[str, AfterValidator(_origin), AN_ADDRESS]
OriginOrNone = Annotated[
    str | None,
    AfterValidator(lambda url: "" if url.lower() == "none" else _origin(url)),
    AN_ADDRESS,
]
Hosts = Annotated[
    tuple[Annotated[str, Field(pattern=rf"^({HOST}|\*)$")], ...],
    BeforeValidator(lambda text: text.lower().replace(",", " ").split()),
    Field(description="names with no scheme or port, like www.example.org,192.168.1.20"),
]
Networks = Annotated[
    tuple[IPv4Network | IPv6Network, ...],
    BeforeValidator(_networks),
    Field(description="addresses or networks, like 10.0.0.5,172.16.0.0/12"),
]
LogLevel = Annotated[
    str,
    BeforeValidator(str.upper),
    Field(pattern="^(DEBUG|INFO|WARNING|ERROR)$", description="one of debug, info, warning, error"),
]
Prefix = Annotated[
    str,
    Field(
        pattern="^[A-Za-z0-9_.-]{1,40}$", description="up to 40 letters, digits, '.', '-' or '_'"
    ),
]


class Environment(BaseSettings, case_sensitive=True, enable_decoding=False, validate_default=False):
    """The environment variables that docs/settings.md describes."""

    DATABASE_URL: str = ""
    REDIS_URL: str = ""
    FREECELL_ALLOWED_HOSTS: Hosts = ()
    FREECELL_DATA_DIR: Path = user_data_path("freecell-live", appauthor=False)
    FREECELL_DEBUG: Switch = False
    FREECELL_LAN_URL: OriginOrNone = None  # Unless it is set, `serve` finds it.
    FREECELL_LOG_LEVEL: LogLevel = "WARNING"
    FREECELL_METRICS_TOKEN: str = ""
    FREECELL_PUBLIC_LISTS: Switch = True
    FREECELL_PUBLIC_URL: Origin = ""
    FREECELL_RATE_LIMITS: Switch = True
    FREECELL_REDIS_PREFIX: Prefix = "freecell"
    FREECELL_SECRET_KEY: str = ""
    FREECELL_TRUSTED_PROXIES: Networks = (ip_network("127.0.0.1"), ip_network("::1"))

    @model_validator(mode="before")
    @classmethod
    def _drop_empty(cls, variables: dict[str, str]) -> dict[str, str]:
        # Compose files and service units pass an empty value for "not set".
        return {name: value.strip() for name, value in variables.items() if value.strip()}

    @property
    def limits(self) -> Limits:
        return Limits(*(getattr(self, name) for name in _LIMITS))


_LIMITS: dict[str, Any] = {
    f"FREECELL_LIMIT_{field.name.upper()}": (Count, field.default) for field in fields(Limits)
}
_WithLimits = create_model("Environment", __base__=Environment, **_LIMITS)
NAMES = [name for name in _WithLimits.model_fields if name.startswith("FREECELL_")]


def read_environment() -> Environment:
    _refuse_unknown_names()
    try:
        given: Environment = _WithLimits()
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0])
        expected, value = _WithLimits.model_fields[name].description, os.environ[name].strip()
        raise ImproperlyConfigured(f"{name} must be {expected}, not {value!r}.") from None
    check_database_url(given.DATABASE_URL)
    check_redis_url(given.REDIS_URL)
    return given


def _refuse_unknown_names() -> None:
    # Kubernetes describes a service named freecell to its pods in variables like these.
    service_link = re.compile(r"FREECELL_(\w+_)?(SERVICE_(HOST|PORT\w*)|PORT_\d+_\w+)")
    for name, value in os.environ.items():
        if not name.startswith("FREECELL_") or name in NAMES or not value.strip():
            continue
        if service_link.fullmatch(name) or value.startswith("tcp://"):
            continue
        known = {each.removeprefix("FREECELL_"): each for each in NAMES}
        known |= {"DATABASE_URL": "DATABASE_URL", "REDIS_URL": "REDIS_URL"}
        flags = ("host", "port", "workers", "share")
        known |= {flag.upper(): f"`serve --{flag}`" for flag in flags}
        close = difflib.get_close_matches(name.removeprefix("FREECELL_"), known, n=1)
        advice = f"Did you mean {known[close[0]]}?" if close else "See docs/settings.md."
        raise ImproperlyConfigured(f"{name} is not a setting. {advice}")
