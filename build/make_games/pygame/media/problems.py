class UnusableError(Exception):
    """A file that the game will not be able to use. It only warns, as the game may not load it."""

    def __init__(self, message: str, stand_in: bytes = b"") -> None:
        super().__init__(message)
        self.stand_in = stand_in
        """What is embedded in its place, if anything."""
