"""Django's settings for the database and the channel layer."""

from pathlib import Path

import environ

from freecell_site.data_dir import private_database

# A dead service must become an error that the host sees, well before they give up waiting.
PATIENCE_SECONDS = 3


def sqlite_database(data_dir: Path) -> dict[str, object]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": private_database(data_dir),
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
            "connect_timeout": PATIENCE_SECONDS,
            # Notice a database machine that has vanished without closing its connections.
            "tcp_user_timeout": 2 * PATIENCE_SECONDS * 1000,
            "keepalives_idle": PATIENCE_SECONDS,
            "keepalives_interval": 1,
            "keepalives_count": PATIENCE_SECONDS,
            **(from_url if isinstance(from_url, dict) else {}),
            "pool": {
                "min_size": 2,
                "max_size": 16,
                "timeout": PATIENCE_SECONDS,
                # The pool's retries back off without bound. Giving up early lets the next
                # request start afresh, so service returns as soon as the database does.
                "reconnect_timeout": PATIENCE_SECONDS,
            },
        },
    }


def channel_layer(redis_url: str, prefix: str) -> dict[str, object]:
    if not redis_url:
        # One relay carries every room of the process, so the default of 100 is too few.
        return {"BACKEND": "channels.layers.InMemoryChannelLayer", "CONFIG": {"capacity": 10_000}}
    host = {"address": redis_url, "socket_connect_timeout": 1, "socket_timeout": 2}
    return {
        # The other Redis layer drops idle sockets, and stays deaf after Redis restarts.
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [host], "prefix": prefix},
    }
