"""Chooses each request's language: the visitor's own choice, or else their browser's."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.views.decorators.csrf import csrf_exempt
from django.views.i18n import set_language

# Embedded replays and error pages have no CSRF token, and this cookie guards nothing.
choose_language = csrf_exempt(set_language)


class LanguageMiddleware:
    """Unlike Django's own, it keeps the admin in English and leaves pictures cacheable for all."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if request.path.startswith("/admin/"):
            return self.get_response(request)
        language = request.LANGUAGE_CODE = translation.get_language_from_request(request)
        with translation.override(language, deactivate=True):
            response = self.get_response(request)
        if not response.get("Content-Type", "").startswith("image/"):
            patch_vary_headers(response, ["Accept-Language", "Cookie"])
            response.setdefault("Content-Language", language)
        return response
