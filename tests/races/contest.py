"""A room with a race in it, driven as programs would drive it."""

from tests.support.client import Client
from tests.support.scripts import DEAL_1_WIN
from tests.support.server import QUICK_CROWDS

QUICK_RACES = QUICK_CROWDS | {"FREECELL_LIMIT_RACE_COUNTDOWN_MILLISECONDS": "100"}
# These send two cards home in deal 1, and the rest of the win follows on from them.
TWO_HOME = "3Da 2Cb ACh ASh"
THE_REST = DEAL_1_WIN.removeprefix(TWO_HOME)


class Contest:
    """The host does not race unless a test joins them."""

    def __init__(self, server, *names, **options):
        self.server = server
        self.host = server.player("Host")
        self.code = self.host.create_room(deal=2)["code"]
        self.opened = self.host.call("POST", self.races, {"deal": 1} | options)
        self.path = f"/api/races/{self.opened['id']}"
        self.racers = [self.enter(server.player(name)) for name in names]

    @property
    def races(self):
        return f"/api/rooms/{self.code}/races"

    def enter(self, player):
        self.post(player, "join")
        return player

    def post(self, player, verb):
        return player.call("POST", f"{self.path}/{verb}")

    def start(self):
        """Returns once the race is running."""
        with self.host.join(self.code) as socket:
            self.post(self.host, "start")
            socket.expect("race", status="running")
        return self

    def table(self, racer):
        return racer.join(racer.get(self.path)["table"])

    def results(self, *fields):
        return results(self.host.get(self.path), *fields)

    def game_of(self, name):
        return dict(self.results("name", "game"))[name]


def results(race, *fields):
    return [tuple(racer[field] for field in fields) for racer in race["racers"]]


def person(player: Client):
    return player.get("/api/me")["person"]


def refusal(player, method, path, body=None):
    response = player.http.request(method, path, json=body)
    assert not response.is_success, response.text
    return response.status_code, response.json()["error"]


def is_board(state):
    return lambda frame: frame["state"] == state
