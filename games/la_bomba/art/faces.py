"""Eyes, brows and a mouth for each mood, fitted to any head."""

from typing import Literal, NamedTuple

from .palette import INK, PAPER
from .shapes import Shape, flat, line, oval, shaded, trace

Mood = Literal["wary", "blink", "strain", "startled", "angry", "glum", "glad", "sly"]


class Face(NamedTuple):
    skin: str
    brow: str
    x: float
    y: float
    """Between the eyes."""
    mouth: float
    """How far below the eyes."""
    eye: float = 5.2
    gap: float = 8.5
    brow_width: float = 2.6
    droop: float = 0.25
    """How much of the eye the lid covers at rest."""


class _Expression(NamedTuple):
    lid: float | None
    """How much of the eye is covered. None leaves it at rest."""
    frown: float
    lift: float
    pupil: float = 0.52


_EXPRESSIONS: dict[Mood, _Expression] = {
    "wary": _Expression(None, 0.6, 0),
    "blink": _Expression(1, 0.6, 0),
    "strain": _Expression(0.3, 3, -1.5, 0.42),
    "startled": _Expression(0, -2, 3.5, 0.28),
    "angry": _Expression(0.38, 3.6, -2),
    "glum": _Expression(0.5, -2.6, 0),
    "glad": _Expression(1, -1, 2.5),
    "sly": _Expression(0.5, 3, -1),
}


def features(face: Face, mood: Mood) -> list[Shape]:
    expression = _EXPRESSIONS[mood]
    lid = face.droop if expression.lid is None else expression.lid
    shapes = _mouth(face.x + 1, face.y + face.mouth, mood)
    for side in (-1, 1):
        x = face.x + side * face.gap
        # The far eye is foreshortened.
        width = face.eye * (1 if side < 0 else 0.86)
        if lid == 1:
            arch = -6 if mood == "glad" else 3
            closed = trace("M_ _Q_ _ _ _", x - width, face.y, x, face.y + arch, x + width, face.y)
            shapes.append(line(closed, INK, 2.2))
        else:
            shapes += _open_eye(face, x, width, lid, expression.pupil)
        height = face.y - face.eye - 3.4 - expression.lift
        inner = (x - side * width, height + expression.frown)
        outer = (x + side * (width + 1), height - expression.frown * 0.6)
        shapes.append(line(trace("M_ _L_ _", *inner, *outer), face.brow, face.brow_width))
    return shapes


def _open_eye(face: Face, x: float, width: float, lid: float, pupil: float) -> list[Shape]:
    y, height = face.y, face.eye * (1.1 if lid else 1.25)
    white = oval(x, y, width, height)
    shapes = [
        flat(oval(x, y + 1.2, width + 1.6, height + 1.6), shaded(face.skin, 0.3)),
        flat(white, PAPER),
        flat(oval(x + width * 0.28, y + 0.8, face.eye * pupil), INK),
        line(white, INK, 1.1),
    ]
    if lid:
        edge, left, right, top = y - height + 2 * height * lid, x - width, x + width, y - height
        cover = trace("M_ _C_ _ _ _ _ _Z", left, edge, left, top - 2, right, top - 2, right, edge)
        shapes += [flat(cover, shaded(face.skin, 0.22)), line(cover, INK, 1.3)]
    return shapes


def _mouth(x: float, y: float, mood: Mood) -> list[Shape]:
    if mood == "startled":
        return [flat(oval(x, y + 1, 3.8, 5), INK)]
    if mood in ("wary", "blink", "glum"):
        sag = 5 if mood == "glum" else 1.5
        return [line(trace("M_ _Q_ _ _ _", x - 5, y + 1, x, y + 1 - sag, x + 5, y + 1), INK, 1.9)]
    corner, top, bottom = {"glad": (-3, -2, 11), "sly": (-4, 1, 9)}.get(mood, (2, -6, 4))
    left, right = (x - 8, y + corner), (x + 7, y + corner * 0.8)
    teeth = trace("M_ _Q_ _ _ _Q_ _ _ _Z", *left, x, y + top, *right, x, y + bottom, *left)
    return [flat(teeth, PAPER), line(teeth, INK, 1.6)]
