from games.models.abuse import Admission, ChatPause, EntryRequest, Report
from games.models.chat import Offer, Reader, Remark
from games.models.daily import DailyResult
from games.models.events import Event
from games.models.games import Game
from games.models.lessons import Marking, Presentation
from games.models.players import CarryLink, Credential, Player, RecoveryKey, RevokedCredential
from games.models.races import Race, Racer
from games.models.rooms import Restriction, Room, TurnRequest
from games.models.tallies import Tally
from games.models.verdicts import Finding, Review

__all__ = [
    "Admission",
    "CarryLink",
    "ChatPause",
    "Credential",
    "DailyResult",
    "EntryRequest",
    "Event",
    "Finding",
    "Game",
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
    "Tally",
    "TurnRequest",
]
