from django.contrib import admin
from django.templatetags.static import static
from django.urls import include, path
from django.views.generic import RedirectView

urlpatterns = [
    path("admin/", admin.site.urls),
    # Browsers ask for this wherever a page names no icon, as the admin's do not.
    path("favicon.ico", RedirectView.as_view(url=static("images/mark.svg"))),
    path("", include("games.web.urls")),
]
