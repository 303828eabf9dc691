"""Files for the runtime's file system. playkit's web/python/archive.ts unpacks them."""

import json
from collections.abc import Mapping


def archive(files: Mapping[str, bytes | memoryview]) -> bytes:
    """Files as one block: the index's length, the index as JSON, then each file in turn."""
    paths = sorted(files)
    index = json.dumps([[path, len(files[path])] for path in paths], separators=(",", ":")).encode()
    return b"".join([len(index).to_bytes(4, "little"), index, *(files[path] for path in paths)])


def unarchive(block: bytes) -> dict[str, memoryview]:
    offset = 4 + int.from_bytes(block[:4], "little")
    files = {}
    for path, size in json.loads(block[4:offset]):
        files[path] = memoryview(block)[offset : offset + size]
        offset += size
    return files
