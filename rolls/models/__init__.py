from rolls.models.ask import Ask
from rolls.models.challenge import Proposal, WaitingChallenge
from rolls.models.fight import Fight, Fighter, Move, TurnMarker, WaitingAttack
from rolls.models.home import ExtraScene, Homecoming, HomeScene
from rolls.models.improvement import AwaitedDie
from rolls.models.sanity import PendingLoss

__all__ = [
    "Ask",
    "AwaitedDie",
    "ExtraScene",
    "Fight",
    "Fighter",
    "HomeScene",
    "Homecoming",
    "Move",
    "PendingLoss",
    "Proposal",
    "TurnMarker",
    "WaitingAttack",
    "WaitingChallenge",
]
