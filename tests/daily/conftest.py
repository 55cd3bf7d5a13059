from datetime import datetime

import pytest
from django.utils import timezone


@pytest.fixture
def set_time(db, monkeypatch):
    """Stops this process's clock at a time in UTC. It starts at noon on 10 March 2026."""

    def set_time(text):
        monkeypatch.setattr(timezone, "now", lambda: datetime.fromisoformat(f"{text}Z"))

    set_time("2026-03-10T12:00")
    return set_time
