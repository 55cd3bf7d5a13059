from django.urls import URLPattern, URLResolver, include, path

from games.web.api.root import api

urlpatterns: list[URLPattern | URLResolver] = [
    path("api/", api.urls),
    path("", include("games.web.views.home")),
    path("", include("games.web.views.room")),
    path("", include("games.web.views.replay")),
    path("", include("games.web.views.history")),
    path("", include("games.web.views.carry")),
    path("", include("games.web.views.rules")),
    path("", include("games.web.views.importing")),
    path("", include("games.web.views.pictures")),
]
