"""The route that chooses deals in advance."""

from itertools import islice

from django.http import HttpRequest
from ninja import Router
from pydantic import Field

from games.actions.play import deal_choice
from games.protocol.values import Value
from games.rules.registry import VARIANTS
from games.web.identity import caller

SPARE_DEALS = 50

router = Router(tags=["rooms"], by_alias=True)


class RandomDeals(Value):
    deals: dict[str, list[int]] = Field(
        description="By variant, in the order in which to deal them."
    )


@router.get("/deals/random", response=RandomDeals)
def random_deals(request: HttpRequest) -> RandomDeals:
    """Random deals that can be won and are new to the caller, for dealing without the server."""
    people = [person.id] if (person := caller(request)) else []
    return RandomDeals(
        deals={
            name: list(islice(deal_choice.random_deals(name, people), SPARE_DEALS))
            for name in VARIANTS
        }
    )
