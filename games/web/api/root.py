from ninja import NinjaAPI

from games.web.api import games, players, rooms
from games.web.api.bodies import ObjectParser
from games.web.api.errors import handle_errors

api = NinjaAPI(
    title="FreeCell Live",
    version="1",
    description="A program sends `Authorization: Bearer TOKEN`. A browser sends its cookie and "
    "`X-CSRFToken`. Reading needs neither. Games are played over the room's socket.",
    urls_namespace="api",
    # Ninja's own page of docs loads scripts from a third party.
    docs_url=None,
    parser=ObjectParser(),
    openapi_extra={"security": [{"token": []}, {}]},
)
handle_errors(api)

# In this order: a fixed path such as /games/import comes before /games/{game_id}.
api.add_router("", players.router)
api.add_router("", rooms.router)
api.add_router("", games.router)
