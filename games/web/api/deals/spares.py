"""The route that chooses deals in advance."""

from django.http import HttpRequest
from ninja import Router
from pydantic import Field

from games.protocol.values import Value
from games.rules.registry import VARIANTS

SPARE_DEALS = 50

router = Router(tags=["rooms"], by_alias=True)


class RandomDeals(Value):
    deals: dict[str, list[int]] = Field(description="By variant.")


@router.get("/deals/random", response=RandomDeals)
def random_deals(request: HttpRequest) -> RandomDeals:
    """Random deals that can be won, for a client that has to deal without the server."""
    return RandomDeals(
        deals={
            name: list(dict.fromkeys(variant.random_deal() for _ in range(SPARE_DEALS)))
            for name, variant in VARIANTS.items()
        }
    )
