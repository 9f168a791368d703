from collections.abc import Sequence


class NeedsConfirming(Exception):
    """The action stops here and nothing is kept. A dialog asks, and sends it again with `confirmed`."""

    def __init__(self, question: str, points: Sequence[str], button: str) -> None:
        super().__init__(question)
        self.question, self.points, self.button = question, points, button
