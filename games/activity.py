"""The log of what an operator would ask about: one line for each event, as `event name=value`."""

import logging
from functools import partial

from django.db import transaction

logger = logging.getLogger("freecell.activity")


def record(event: str, **fields: object) -> None:
    """Give it ids and counts only: never a token, a key, a table's code or what someone typed."""
    if logger.isEnabledFor(logging.INFO):
        pairs = (f"{name}={value}" for name, value in fields.items() if value is not None)
        logger.info(" ".join([event, *pairs]))


def record_on_commit(event: str, **fields: object) -> None:
    """An action that is refused after this call logs nothing."""
    transaction.on_commit(partial(record, event, **fields))
