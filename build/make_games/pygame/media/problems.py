class UnusableError(Exception):
    """A file that the game will not be able to use. It only warns, as the game may not load it."""
