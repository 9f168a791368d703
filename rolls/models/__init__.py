from rolls.models.ask import Ask
from rolls.models.improvement import AwaitedDie

__all__ = ["Ask", "AwaitedDie"]
