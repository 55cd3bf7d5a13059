"""Turning what a player asked to be dealt into a deal's number."""

import random
from collections.abc import Collection, Iterator
from datetime import datetime, timedelta
from itertools import islice

from django.db.models import Max
from django.utils import timezone

from games.actions.text import clean_title
from games.models import Game
from games.protocol.daily import DealChoice
from games.protocol.refusals import Refusal
from games.queries.daily import check_begun
from games.rules import random_deal
from games.rules.daily import daily_deal
from games.rules.deal_tables import Difficulty, graded_deals, winnable_deals
from games.rules.registry import DEFAULT, VARIANTS
from games.rules.shuffle import random_number
from games.rules.variant import AnyBoard
from games.wording import _

_DEALS_IN_A_QUERY = 100
# A million numbers are too many to shuffle, so this many are drawn from them.
_DEALS_DRAWN = 1000


def chosen_number(choice: DealChoice, variant: str) -> int | None:
    """Checks the choice, and returns the deal that it names. A board or a random deal has none."""
    given = [choice.deal or choice.board, choice.daily, choice.difficulty]
    if sum(each is not None for each in given) > 1:
        raise Refusal("bad_message", _("Give only one of a deal, a board, a day and a difficulty."))
    if choice.daily:
        check_begun(choice.daily, choice.utc_offset)
        return daily_deal(variant, choice.daily)
    if choice.difficulty and not graded_deals(variant, choice.difficulty):
        message = _("%(game)s has no easy, medium or hard deals.")
        raise Refusal("bad_message", message % {"game": VARIANTS[variant].title})
    return choice.deal


def chosen_title(given: str | None, board: AnyBoard | None, host: str) -> str:
    """A board that is given no title keeps the one under which its host last saved it."""
    if given is not None or board is None:
        return clean_title(given or "")
    saved = Game.objects.filter(host=host, imported=True, packed_start=board.pack())
    titles = saved.exclude(title="").order_by("-created_at").values_list("title", flat=True)
    return titles.first() or ""


def random_deals(
    variant: str,
    people: Collection[str],
    difficulty: Difficulty | None = None,
    *,
    any_deal: bool = False,
) -> Iterator[int]:
    """Yields the deals that none of the people has had, and then the others, longest ago first.

    The daily deals of the days around today are left out, since practice would bar a ranking.
    """
    today = timezone.now().date()
    passed = {daily_deal(variant, today + timedelta(days)) for days in range(-1, 3)}
    candidates = _candidates(variant, difficulty, any_deal=any_deal)
    games = Game.objects.filter(host__in=people, variant=variant)
    last_dealt: dict[int, datetime] = {}
    while batch := set(islice(candidates, _DEALS_IN_A_QUERY)):
        batch -= passed
        passed |= batch
        had = games.filter(deal__in=batch).values_list("deal").annotate(Max("created_at"))
        last_dealt |= {deal: at for deal, at in had if deal}
        fresh = list(batch - last_dealt.keys())
        yield from random.sample(fresh, len(fresh))
    yield from sorted(last_dealt, key=last_dealt.__getitem__)


def _candidates(variant: str, difficulty: Difficulty | None, *, any_deal: bool) -> Iterator[int]:
    if difficulty:
        deals = graded_deals(variant, difficulty)
    elif any_deal or variant == DEFAULT.name:
        draw = random_number if any_deal else random_deal
        return (draw() for _draw in range(_DEALS_DRAWN))
    else:
        deals = winnable_deals(variant)
    return iter(random.sample(deals, len(deals)))
