def convert(
    data: bytes | bytearray,
    rate: int,
    size: int,
    channels: int,
    to_rate: int,
    to_size: int,
    to_channels: int,
    /,
) -> bytes:
    """A size is in bits, and negative where samples are signed. 32 is for floats."""
