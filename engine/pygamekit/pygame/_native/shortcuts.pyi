def method(owner: type, name: str, general: object, /) -> object:
    """The method of that name in `shortcuts/methods.ts`, which calls `general` when it declines."""
