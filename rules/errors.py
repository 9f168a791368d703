class Refused(Exception):
    """Something that the rules or a limit do not allow. The message is written for the person who asked."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field
