from django.urls import URLPattern, URLResolver, include, path

from games.web.api.root import api

urlpatterns: list[URLPattern | URLResolver] = [
    path("api/", api.urls),
    path("", include("games.web.pages.home")),
    path("", include("games.web.pages.room")),
    path("", include("games.web.pages.replay")),
    path("", include("games.web.pages.history")),
    path("", include("games.web.pages.carry")),
    path("", include("games.web.pages.rules")),
    path("", include("games.web.pages.importing")),
    path("", include("games.web.pages.pictures")),
]
