"""Who may use each route and command, and who is sent each frame. Rows are tried in their order.

The routes are tried on a locked room. All but `newcomer` and `anonymous` were in it at the lock.
`racer` is racing `watcher` in a second room, where a race is running.
`host` owns a challenge, and chose its cards. `watcher` has finished its round, `racer` is playing
it, and `removed` finished it and was removed.
"""

from typing import NamedTuple

from games.rules import deal

HOST = {"host"}
INSIDE = HOST | {"watcher", "muted", "racer"}
ADMITTED = INSIDE | {"removed", "suspended"}
PLAYERS = ADMITTED | {"newcomer"}
ANYONE = PLAYERS | {"anonymous", "signed_out"}
ACTIVE = PLAYERS - {"suspended"}
UNSUSPENDED = ANYONE - {"suspended"}
UNSPOILED = {"host", "watcher"}
ROUND = "/api/challenges/{challenge}/rounds/{number}"


class Route(NamedTuple):
    request: str
    allowed: set[str]
    body: dict | None = None
    readers: set[str] = frozenset()
    """Those whose answer holds what was said in private. Nobody else's may."""


def of_a_game(request, body=None):
    """A game in play is behind its room's lock, and a racer's is closed to their rival."""
    rivals = Route(request.replace("{game_id}", "{raced_game}"), ANYONE - {"racer"}, body)
    attempt = Route(request.replace("{game_id}", "{attempt}"), UNSPOILED, body)
    return [Route(request, ADMITTED, body), rivals, attempt]


TRY = {"node": 0, "move": {"card": "6S", "to": "a"}}
QUEUED = {"room": "gone", "commands": [{"type": "deal", "id": "queued", "seq": 0, "deal": 1}]}

ROUTES = [
    *(
        Route(f"GET {path}", ANYONE)
        for path in (
            *("/", "/join/", "/daily/", "/games/", "/me/", "/recover/", "/import/", "/language/"),
            *("/rules/", "/rules/freecell/", "/offline/", "/service-worker.js", "/carry/"),
            *("/carry/{token}/", "/deals/1/", "/deals/1/board.png", "/r/{code}/qr.svg"),
            *("/races/{race_id}/", "/api/races/{race_id}", "/api/rooms", "/api/daily"),
            *("/api/schemas/{name}.json", "/invitation/"),
        )
    ),
    Route("POST /host/", UNSUSPENDED),
    Route("POST /api/rooms", UNSUSPENDED),
    Route("POST /api/games/import", UNSUSPENDED),
    Route("POST /api/players", ANYONE),
    Route("POST /api/players/recover", ANYONE, {"key": "wrong"}),
    # A room
    Route("GET /r/{code}/", INSIDE),
    Route("GET /r/{code}/offline/", HOST),
    Route("GET /r/{code}/overlay/", INSIDE),
    Route("GET /r/{code}/overlay/?key={overlay_key}", UNSUSPENDED - {"removed"}),
    Route("GET /r/{code}/board.png", INSIDE),
    Route("GET /api/rooms/{code}", INSIDE),
    Route("GET /api/rooms/{code}/games", INSIDE),
    Route("GET /api/rooms/{code}/chat", INSIDE, readers=INSIDE),
    Route(
        "GET /api/rooms/{race_room}/chat",
        UNSUSPENDED,
        readers=UNSUSPENDED - {"racer", "watcher"},
    ),
    Route("POST /api/rooms/{code}/reports", INSIDE, {"line": 1}),
    Route("POST /api/rooms/{code}/entry-requests", ACTIVE - {"removed"}),
    Route("POST /r/{code}/ask/", UNSUSPENDED - {"removed"}),
    Route("PATCH /api/rooms/{code}", HOST, {"title": "Ours"}),
    # A game
    *of_a_game("GET /g/{game_id}/"),
    *of_a_game("GET /g/{game_id}/embed/"),
    *of_a_game("GET /g/{game_id}/board.png"),
    *of_a_game("GET /g/{game_id}/replay.gif"),
    *of_a_game("GET /g/{game_id}/race/"),
    *of_a_game("GET /api/games/{game_id}"),
    *of_a_game("GET /api/games/{game_id}/events"),
    *of_a_game("GET /api/games/{game_id}/export"),
    # Those two are racing the same deal.
    Route("GET /api/games/{game_id}/review", ADMITTED - {"racer", "watcher"}),
    Route("GET /api/games/{raced_game}/review", ANYONE - {"racer", "watcher"}),
    Route("POST /api/games/{game_id}/tries", ADMITTED - {"racer", "watcher"}, TRY),
    Route("POST /api/deals/{unraced_deal}/win", ACTIVE - {"racer", "watcher"}),
    Route("POST /api/analysis", ACTIVE - {"racer", "watcher"}, {"board": deal(2).to_data()}),
    Route("GET /api/games/{game_id}/records", HOST),
    Route("GET /api/games/{game_id}/room", HOST),
    Route("GET /api/games/{game_id}/chat", ADMITTED, readers={"host", "watcher"}),
    Route("GET /api/games/{race_room_game}/chat", ANYONE, readers=HOST),
    Route("PATCH /api/games/{game_id}", HOST, {"share_chat": True}),
    Route("GET /api/games/{game_id}/chat", ADMITTED, readers=ADMITTED - {"removed"}),
    # A challenge
    Route("POST /api/challenges", ACTIVE, {"title": "Ours", "rounds": [{}]}),
    Route("GET /api/challenges/{challenge}", ANYONE),
    Route(f"GET {ROUND}", ANYONE),
    Route("GET /c/new/", ANYONE),
    Route("GET /c/{challenge}/", ANYONE),
    Route("GET /c/{challenge}/1/", ANYONE),
    Route("GET /c/{challenge}/1/play/", ANYONE),
    Route(f"GET {ROUND}/tables", UNSPOILED),
    Route("GET /api/games/{attempt}/review", UNSPOILED - {"watcher"}),
    Route("GET /api/games/{attempt}/chat", UNSPOILED),
    Route("POST /api/games/{attempt}/tries", UNSPOILED - {"watcher"}, TRY),
    Route("GET /api/challenges/{challenge}/standings.csv", HOST),
    Route("PATCH /api/challenges/{challenge}/entrants/{entrant}", HOST, {"removed": True}),
    Route("POST /api/challenges/{challenge}/rounds", HOST),
    Route("POST /api/rooms/{code}/round", HOST, {"number": 1}),
    Route(f"POST {ROUND}/leave", {"watcher", "racer", "removed"}),
    Route(f"POST {ROUND}/start", ACTIVE - {"removed"}),
    # One's own
    *(
        Route(f"GET /api/{path}", PLAYERS)
        for path in ("me/games", "me/boards", "me/challenges", "me/devices", "me/recovery")
    ),
    Route("GET /api/me", PLAYERS),
    Route("GET /api/me/daily", ANYONE),
    Route("GET /api/deals/random", ANYONE),
    Route("GET /api/deals/{unraced_deal}", ANYONE),
    Route("GET /api/games/export", PLAYERS),
    Route("GET /games/export/", PLAYERS),
    Route("PATCH /api/me", ACTIVE, {"name": "Renamed"}),
    Route("PATCH /api/daily", ACTIVE, {"date": "2025-01-01", "listed": True}),
    Route("POST /api/me/unsaved", ACTIVE, QUEUED),
    Route("POST /api/me/links", ACTIVE),
    Route("POST /api/me/recovery", ACTIVE),
    Route("DELETE /api/me/devices/{device_id}", PLAYERS),
    # These change much, so they come last.
    Route("POST /api/races/{race_id}/join", {"racer", "watcher"}),
    Route("POST /api/races/{race_id}/start", HOST),
    Route("POST /api/races/{race_id}/leave", {"racer", "watcher"}),
    Route("POST /api/races/{race_id}/end", HOST),
    Route("POST /api/rooms/{code}/races", HOST),
    Route("POST /api/races/{locked_race}/join", INSIDE),
    Route("GET /api/races/{locked_race}", ADMITTED),
    Route("DELETE /api/games/{race_room_game}", HOST),
    Route("DELETE /api/challenges/{challenge}", HOST),
    Route("DELETE /api/rooms/{code}", HOST),
    Route("GET /api/games/{game_id}/chat", ANYONE, readers=HOST),
    Route("DELETE /api/me", PLAYERS),
]

# Sockets are tried in an unlocked room. The overlay has the host's cookie.
SOCKETS = {"host", "watcher", "muted", "anonymous", "signed_out", "overlay"}
SPEAKERS = {"host", "watcher"}
NOBODY = "0" * 16
STALE = {"seq": 0}

COMMANDS = {
    "ping": (SOCKETS, {}),
    "move": (HOST, STALE | TRY["move"]),
    "undo": (HOST, STALE),
    "redo": (HOST, STALE),
    "jump": (HOST, STALE | {"node": 0}),
    "deal": (HOST, STALE),
    "hint": (HOST, STALE),
    "rescue": (HOST, STALE),
    "hold": (HOST, {"card": None}),
    "clock": (HOST, {"running": True}),
    "present": (HOST, {"game": None}),
    "chat": (SPEAKERS, {"text": "Hello"}),
    "react": (SPEAKERS, {"reaction": "clap"}),
    "rename": (SPEAKERS, {"name": "Renamed"}),
    "point": (SPEAKERS, {"marks": []}),
    "suggest": ({"watcher"}, {"moves": [TRY["move"]]}),
    "judge": ({"watcher", "muted"}, {"board": "{board}"}),
    "delete_line": (SPEAKERS, {"line": 1}),
    "ask_turn": ({"watcher"}, {}),
    "decline_turn": (HOST, {"person": NOBODY}),
    "hand_over": (HOST, {"person": "{watcher}"}),
    "answer_hand_over": ({"watcher"}, {"accept": False}),
    "take_back": (HOST, {}),
    "dismiss": (HOST, {"offer": "0"}),
    "admit": (HOST, {"person": NOBODY}),
    "mute": (HOST, {"person": NOBODY}),
    "remove": (HOST, {"person": NOBODY}),
    "clear_chat": (HOST, {}),
    "replace_link": (HOST, {}),
}

# The racer joins once the race is running, and `other_site` has a cookie from a foreign page.
AUDIENCE = {"watcher", "muted", "anonymous", "other_site"}
TALKING = AUDIENCE | HOST
LOOKING = TALKING | {"overlay"}
ALL = LOOKING | {"racer"}

FRAMES = {
    **dict.fromkeys(("hello", "state", "ack", "error", "beat", "race", "room"), ALL),
    **dict.fromkeys(("crowd", "line_deleted", "chat_cleared"), TALKING | {"racer"}),
    **dict.fromkeys(("chat", "suggestion", "offers", "earlier_chat", "reactions"), TALKING),
    **dict.fromkeys(("game", "presenting", "marks", "race_board", "race_verdict"), LOOKING),
    **dict.fromkeys(("verdict", "strip", "choices", "choice_history", "losing_move"), AUDIENCE),
    "guessers": TALKING,
    "vote": {"watcher"},
    "judgement": {"watcher"},
    **dict.fromkeys(("hint", "rescued"), HOST),
    "hold": AUDIENCE | {"overlay"},
    "warning": {"other_site"},
    # Only a socket that asks gets these, each in place of a race's frame that it may have.
    "patch": set(),
}
