"""The fittings of the room, each drawn from the floor under its middle."""

from playkit import Canvas, linear, radial

from .palette import ALARM, FROST, HAZARD, INK, IRON, LAMPLIGHT, NIGHT, RUST, STEEL, faded
from .shapes import box, drum, flat, line, lit, oval, paint, paint_glow, shaded, solid


def lamp(canvas: Canvas) -> None:
    """Drawn from the point at which its beam would meet."""
    canvas.line(0, -900, 0, -20, "#1c252e", 4)
    paint_glow(canvas, 0, 44, 70, LAMPLIGHT)
    shade = "M-40 42C-38 12 -16 10 -11 -6L-9 -22L9 -22L11 -6C16 10 38 12 40 42Z"
    paint(canvas, [solid(shade, "#263a3c", 8), flat(oval(0, 42, 38, 7), LAMPLIGHT)])


def door(canvas: Canvas) -> None:
    plate = "#44535c"
    rivets = [(x, y) for x in (-40, 40) for y in range(-168, -10, 26)]
    wheel = oval(0, -82, 19) + "M-19 -82L19 -82M0 -101L0 -63"
    shapes = [
        solid(box(-60, -192, 120, 194, 14), IRON, 3),
        solid(box(-49, -181, 98, 178, 10), plate, 6),
        *(flat(oval(x, y, 2.2), shaded(plate, 0.6)) for x, y in rivets),
        solid(oval(0, -142, 18), STEEL, 3),
        flat(oval(0, -142, 12), "#3d0f12"),
        line(wheel, INK, 7.5),
        line(wheel, "#8c3a32", 4),
        *(solid(box(-57, y, 20, 13), STEEL, 2) for y in (-156, -46)),
        flat("M-48 -26Q-24 -40 -6 -24Q22 -38 48 -20L48 -6L-48 -6Z", faded(RUST, 0.6)),
    ]
    paint(canvas, shapes)
    canvas.circle(0, -142, 12, radial(0, -136, 16, faded(ALARM, 0.8), faded(ALARM, 0)))


def window(canvas: Canvas) -> None:
    """One-way glass, and whoever is behind it."""
    paint(canvas, [solid(box(-88, -188, 176, 92, 4), IRON, 3)])
    glass = box(-80, -180, 160, 76)
    canvas.path(glass, linear(0, -180, 0, -104, "#10252e", "#3d7382"), stroke=INK, line_width=2)
    with canvas.transform(clip=glass):
        watcher = (
            oval(26, -146, 12, 15) + "M-6 -100C-4 -134 8 -130 26 -132C44 -130 56 -134 58 -100Z"
        )
        canvas.path(watcher, faded(NIGHT, 0.85))
        canvas.path(oval(20, -147, 3.4, 2) + oval(29, -147, 3.4, 2), faded(FROST, 0.75))
        canvas.path("M-50 -180H-16L-56 -104H-90ZM-6 -180H2L-38 -104H-46Z", "#ffffff12")
    paint(canvas, [solid(box(-94, -100, 188, 9), STEEL, 3)], 3)


def vent(canvas: Canvas) -> None:
    """Drawn from its centre."""
    paint(canvas, [solid(box(-42, -42, 84, 84, 5), IRON, 3), flat(oval(0, 0, 34), "#1b3a47")])
    for blade in range(5):
        with canvas.transform(rotate=0.4 + blade * 1.2566):
            canvas.path("M0 0C-16 -14 -14 -32 4 -32C12 -26 8 -10 0 0Z", NIGHT)
    canvas.path(oval(0, 0, 34) + oval(0, 0, 20), stroke=faded(STEEL, 0.6), line_width=1.6)
    paint(canvas, [solid(oval(0, 0, 6), STEEL, 2)], 3)


def pipe(canvas: Canvas, left: float, right: float, y: float, thick: float, colour: str) -> None:
    canvas.rect(left, y + thick, right - left, thick * 0.8, "#0005")
    sheen = linear(0, y, 0, y + thick, colour, (0.25, lit(colour, 0.3)), shaded(colour, 0.75))
    canvas.rect(left, y, right - left, thick, sheen, stroke=INK, line_width=2.4)
    for x in range(int(left + 7 * thick), int(right), 230):
        canvas.rect(x, y - 3, 10, thick + 6, sheen, stroke=INK, line_width=2, radius=2)


def tally(canvas: Canvas) -> None:
    """Days scratched by whoever was here before."""
    for x, y in ((0, 0), (30, 2), (60, -1), (4, 26), (34, 27)):
        strokes = "".join(f"M{x + step * 5} {y + step % 2}l1 17" for step in range(4))
        canvas.path(f"{strokes}M{x - 3} {y + 14}l23 -10", stroke="#c8d6de55", line_width=1.5)


def barrel(canvas: Canvas, colour: str = "#3f5d66") -> None:
    hoops = "M-31 -22C-31 -4 31 -4 31 -22M-31 -54C-31 -36 31 -36 31 -54"
    shapes = [
        solid(drum(0, 0, 31, 78), colour, 12),
        line(hoops, INK, 2.4),
        flat("M6 -35L16 -16L-4 -15Z", faded(HAZARD, 0.8)),
        solid(oval(0, -78, 31, 14), lit(colour, 0.14), 3),
        line(oval(0, -78, 25, 10), shaded(colour), 1.6),
        flat(oval(11, -80, 4.5, 2.4), INK),
    ]
    canvas.ellipse(-12, 4, 46, 18, "#0007")
    paint(canvas, shapes)


def rusty_barrel(canvas: Canvas) -> None:
    barrel(canvas, RUST)


def crate(canvas: Canvas) -> None:
    wood = "#5d5142"
    shapes = [
        solid("M-44 -66L-38 -96L48 -96L44 -66Z", lit(wood, 0.16), 3),
        solid(box(-44, -66, 88, 68), wood, 6),
        line(f"{box(-35, -57, 70, 50)}M-35 -14L27 -57M-27 -7L35 -50", shaded(wood, 0.7), 2),
        line("M-42 -76L45 -76M-40 -86L46 -86", shaded(wood, 0.5), 1.4),
    ]
    canvas.ellipse(-14, 0, 62, 16, "#0007")
    paint(canvas, shapes)
