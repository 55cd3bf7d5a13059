"""The page that explains the rules."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.rules import CELLS

_CELL_COUNTS = range(len(CELLS) + 1)
_RUN_LIMITS = [
    (columns, [(1 + cells) * 2**columns for cells in _CELL_COUNTS]) for columns in range(3)
]


@require_safe
def rules_page(request: HttpRequest) -> HttpResponse:
    return render(request, "rules.html", {"cell_counts": _CELL_COUNTS, "run_limits": _RUN_LIMITS})
