"""What the server counts about itself, for Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

SOCKETS = Gauge("freecell_sockets", "Open sockets in rooms.", multiprocess_mode="livesum")
ROOMS = Gauge(
    "freecell_rooms", "Rooms with an open socket, once per process.", multiprocess_mode="livesum"
)
MOVES = Counter("freecell_moves", "Saved game commands.", ["kind"])
REFUSALS = Counter("freecell_refusals", "Refused socket commands.", ["error"])
COMMIT_SECONDS = Histogram(
    "freecell_commit_seconds", "From a game command to its commit.", buckets=_SECONDS
)
FAN_OUT_SECONDS = Histogram(
    "freecell_fan_out_seconds", "From a new State to its last local socket.", buckets=_SECONDS
)
DROPPED_WATCHERS = Counter("freecell_dropped_watchers", "Sockets dropped for not reading.")
FAILED_PUBLISHES = Counter("freecell_failed_publishes", "Messages the channel layer did not take.")
SOLVED = Counter("freecell_solved", "Positions that a solver process judged.", ["verdict"])
