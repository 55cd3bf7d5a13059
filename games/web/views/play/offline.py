"""The service worker, and the page that it shows when the server cannot be reached."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Only a worker from the root may serve the whole site. Its text changes with the version."""
    script = f'importScripts("{static("dist/service-worker.js")}");\n'
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")


@require_safe
@cache_control(no_cache=True)
def offline_page(request: HttpRequest) -> HttpResponse:
    """It outlasts a change of player, so it must say nothing of this one."""
    return render(request, "offline.html")
