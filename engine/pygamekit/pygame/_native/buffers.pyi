from array import array

def address(buffer: bytes | bytearray | memoryview, /) -> int:
    """Where its bytes lie. They stay there while the buffer lives and keeps its size."""

def view(address: int, item_bytes: int, shape: array[int], strides: array[int], /) -> memoryview:
    """Of any memory, which the caller must keep alive."""
