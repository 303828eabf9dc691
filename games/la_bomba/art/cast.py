"""The five characters. Each has a colour, a gray tone and a silhouette that no other has.

All face right. A body is drawn from between the feet, and a head from its neck.
"""

from typing import NamedTuple

from .faces import Face
from .palette import BRASS, INK, PAPER
from .shapes import Point, Shape, box, flat, line, lit, oval, shaded, solid


class Limbs(NamedTuple):
    root: Point
    """The shoulder, or the hip, on the right. The other mirrors it."""
    length: float
    thick: float
    thin: float
    colour: str
    end_colour: str
    """Of the hand, or the shoe."""


class Character:
    """Compared by identity, which keeps the sprite caches quick."""

    name: str
    colour: str
    """For tags and menus, bright enough to read on black."""
    height: float
    neck: Point
    arms: Limbs
    legs: Limbs
    face: Face

    def torso(self) -> list[Shape]:
        raise NotImplementedError

    def head(self) -> list[Shape]:
        """What lies under the eyes and the mouth."""
        raise NotImplementedError

    def over_face(self) -> list[Shape]:
        raise NotImplementedError


class Docker(Character):
    """A wall of a man, with a small head sunk between his shoulders."""

    JERSEY, TROUSERS, SKIN, BEARD = "#df4434", "#4b4154", "#dc9c74", "#3d241e"

    name, colour, height, neck = "Bruno", "#ff6554", 152, (8, -90)
    arms = Limbs((41, -88), 48, 25, 19, JERSEY, SKIN)
    legs = Limbs((17, -30), 30, 24, 19, TROUSERS, "#4a3024")
    face = Face(SKIN, BEARD, 5, -27, 18, eye=4.3, gap=8, brow_width=4.4, droop=0.35)

    def torso(self) -> list[Shape]:
        chest = "M-34 -34C-46 -52 -52 -76 -45 -93C-38 -110 -16 -115 2 -115C24 -115 41 -107 46 -91"
        waist = "M-38 -44Q4 -30 41 -44C39 -28 28 -18 2 -18C-22 -18 -35 -28 -38 -44Z"
        ribs = "M-8 -78L-7 -44M4 -74L5 -42M16 -74L16 -43"
        return [
            solid(f"{chest}C52 -72 49 -50 37 -34Q2 -20 -34 -34Z", self.JERSEY, 13),
            line(ribs, shaded(self.JERSEY, 0.3), 1.4),
            solid("M-28 -109L-19 -112Q-13 -76 -15 -38L-24 -40Q-21 -76 -28 -109Z", self.TROUSERS, 2),
            solid("M25 -111L32 -107Q39 -76 32 -40L25 -38Q31 -76 25 -111Z", self.TROUSERS, 2),
            solid(waist, self.TROUSERS, 7),
            solid(box(-25, -49, 11, 9), BRASS, 2),
            solid(box(25, -49, 9, 9), BRASS, 2),
        ]

    def head(self) -> list[Shape]:
        beard = "M-21 -27L-14 -25Q-12 -15 -3 -16Q8 -21 17 -16Q22 -17 23 -25C29 -4 20 15 6 17"
        return [
            solid(oval(-22, -24, 5, 6), self.SKIN, 2),
            solid(oval(1, -23, 22, 24), self.SKIN, 6),
            solid(f"{beard}C-12 16 -25 -4 -21 -27Z", self.BEARD, 5),
            flat(oval(6, -8, 8.5, 4.5), shaded(self.SKIN, 0.15)),
            solid("M-20 -42C-20 -66 20 -68 21 -43Z", self.JERSEY, 6),
            solid("M-23 -46Q0 -54 23 -47L24 -38Q0 -44 -24 -36Z", shaded(self.JERSEY, 0.18), 3),
        ]

    def over_face(self) -> list[Shape]:
        return [solid(oval(8, -19, 6, 4.8), "#d9826a", 2)]


class Doctor(Character):
    """A white needle: the tallest and the thinnest, topped by a bun."""

    COAT, SKIN, HAIR, BLOUSE = "#f4f7f6", "#f5d5bd", "#eef0f5", "#3aa596"

    name, colour, height, neck = "Vera", "#f4f7f6", 192, (2, -119)
    arms = Limbs((15, -107), 48, 12, 11, COAT, "#a9e6da")
    legs = Limbs((7, -42), 42, 9, 7, "#e3e8ee", "#8794a3")
    face = Face(SKIN, "#70778a", 5, -24, 16, eye=4.6, gap=8.6, brow_width=2, droop=0.36)

    def torso(self) -> list[Shape]:
        coat = "M-22 -33C-17 -60 -15 -84 -17 -109C-11 -120 11 -120 17 -109C16 -84 18 -60 24 -33"
        return [
            solid(box(-3, -126, 10, 16), self.SKIN, 3),
            solid(f"{coat}Q14 -29 7 -30L5 -40L2 -30Q-12 -28 -22 -33Z", self.COAT, 7),
            solid("M-4 -117L11 -117L5 -90Z", self.BLOUSE, 2),
            line("M-5 -117L-9 -104L-3 -102L5 -88L12 -102L14 -106L11 -117M5 -88L5 -40", INK, 1.3),
            line("M-12 -62L-2 -61L-2 -51L-12 -52Z", shaded(self.COAT), 1.3),
            *(flat(oval(9, y, 1.6), INK) for y in (-80, -68, -56)),
        ]

    def head(self) -> list[Shape]:
        skull = "M-17 -28C-17 -52 22 -52 22 -28C22 -12 15 1 6 1C-6 1 -17 -12 -17 -28Z"
        hair = "M-19 -18C-27 -42 -12 -54 3 -54C18 -54 27 -42 22 -30Q18 -41 9 -44Q0 -35 -12 -33Z"
        return [
            line("M-17 -72L14 -54", INK, 4.4),
            line("M-17 -72L14 -54", BRASS, 1.8),
            solid(oval(-2, -61, 11, 11), self.HAIR, 4),
            solid(skull, self.SKIN, 5),
            solid(hair, self.HAIR, 4),
            line("M7 -50Q-4 -42 -16 -38M-7 -66Q0 -66 4 -59", shaded(self.HAIR, 0.35), 1.1),
        ]

    def over_face(self) -> list[Shape]:
        lenses = oval(-3.6, -24, 7.8) + oval(14, -24, 7.2, 7.8)
        return [
            flat(lenses, "#bfeaff38"),
            line(f"{lenses}M-11.4 -25L-17 -27", INK, 1.9),
            line("M6 -20L9.5 -14L6 -13", shaded(self.SKIN, 0.55), 1.4),
        ]


class Fisherman(Character):
    """A little old bell of oilskin, with a pointed hood."""

    OILSKIN, SKIN, HAIR, BOOTS = "#f4b012", "#e6a47e", "#d5d4cd", "#b97c0c"

    name, colour, height, neck = "Pipo", "#ffd23f", 122, (1, -52)
    arms = Limbs((16, -50), 27, 13, 14, OILSKIN, SKIN)
    legs = Limbs((10, -20), 20, 11, 11, "#44506a", BOOTS)
    face = Face(SKIN, HAIR, 7, -24, 18, eye=4.9, gap=8.6, brow_width=4.6, droop=0.14)

    def torso(self) -> list[Shape]:
        coat = "M-31 -19C-27 -36 -21 -52 -13 -60L14 -60C22 -50 29 -36 33 -19Q1 -6 -31 -19Z"
        return [
            solid(coat, self.OILSKIN, 9),
            line("M7 -52Q10 -32 9 -13M-19 -29L-7 -26M18 -27L26 -29", shaded(self.OILSKIN, 0.6)),
            *(line(f"M5 {y}L13 {y}", INK, 2.8) for y in (-40, -31, -22)),
        ]

    def head(self) -> list[Shape]:
        hood = "M-27 -12C-34 -30 -24 -48 -27 -70C-6 -62 30 -54 32 -25C33 -5 19 5 3 5"
        whiskers = "M-14 -22Q-8 -11 8 -14Q22 -11 28 -22Q33 -6 23 4L21 0Q17 10 9 15Q0 10 -4 1L-7 5"
        return [
            solid(f"{hood}C-11 5 -23 -2 -27 -12Z", self.OILSKIN, 8),
            line("M-25 -66Q-16 -52 -14 -42", shaded(self.OILSKIN, 0.4), 1.3),
            flat(oval(6, -21, 23.5, 23), shaded(self.OILSKIN, 0.7)),
            solid(oval(7, -21, 20, 20), self.SKIN, 4),
            solid(f"{whiskers}Q-18 -6 -14 -22Z", self.HAIR, 4),
        ]

    def over_face(self) -> list[Shape]:
        return [solid(oval(9, -16, 6, 5), "#e8806a", 2)]


class Detective(Character):
    """A hat as wide as a table, over a belted trench coat."""

    TRENCH, SKIN, HAIR, BAND = "#52b0ee", "#e0ad84", "#2e2a33", "#1c3357"

    name, colour, height, neck = "Saúl", "#5cbcff", 162, (3, -96)
    arms = Limbs((24, -88), 42, 16, 14, TRENCH, SKIN)
    legs = Limbs((10, -30), 30, 13, 11, "#41608a", "#2a2f3d")
    face = Face(SKIN, HAIR, 5, -23, 19, eye=4.8, gap=8.4, brow_width=3, droop=0.46)

    def torso(self) -> list[Shape]:
        coat = "M-31 -25Q-25 -44 -20 -58Q-27 -78 -27 -93Q0 -106 28 -93Q28 -76 22 -58Q28 -44 33 -25"
        return [
            solid(f"{coat}Q2 -15 -31 -25Z", self.TRENCH, 9),
            flat("M-5 -98L15 -98L7 -70Z", PAPER),
            flat("M4 -94L9 -94L10 -78L7 -70L3 -78Z", self.BAND),
            solid("M-23 -110L-5 -97L7 -68L-14 -84L-11 -89L-19 -91Z", lit(self.TRENCH, 0.15), 2),
            solid("M28 -109L14 -97L7 -68L22 -84L20 -89L25 -92Z", lit(self.TRENCH, 0.15), 2),
            line("M8 -54Q7 -36 11 -21", INK, 1.4),
            solid("M-21 -62Q1 -56 23 -62L23 -54Q1 -48 -21 -54Z", self.BAND, 2),
            line(box(3, -59, 9, 8), BRASS, 1.8),
        ]

    def head(self) -> list[Shape]:
        return [
            solid(oval(-18, -20, 4.5, 6), self.SKIN, 2),
            solid("M-18 -38L22 -38L22 -12Q21 3 6 3Q-14 3 -18 -14Z", self.SKIN, 5),
            flat("M-18 -38L22 -38L22 -28Q0 -29 -18 -24Z", shaded(self.SKIN, 0.45)),
        ]

    def over_face(self) -> list[Shape]:
        moustache = "M8 -14Q-2 -16 -8 -5Q2 -5 8 -9Q14 -5 22 -6Q17 -16 8 -14Z"
        brim = "M-52 -35C-40 -52 36 -58 56 -43C44 -31 24 -33 4 -33C-14 -32 -38 -26 -52 -35Z"
        crown = "M-21 -43L-17 -65Q-8 -71 1 -64Q11 -72 19 -66L24 -45Q2 -37 -21 -43Z"
        return [
            flat(moustache, self.HAIR),
            solid("M6 -24Q17 -15 13 -13Q8 -11 4 -14Z", self.SKIN, 2),
            solid(brim, self.TRENCH, 5),
            solid(crown, self.TRENCH, 7),
            flat("M-20.5 -44L-19 -52Q2 -46 22 -54L23.5 -46Q2 -38 -20.5 -44Z", self.BAND),
        ]


class Singer(Character):
    """A great dark cloud of hair on a slim stem."""

    DRESS, SKIN, HAIR = "#7a35c2", "#93593a", "#37205a"

    name, colour, height, neck = "Lola", "#c08bff", 176, (2, -93)
    arms = Limbs((14, -83), 39, 11, 9, DRESS, SKIN)
    legs = Limbs((8, -52), 52, 12, 19, "#3a2463", "#1f1930")
    face = Face(SKIN, INK, 6, -22, 14, eye=5.2, gap=8.4, brow_width=2, droop=0.3)

    def torso(self) -> list[Shape]:
        jacket = "M-16 -46Q-14 -56 -10 -63Q-16 -74 -16 -86Q0 -96 17 -86Q19 -74 12 -63Q16 -56 18 -46"
        return [
            solid(box(-3, -100, 10, 14), self.SKIN, 3),
            solid(f"{jacket}Q1 -39 -16 -46Z", self.DRESS, 6),
            flat("M-4 -91L10 -91L4 -76Z", self.SKIN),
            line("M-4 -90Q4 -78 10 -90", BRASS, 1.5),
            line("M-10 -62Q1 -58 12 -62", INK, 4),
            flat(oval(4, -60, 3), BRASS),
        ]

    def head(self) -> list[Shape]:
        cloud = (
            "M-24 -6Q-41 -5 -39 -22Q-52 -32 -43 -46Q-48 -63 -31 -68Q-26 -84 -9 -79Q3 -89 15 -79"
            "Q32 -82 35 -66Q50 -60 44 -44Q52 -30 39 -21Q39 -5 24 -7Z"
        )
        curls = "M-30 -50Q-28 -63 -17 -62M-4 -69Q4 -74 10 -67M22 -62Q31 -61 31 -52"
        skull = "M-15 -24C-15 -48 24 -48 24 -24C24 -9 16 1 6 1C-5 1 -15 -9 -15 -24Z"
        return [
            solid(cloud, self.HAIR, 11),
            line(curls, lit(self.HAIR, 0.22), 1.8),
            solid(skull, self.SKIN, 5),
            solid("M-17 -27C-16 -54 26 -54 26 -28C18 -43 -8 -43 -17 -27Z", "#a45cf0", 2),
            line(oval(-16, -7, 5, 7), INK, 4),
            line(oval(-16, -7, 5, 7), BRASS, 2),
            flat(oval(7, -7.5, 6.5, 3.2), "#b8325e"),
        ]

    def over_face(self) -> list[Shape]:
        return [line("M7 -17Q11 -13 6 -13M-8 -24L-11 -27M19 -24L22 -27", INK, 1.5)]


CAST = (Docker(), Fisherman(), Detective(), Doctor(), Singer())
