from tests.browser.room.conftest import connection, room

__all__ = ["connection", "room"]
