from django.urls import URLPattern, URLResolver, path

from games.web.api.root import api

urlpatterns: list[URLPattern | URLResolver] = [
    path("api/", api.urls),
]
