"""/healthz and /metrics, for machines.

They are answered ahead of the host check and the redirect to https, because a load balancer
or Prometheus asks each server by its private address.
"""

import logging
import os
from collections.abc import Callable

from django.conf import settings
from django.db import Error as DatabaseFailure
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, CollectorRegistry, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

import games.metrics  # noqa: F401 (importing them registers them)
from freecell_site.database.versions import applied_migrations, is_newer
from games.protocol.refusals import unavailable

log = logging.getLogger("freecell.health")

Handler = Callable[[HttpRequest], HttpResponseBase]


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    try:
        applied = applied_migrations()
    except DatabaseFailure as error:
        log.warning("The database does not answer: %s", error)
        return _error(503, "unavailable", unavailable().message)
    if is_newer(applied):
        return _error(503, "unavailable", "A newer FreeCell Live has upgraded the database.")
    return JsonResponse({"status": "ok"})


@require_safe
@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    token = settings.FREECELL_METRICS_TOKEN
    if not token:
        return _error(404, "not_found", "Metrics are off. FREECELL_METRICS_TOKEN turns them on.")
    if not constant_time_compare(request.headers.get("Authorization", ""), f"Bearer {token}"):
        return _error(403, "forbidden", "Send FREECELL_METRICS_TOKEN as a bearer token.")
    registry = REGISTRY
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        # Whichever worker is asked answers for all of them.
        registry = CollectorRegistry()
        MultiProcessCollector(registry)
    return HttpResponse(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)


def probe_at(path: str) -> Handler | None:
    return {"/healthz": health, "/metrics": metrics}.get(path.removesuffix("/"))


def probes(get_response: Handler) -> Handler:
    def answer(request: HttpRequest) -> HttpResponseBase:
        return (probe_at(request.path) or get_response)(request)

    return answer


def _error(status: int, code: str, message: str) -> JsonResponse:
    return JsonResponse({"error": code, "message": message}, status=status)
