from tests.races.conftest import shared_server

__all__ = ["shared_server"]
