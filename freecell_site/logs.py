"""Log lines that hold no secret, and that nobody but the server can begin."""

import logging
import re

SECRETS = re.compile(r"(/carry/|\bBearer\s+|://[^/\s:@]*:(?=[^/\s]*@))[^/\s@'\"]+", re.IGNORECASE)


class Formatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s[%(process)d]: %(message)s")

    def formatMessage(self, record: logging.LogRecord) -> str:
        return _printable(super().formatMessage(record))

    def format(self, record: logging.LogRecord) -> str:
        # Only a traceback has more lines. It may quote anyone, so all of it is indented.
        lines = SECRETS.sub(r"\1[hidden]", super().format(record)).split("\n")
        return "\n    ".join(map(_printable, lines))


def without_traceback(record: logging.LogRecord) -> bool:
    """A filter for what a client did wrong: the server's stack says nothing about that."""
    record.exc_info = None
    return True


def configuration(level: str) -> dict[str, object]:
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"safe": {"()": Formatter}},
        "handlers": {
            "stderr": {"class": "logging.StreamHandler", "formatter": "safe"},
            "brief": {
                "class": "logging.StreamHandler",
                "formatter": "safe",
                "filters": [without_traceback],
            },
        },
        "root": {"handlers": ["stderr"], "level": level},
        "loggers": {
            # Debug lines from these would quote SQL values and whole frames.
            "django": {"handlers": [], "level": "WARNING"},
            "daphne": {"level": "WARNING"},
            "psycopg": {"level": "WARNING"},
            # A traceback every second while Redis is away. The relay reports that, once.
            "channels_redis.pubsub": {"level": "CRITICAL"},
            # A 404 is not news. The access log has it, at `info`.
            "django.request": {"level": "ERROR"},
            "django.security": {"handlers": ["brief"], "propagate": False},
        },
    }


def _printable(text: str) -> str:
    return text if text.isprintable() else "".join(map(_escaped, text))


def _escaped(character: str) -> str:
    return character if character.isprintable() else repr(character)[1:-1]
