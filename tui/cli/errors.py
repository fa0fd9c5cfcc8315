"""How a command ends."""

DONE = 0
CHECK_FAILED = 1
NOT_DONE = 2
INTERRUPTED = 130


class CommandError(Exception):
    """Ends a command with a line or two on standard error: the cause, then the remedy."""

    def __init__(self, message: str, code: int = NOT_DONE) -> None:
        super().__init__(message)
        self.code = code
