"""Every limit that the server enforces. `FREECELL_LIMIT_<NAME>` changes one."""

from dataclasses import dataclass

from django.conf import settings


@dataclass(frozen=True)
class Limits:
    # Sizes. These hold even when rate limits are off.
    message_bytes: int = 4096
    request_bytes: int = 16_384
    name_characters: int = 30
    title_characters: int = 80
    chat_characters: int = 300
    note_characters: int = 500
    suggestion_moves: int = 30
    presented_moves: int = 500
    pointing_watchers: int = 12
    game_events: int = 10_000
    room_restrictions: int = 500
    race_racers: int = 32
    challenge_rounds: int = 100
    challenge_entrants: int = 500
    room_turn_requests: int = 40
    room_games_listed: int = 500
    import_bytes: int = 10_485_760
    import_games: int = 2000
    import_events: int = 150_000
    # Processor time for reading or writing one file.
    import_seconds: int = 60
    export_seconds: int = 900

    # For each position that the solver judges. The time is the processor's.
    solver_milliseconds: int = 2000
    solver_megabytes: int = 256

    # How often a socket gets a beat, and a room is compared with the database.
    beat_milliseconds: int = 5000
    sync_milliseconds: int = 2000
    # A little over a second, so that delays cannot bring two `crowd` frames closer than one.
    crowd_milliseconds: int = 1100

    race_countdown_milliseconds: int = 3000

    # How long a host must be away before the room's founder can take it back.
    host_gone_seconds: int = 60
    # How long a host must be away before a race that they have not started is called off.
    race_host_gone_seconds: int = 300

    # For each person in a room.
    host_commands_per_second: int = 30
    host_commands_burst: int = 200
    watcher_messages_per_second: int = 1
    watcher_messages_burst: int = 10
    turn_request_seconds: int = 30

    # For each room: more chat than this cannot be read, and would crowd out the moves.
    room_chat_per_second: int = 15
    room_chat_burst: int = 60
    # Offers are merged, and a whole crowd may vote at once.
    room_offers_per_second: int = 200
    room_offers_burst: int = 2000

    # For each address. A classroom shares one.
    address_sockets: int = 500
    address_joins_per_second: int = 50
    address_joins_burst: int = 1000
    address_rooms_per_hour: int = 60
    address_races_per_hour: int = 120
    address_challenges_per_hour: int = 60
    address_attempts_per_hour: int = 1200
    address_players_per_hour: int = 300
    address_imports_per_hour: int = 120
    address_imported_events_per_hour: int = 450_000
    address_reviews_per_hour: int = 60
    address_tries_per_hour: int = 3000
    address_analyses_per_hour: int = 3000
    address_pictures_per_hour: int = 600
    address_animations_per_hour: int = 30
    address_reports_per_hour: int = 20
    address_recoveries_per_hour: int = 30
    address_logins_per_hour: int = 30


def limits() -> Limits:
    configured: Limits = settings.FREECELL_LIMITS
    return configured


def public_lists_are_on() -> bool:
    return bool(settings.FREECELL_PUBLIC_LISTS)


def rate_limits_are_on() -> bool:
    return bool(settings.FREECELL_RATE_LIMITS)
