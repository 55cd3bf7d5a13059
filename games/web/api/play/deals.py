"""The routes that ask the solver about a numbered deal."""

from functools import partial

from cachetools import LRUCache
from django.http import HttpRequest
from ninja import Router
from pydantic import Field

from games.actions.verdicts.assistance import show_position
from games.limits import quotas
from games.limits.definitions import limits
from games.protocol.refusals import Refusal
from games.protocol.values import CountedMove, Value, VariantName, Verdict
from games.queries.access import check_may_watch_win
from games.queries.players.history import best_wins
from games.rules import BadDeal
from games.rules.deal_tables import Difficulty
from games.rules.registry import DEFAULT, VARIANTS
from games.rules.variant import AnyBoard, Variant
from games.solver import Budget
from games.web.api.errors import PROBLEMS
from games.web.identity import known_caller
from games.web.links import client_address
from games.web.result_cache import ResultCache
from games.workers import pool, solving

router = Router(tags=["games"], by_alias=True)

_studies = ResultCache(pool.DEALS, LRUCache[tuple[str, int], str](4_000_000, getsizeof=len))


class DealJudged(Value):
    verdict: Verdict
    difficulty: Difficulty | None = Field(description="Only a winnable FreeCell deal has one.")


class DealFacts(DealJudged):
    moves: int | None = Field(description="Of the shortest win, by the solver or in public.")


class DealWin(DealJudged):
    line: list[CountedMove] = Field(description="The solver's win, or empty.")


@router.get("/deals/{number}", response={200: DealFacts, **PROBLEMS})
def show_deal(request: HttpRequest, number: int, variant: VariantName = DEFAULT.name) -> DealFacts:
    """How hard a deal is, with nothing that would help to win it."""
    found = _study(request, _start(variant, number), number)
    lengths = [len(found.line)] if found.line else []
    for assisted in (False, True):
        wins = best_wins(number, "moves", assisted=assisted, variant=variant)
        lengths += [game.moves for game in wins]
    return DealFacts(
        verdict="winnable" if lengths else found.verdict,
        difficulty=found.difficulty,
        moves=min(lengths, default=None),
    )


@router.post("/deals/{number}/win", response={200: DealWin, **PROBLEMS})
def watch_win(request: HttpRequest, number: int, variant: VariantName = DEFAULT.name) -> DealWin:
    """The solver's win. If the caller has this deal in play, that game is marked as assisted.

    It is refused to someone who is racing, for a deal that is being raced, and for an open daily
    deal that the caller has not finished.
    """
    person, start = known_caller(request), _start(variant, number)
    check_may_watch_win(variant, number, person)
    found = _study(request, start, number)
    if found.line:
        show_position(start, person)
    return found


def _start(variant: str, number: int) -> AnyBoard:
    rules: Variant[AnyBoard] = VARIANTS[variant]
    try:
        return rules.deal(number)
    except BadDeal as error:
        raise Refusal("not_found", str(error)) from None


def _study(request: HttpRequest, start: AnyBoard, number: int) -> DealWin:
    """Only a deal that has to be solved counts against the quota."""
    key = (start.variant, number)
    if (study := _studies.find(key)) is None:
        quotas.spend("analyses", client_address(request))
        budget = Budget(limits().solver_milliseconds / 1000, limits().solver_megabytes)
        study = _studies.make(key, partial(solving.study_deal, *key, budget))
    return DealWin.model_validate_json(study)
