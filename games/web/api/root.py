"""The API object, with every route on it."""

from typing import Any

from ninja import NinjaAPI
from ninja.openapi.schema import OpenAPISchema

from games.web.api import challenges, daily, files, moderation, races, rooms, schemas, verdicts
from games.web.api.auth import BearerToken, PlayerCookie, anonymous
from games.web.api.bodies import ObjectParser, ProtocolRenderer
from games.web.api.errors import handle_errors
from games.web.api.play import deals, games, spare_deals, unsaved
from games.web.api.players import history, profiles, recovery


class Api(NinjaAPI):
    def get_openapi_schema(self, **options: Any) -> OpenAPISchema:
        """Ninja would describe a token as demanded on every route, and ours is optional."""
        schema = super().get_openapi_schema(**options)
        for methods in schema["paths"].values():
            for operation in methods.values():
                del operation["security"]
        schema["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        schema["security"] = [{"token": []}, {}]
        return schema


api = Api(
    title="FreeCell Live",
    version="1",
    description="A program sends `Authorization: Bearer TOKEN`. A browser sends its cookie and "
    "`X-CSRFToken`. Reading needs neither. Games are played over the room's socket.",
    urls_namespace="api",
    # Ninja's own page of docs loads scripts from a third party.
    docs_url=None,
    auth=[BearerToken(), PlayerCookie(), anonymous],
    parser=ObjectParser(),
    renderer=ProtocolRenderer(),
)
handle_errors(api)

# In this order: a fixed path such as /games/import comes before /games/{game_id}.
api.add_router("", profiles.router)
api.add_router("", recovery.router)
api.add_router("", rooms.router)
api.add_router("", races.router)
api.add_router("", challenges.router)
api.add_router("", moderation.router)
api.add_router("", daily.router)
api.add_router("", spare_deals.router)
api.add_router("", deals.router)
api.add_router("", files.router)
api.add_router("", games.router)
api.add_router("", history.router)
api.add_router("", unsaved.router)
api.add_router("", verdicts.router)
api.add_router("", schemas.router)
