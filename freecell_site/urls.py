from django.contrib import admin
from django.http import HttpResponse
from django.urls import include, path

urlpatterns = [
    path("admin/", admin.site.urls),
    # Browsers ask for this wherever a page names no icon, as the admin's do not.
    path("favicon.ico", lambda _: HttpResponse(status=204)),
    path("", include("games.web.urls")),
]
