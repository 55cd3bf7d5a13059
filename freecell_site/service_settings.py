"""Django's settings for the database and the channel layer."""

from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

# A dead service must become an error that the host sees, well before they give up waiting.
TIMEOUT_SECONDS = 3


def sqlite_database(data_dir: Path) -> dict[str, object]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": data_dir / "freecell.sqlite3",
        "CONN_MAX_AGE": None,  # Each thread keeps its own: opening one costs more than a query.
        "OPTIONS": {
            # A transaction that starts as a reader cannot wait for the write lock; it fails.
            "transaction_mode": "IMMEDIATE",
            "timeout": 10,
            # FULL: an acknowledged move survives a power cut.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }


def postgres_database(url: str) -> dict[str, object]:
    database: dict[str, object] = environ.Env.db_url_config(url)
    from_url = database.get("OPTIONS")
    return database | {
        "ENGINE": "freecell_site.database.postgres",
        "CONN_MAX_AGE": 0,
        "OPTIONS": {
            "application_name": "freecell",
            "connect_timeout": TIMEOUT_SECONDS,
            # Notice a database machine that has vanished without closing its connections.
            "tcp_user_timeout": 2 * TIMEOUT_SECONDS * 1000,
            "keepalives_idle": TIMEOUT_SECONDS,
            "keepalives_interval": 1,
            "keepalives_count": TIMEOUT_SECONDS,
            **(from_url if isinstance(from_url, dict) else {}),
            "pool": {
                "min_size": 2,
                "max_size": 16,
                "timeout": TIMEOUT_SECONDS,
                # The pool's retries back off without bound. Giving up early lets the next
                # request start afresh, so service returns as soon as the database does.
                "reconnect_timeout": TIMEOUT_SECONDS,
            },
        },
    }


def channel_layer(redis_url: str, prefix: str) -> dict[str, object]:
    if not redis_url:
        # One relay carries every room of the process, so the default of 100 is too few.
        return {"BACKEND": "channels.layers.InMemoryChannelLayer", "CONFIG": {"capacity": 10_000}}
    host = {"address": redis_url, "socket_connect_timeout": 1, "socket_timeout": 2}
    return {
        # This is pub/sub. The other Redis layer drops idle sockets, and stays deaf after a restart.
        "BACKEND": "games.realtime.cluster.redis_layer.PipelinedChannelLayer",
        "CONFIG": {"hosts": [host], "prefix": prefix},
    }


def check_database_url(url: str) -> None:
    _check_url("DATABASE_URL", url, ("postgres", "postgresql"))


def _check_url(name: str, value: str, schemes: tuple[str, ...]) -> None:
    try:
        parts = urlsplit(value)
        valid = not value or (parts.scheme in schemes and parts.port != 0)
    except ValueError:
        valid = False
    if not valid:
        # The value may hold a password, so it is not repeated.
        example = f"{schemes[0]}://user:password@host:port/database"
        raise ImproperlyConfigured(f"{name} must look like {example}.")


def check_redis_url(url: str) -> None:
    """redis-py finds fault with an option only on first use, so each is tried here, offline."""
    _check_url("REDIS_URL", url, ("redis", "rediss", "unix"))
    for name, value in parse_qsl(urlsplit(url).query):
        # Messages between servers are binary, and cannot be decoded as text.
        if name == "decode_responses" or not _redis_takes(url.partition("?")[0], name, value):
            raise ImproperlyConfigured(
                f"REDIS_URL cannot use the option {name!r} as it is given. "
                "Correct it or leave it out: docs/settings.md lists the usual ones."
            )


def _redis_takes(url: str, name: str, value: str) -> bool:
    import redis.asyncio  # Slow to import, and most URLs have no options.

    try:
        for pool in (redis.ConnectionPool, redis.asyncio.ConnectionPool):
            pool.from_url(f"{url}?{urlencode({name: value})}").make_connection()
    except (AttributeError, TypeError, ValueError, redis.RedisError):
        return False
    return True
