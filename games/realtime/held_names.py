"""Keeping watchers' new names from a host who takes no advice, since a name can carry some."""

from collections.abc import Iterable

from games.identity.people import friendly_name
from games.protocol.frames import RoomInfo, State
from games.protocol.values import Someone


class HeldNames:
    """Remembers the first name that each watcher had during a game in which advice is not open."""

    def __init__(self) -> None:
        self._game: str | None = None
        self._names: dict[str, str] = {}

    def follow(self, info: RoomInfo, state: State) -> bool:
        """Returns whether names have just been released, or have begun to be held."""
        game = state.game if info.advice != "open" and state.status == "playing" else None
        if game == self._game:
            return False
        self._game, self._names = game, {}
        return True

    def note(self, names: Iterable[tuple[str, str]]) -> None:
        if self._game:
            for person, name in names:
                self._names.setdefault(person, name)

    def shown(self, people: Iterable[Someone]) -> list[Someone]:
        """Returns these people as the host knows them."""
        return [each.model_copy(update={"name": self.name_of(each)}) for each in people]

    def name_of(self, someone: Someone) -> str:
        # Only the operator gives back a made-up name, and the one that it replaces must go.
        if self._game is None or someone.name == friendly_name(someone.person):
            return someone.name
        return self._names.get(someone.person, someone.name)
