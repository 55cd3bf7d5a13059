"""The daily deal and its standings."""

import datetime

from django.http import HttpRequest
from django.utils import timezone
from ninja import Query, Router

from games.actions.daily import set_listed
from games.protocol.daily import Daily, Day, OwnDaily
from games.protocol.values import Value, VariantName
from games.queries.daily import check_begun, own_daily, standings
from games.rules.daily import daily_deal
from games.rules.registry import DEFAULT
from games.web.api.bodies import RequestBody
from games.web.api.errors import PROBLEMS
from games.web.identity import caller, known_caller

router = Router(tags=["daily"], by_alias=True)


class DayAsked(Value):
    date: Day | None = None
    variant: VariantName = DEFAULT.name

    def day(self) -> datetime.date:
        day = self.date or timezone.now().date()
        check_begun(day)
        return day


class Listing(RequestBody):
    listed: bool


@router.get("/daily", response={200: Daily, **PROBLEMS})
def show_daily(request: HttpRequest, asked: Query[DayAsked]) -> Daily:
    """A day's deal and standings. Without a `date`, the day is today in UTC."""
    day, person = asked.day(), caller(request)
    return Daily(
        date=day,
        variant=asked.variant,
        deal=daily_deal(asked.variant, day),
        standings=standings(day, asked.variant, person.id if person else None),
    )


@router.patch("/daily", response={200: Daily, **PROBLEMS})
def list_own_result(request: HttpRequest, asked: Query[DayAsked], body: Listing) -> Daily:
    """Puts the caller's result in the day's standings, or takes it out."""
    set_listed(known_caller(request), asked.day(), asked.variant, listed=body.listed)
    return show_daily(request, asked)


@router.get("/me/daily", response={200: OwnDaily, **PROBLEMS})
def show_own_daily(request: HttpRequest, asked: Query[DayAsked]) -> OwnDaily:
    """The caller's attempt at a day's deal, and all the days that they have won in that game."""
    person = caller(request)
    return own_daily(person.id if person else "", asked.day(), asked.variant)
