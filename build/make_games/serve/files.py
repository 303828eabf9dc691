"""The web application behind `serve`: the output folder's files, and nothing else."""

import asyncio
import gzip
import hashlib
import mimetypes
import socket
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from aiohttp import web

from ..errors import ToolError

Edit = Callable[[str, bytes], bytes]
"""Takes a text file's name within the folder and its bytes, and returns the bytes to send."""

# Not the system's own table, which may lack some or, on Windows, be wrong.
_TYPES = mimetypes.MimeTypes()
_TYPES.add_type("image/webp", ".webp")
_TYPES.add_type("font/woff2", ".woff2")
_TEXT_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}
_TEXT_FILES_KEPT = 64
# A browser may keep any file, but must ask each time whether it is still current.
_HEADERS = {"Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff"}
# Opened on its own, a game would otherwise share the site's origin, and with it every save.
_GAME_HEADERS = {"Content-Security-Policy": "sandbox allow-scripts"}
_NOT_FOUND = (
    '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">'
    '<title>404</title><h1>This page is not here.</h1><a href="{home}">All games</a>'
)


def create_app(
    output: Path,
    *,
    edit: Edit = lambda name, data: data,
    status: Callable[[], Mapping[str, object]] = dict,
) -> web.Application:
    """`status` adds to what `/healthz` reports. A "status" other than "ok" makes that a 503."""

    async def health(_: web.Request) -> web.Response:
        report = {"status": "ok", **status()}
        code = 200 if report["status"] == "ok" else 503
        return web.json_response(report, status=code, headers={"Cache-Control": "no-store"})

    app = web.Application()
    app.router.add_get("/healthz", health)
    app.router.add_get("/{name:.*}", _Files(output, edit).answer)
    return app


def listen(host: str, port: int, flags: str = "--port or --host") -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        return socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        problem = f"Cannot listen on {host}, port {port}: {_reason(error)}."
        raise ToolError(f"{problem} Choose another {flags}.") from None


def _reason(error: OSError | UnicodeError) -> str:
    """The error's own words, since `os.strerror` does not know Windows' codes for sockets."""
    if isinstance(error, socket.gaierror | UnicodeError):
        return "There is no such host"
    return str(error.strerror).partition(" (while attempting")[0].rstrip(". \r\n")


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


@dataclass(frozen=True)
class _TextFile:
    plain: bytes
    compressed: bytes
    digest: str


class _Files:
    def __init__(self, folder: Path, edit: Edit) -> None:
        self._folder = folder.resolve()
        self._edit = edit
        self._latest: dict[Path, tuple[object, asyncio.Future[_TextFile]]] = {}

    async def answer(self, request: web.Request) -> web.StreamResponse:
        name = request.match_info["name"]
        if not name or name.endswith("/"):
            name += "index.html"
        path = self._find(name)
        if path is None:
            if self._find(f"{name}/index.html"):
                raise web.HTTPFound(f"./{quote(name.rpartition('/')[2])}/")
            return await self._not_found(request)
        name = path.relative_to(self._folder).as_posix()
        headers = _HEADERS | (_GAME_HEADERS if name.lower().startswith("games/") else {})
        if path.suffix in _TEXT_TYPES:
            return await self._send_text(request, path, name, headers)
        headers["Content-Type"] = _TYPES.guess_type(name)[0] or "application/octet-stream"
        return web.FileResponse(path, headers=headers)

    async def _not_found(self, request: web.Request) -> web.Response:
        """The site's own page for this, as static hosts send it, or else a bare link home."""
        home = "../" * (request.rel_url.raw_path.count("/") - 1) or "./"
        page = _NOT_FOUND.format(home=home).encode()
        if path := self._find("404.html"):
            with suppress(OSError):
                page = await asyncio.to_thread(path.read_bytes)
        return web.Response(
            status=404, body=page, headers=_HEADERS, content_type="text/html", charset="utf-8"
        )

    def _find(self, name: str) -> Path | None:
        """The file so named, unless it is hidden or lies outside the folder, as a link's may."""
        parts = name.split("/")
        if any(not part or part.startswith(".") or {"\\", ":"} & set(part) for part in parts):
            return None
        try:
            path = self._folder.joinpath(*parts).resolve()
            return path if path.is_relative_to(self._folder) and path.is_file() else None
        except (OSError, ValueError, RuntimeError):
            return None

    async def _send_text(
        self, request: web.Request, path: Path, name: str, headers: dict[str, str]
    ) -> web.Response:
        try:
            found = path.stat()
            version = (found.st_ino, found.st_mtime_ns, found.st_size)
            file = await asyncio.shield(self._prepare(path, name, version))
        except OSError:
            self._latest.pop(path, None)
            return await self._not_found(request)
        compress = _accepts_gzip(request.headers.get("Accept-Encoding", ""))
        response = web.Response(headers={**headers, "Vary": "Accept-Encoding"})
        response.etag = tag = file.digest + ("-gzip" if compress else "")
        response.last_modified = found.st_mtime
        if _is_current(request, response, tag):
            response.set_status(304)
            return response
        response.body = file.compressed if compress else file.plain
        response.content_type, response.charset = _TEXT_TYPES[path.suffix], "utf-8"
        if compress:
            response.headers["Content-Encoding"] = "gzip"
        return response

    def _prepare(self, path: Path, name: str, version: object) -> asyncio.Future[_TextFile]:
        """Once for each version however many ask, and off the loop that the rooms tick on."""

        def prepare() -> _TextFile:
            data = self._edit(name, path.read_bytes())
            digest = hashlib.sha256(data).hexdigest()[:24]
            return _TextFile(data, gzip.compress(data, compresslevel=6, mtime=0), digest)

        known = self._latest.pop(path, None)
        if known is None or known[0] != version:
            known = version, asyncio.get_running_loop().run_in_executor(None, prepare)
        self._latest[path] = known
        if len(self._latest) > _TEXT_FILES_KEPT:
            del self._latest[next(iter(self._latest))]
        return known[1]


def _accepts_gzip(accepted: str) -> bool:
    offers = (offer.replace(" ", "").partition(";q=") for offer in accepted.lower().split(","))
    return any(name == "gzip" and (not q or q.strip("0.")) for name, _, q in offers)


def _is_current(request: web.Request, response: web.Response, tag: str) -> bool:
    if request.if_none_match is not None:
        return any(known.value in (tag, "*") for known in request.if_none_match)
    since, modified = request.if_modified_since, response.last_modified
    return since is not None and modified is not None and modified <= since
