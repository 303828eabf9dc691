"""Fills the game page's template."""

from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

from playkit.content.strings import direction_of

from ..project.folders import GameFolder
from ..templates import render
from .embedded import Embedded
from .failure_texts import FAILURE_TEXTS, NO_SCRIPT_TEXTS
from .first_frame import FirstFrame
from .payload import Part

_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; "
    "img-src data: blob:; font-src data:; media-src blob:; base-uri 'none'; form-action 'none'"
)
# Loaders such as Three.js's fetch the textures that they have just unpacked into memory.
_SCRIPT_POLICY = "; connect-src data: blob:"


def render_page(
    project_root: Path,
    game: GameFolder,
    *,
    embedded: Embedded,
    first_frame: FirstFrame,
    engine: str,
    styles: str,
    parts: Mapping[str, Part],
    notices: list[str],
    fingerprint: str | None,
) -> str:
    manifest = game.manifest
    language = manifest.languages[0]
    sizes = [
        {"name": name, "packed": part.packed, "unpacked": part.unpacked, "chunks": part.lengths}
        for name, part in parts.items()
    ]
    fonts = [asdict(font) for font in embedded.fonts]
    spoken = {"en", *(tag.split("-")[0] for tag in manifest.languages)}
    failure_language = language.split("-")[0] if language.split("-")[0] in FAILURE_TEXTS else "en"
    match = fingerprint and {"game": game.slug, "rules": fingerprint}
    return render(
        project_root,
        "game.html",
        title=manifest.title,
        description=manifest.description.get(language),
        language=language,
        direction=direction_of(language),
        background=manifest.background,
        foreground=_readable_on(manifest.background),
        policy=_POLICY + (_SCRIPT_POLICY if manifest.script else ""),
        layout="stage" if first_frame.staged else "page",
        first_screen="" if first_frame.staged else first_frame.html,
        reads_save=first_frame.reading and not first_frame.staged,
        settings={
            "id": game.save_id,
            "parts": sizes,
            "folder": embedded.folder,
            "images": embedded.images,
            "fonts": fonts,
            "match": match,
            **({"touch": asdict(manifest.touch)} if manifest.touch else {}),
        },
        failure_language=failure_language,
        failure_texts={tag: texts for tag, texts in FAILURE_TEXTS.items() if tag in spoken},
        no_script_texts=NO_SCRIPT_TEXTS[failure_language],
        engine=engine,
        styles=styles,
        parts=parts,
        notices=notices,
    )


def _readable_on(background: str) -> str:
    digits = background[1:] if len(background) == 7 else "".join(2 * d for d in background[1:])
    red, green, blue = bytes.fromhex(digits)
    return "#15171c" if 0.3 * red + 0.59 * green + 0.11 * blue > 140 else "#f4f1ea"
