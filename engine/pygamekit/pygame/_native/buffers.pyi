def address(buffer: bytes | bytearray | memoryview, /) -> int:
    """Where its bytes lie. They stay there while the buffer lives and keeps its size."""
