from games.models.challenges import Challenge, Entrant, Round
from games.models.chat import Guess, Guesser, Offer, Reader, Remark
from games.models.daily import DailyResult
from games.models.lessons import Marking, Presentation
from games.models.moderation import Admission, ChatPause, EntryRequest, Report, Restriction
from games.models.play import Event, Game
from games.models.players import (
    CarryLink,
    Credential,
    Player,
    RecoveryKey,
    RevokedCredential,
    Tally,
)
from games.models.races import Race, Racer
from games.models.rooms import Room, TurnRequest
from games.models.verdicts import Finding, Review

__all__ = [
    "Admission",
    "CarryLink",
    "Challenge",
    "ChatPause",
    "Credential",
    "DailyResult",
    "Entrant",
    "EntryRequest",
    "Event",
    "Finding",
    "Game",
    "Guess",
    "Guesser",
    "Marking",
    "Offer",
    "Player",
    "Presentation",
    "Race",
    "Racer",
    "Reader",
    "RecoveryKey",
    "Remark",
    "Report",
    "Restriction",
    "Review",
    "RevokedCredential",
    "Room",
    "Round",
    "Tally",
    "TurnRequest",
]
