"""Opens a built file's packed parts, with none of the builder's code."""

import base64
import json
import re

import zstandard


def part(page, name):
    chunks = re.findall(rb'id="playkit-%b-\d+">([^<]*)<' % name.encode(), page)
    packed = base64.b85decode(b"".join(chunks).translate(bytes.maketrans(b",.:", b"<&`")))
    return zstandard.ZstdDecompressor().decompressobj().decompress(packed)


def files_in(page):
    files = {}
    for archive in (part(page, name) for name in ("start", "library", "game")):
        offset = 4 + int.from_bytes(archive[:4], "little")
        for path, size in json.loads(archive[4:offset]):
            files[path] = archive[offset : offset + size]
            offset += size
    return files


def modules_in(page):
    paths = (
        re.fullmatch(r"/(?:app|lib/[^/]+)/(.+?)(?:/__init__)?\.pyc", p) for p in files_in(page)
    )
    return {path[1].replace("/", ".") for path in paths if path}
