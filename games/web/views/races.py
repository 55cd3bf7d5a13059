"""A race's page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.languages import display_name, translate
from games.models import Room
from games.protocol.races import Race
from games.queries.access import may_find_room_of_race
from games.queries.races.reading import game_ends, get_race
from games.rules.registry import VARIANTS
from games.rules.variant import POINTS_PER_CARD
from games.templatetags.figures import clock
from games.web.identity import caller_or_guest
from games.web.links import absolute, invitation
from games.web.lookups import race_for_caller


@require_safe
@cache_control(private=True, no_cache=True)
def race_page(request: HttpRequest, race_id: str) -> HttpResponse:
    race = race_for_caller(request, race_id)
    values = {"game": translate(VARIANTS[race.variant].title), "deal": race.deal}
    name = (_("%(game)s race, deal %(deal)s") if race.deal else _("%(game)s race")) % values
    replays = race.status == "over" and race.starts_at is not None
    picture = f"{reverse('deal-picture', args=[race.deal or 1])}?variant={race.variant}"
    context = {
        "race": race,
        "replays": replays,
        "room": _room_to_offer(race, caller_or_guest(request).id),
        "results": [(racer, racer.score // POINTS_PER_CARD) for racer in race.racers],
        "title": f"{name} · {race.title}" if race.title else name,
        "description": _summary(race),
        "url": absolute(request, request.path),
        "image": absolute(request, picture) if race.deal and replays else None,
        "opening": {
            "race": race.model_dump(mode="json"),
            "url": invitation(request)["origin"] + request.path,
            "ends": game_ends(race.id) if replays else {},
        },
    }
    return render(request, "race/page.html", context)


def _room_to_offer(race: Race, person: str) -> Room | None:
    saved = get_race(race.id)
    return saved.room if may_find_room_of_race(saved, person) else None


def _summary(race: Race) -> str:
    if race.status == "running":
        return _("This race is still on.")
    if race.status != "over":
        return _("This race has yet to start.")
    if race.starts_at is None or not race.racers:
        return _("This race was called off.")
    first, count = race.racers[0], len(race.racers)
    if first.time is None and race.timed_out:
        furthest = [each for each in race.racers if each.place == 1 and each.score]
        if len(furthest) != 1:
            return _("Time is up, and nobody was ahead alone. Watch the race again.")
        text = _("Time is up, and %(name)s was furthest. Watch the race again.")
        return text % {"name": display_name(first.person, first.name)}
    if first.time is None:
        return ngettext(
            "%(count)s racer, who did not finish. Watch the race again.",
            "%(count)s racers, and nobody finished. Watch every table again.",
            count,
        ) % {"count": count}
    return ngettext(
        "%(name)s won in %(time)s, as the only racer. Watch the race again.",
        "%(name)s won in %(time)s, first of %(count)s racers. Watch every table again.",
        count,
    ) % {"name": display_name(first.person, first.name), "time": clock(first.time), "count": count}
