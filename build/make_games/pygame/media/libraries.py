"""The WebAssembly libraries that go into a game that needs them, as files of `pygame`."""

import tomllib
from pathlib import Path

from ...node import toolchain
from ...page.licences.packages import npm_package
from ...page.licences.terms import Notice, notices_in, read_licence, terms_named

_FILES = {
    "harfbuzz": ("harfbuzzjs", "dist/harfbuzz.wasm"),
    "jpeg": ("@cwasm/jpeg-turbo", "jpeg-turbo.wasm"),
    "webp": ("@cwasm/webp", "webp.wasm"),
}


def code(library: str) -> bytes:
    package, file = _FILES[library]
    return (toolchain.package(package) / file).read_bytes()


def notices(library: str) -> list[Notice]:
    """The npm packages give their own licences, and not those of the C in them."""
    listing = Path(__file__).with_name("libraries.toml").read_text(encoding="utf-8")
    inner = tomllib.loads(listing)[library]
    own = package_notices(_FILES[library][0])
    return [*own, Notice(inner["name"], inner["holders"], terms_named(inner["terms"]))]


def package_notices(npm_name: str) -> list[Notice]:
    package = npm_package(toolchain.package(npm_name))
    name, source = f"{package.name} {package.version}", f"Source: {package.source}"
    texts = map(read_licence, package.licence_files)
    found = [notice for text in texts for notice in notices_in(text, name, source)]
    return found or [Notice(name, source, terms_named(package.licence.lower()))]
