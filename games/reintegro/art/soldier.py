"""The soldier: a head, a trunk, two arms, two legs and a pack, stacked into poses."""

from functools import cache
from typing import NamedTuple

from playkit import Canvas, Sprite, mix

from ..physics import Body, ground_below
from .palette import CREAM, GOLD, INK, KHAKI, LEATHER, OLIVE, RED, SKIN, WOOD
from .pixels import faded, outlined, stack, to_grid

PALETTE = {
    **OLIVE.keyed("DGgl"),
    **SKIN.keyed("NSsz"),
    **LEATHER.keyed("XxBb"),
    "B": mix(LEATHER.base, LEATHER.light, 0.3),
    "x": LEATHER.base,
    **KHAKI.keyed("QKkq"),
    "h": WOOD.dark,
    "e": INK,
    "w": CREAM,
    "y": GOLD.base,
    "r": RED.light,
}
FAR_SIDE = str.maketrans("lgGsbB", "GGDSBx")
"""The limbs on his far side are a shade darker."""

HELMET = """
    ....llllg....
    ..llwllgggg..
    .gllgggggggG.
    .glggggggggG.
    .KkkkkkkyyKK.
    GGGGGGGGGGGgl
"""
HAIR = "hhhhhhhhh"
FACES = {
    "alert": "hhDSSSSSS. hSDssessez hSsDsessez ..SDrssss. ...DSsssS.",
    "blink": "hhDSSSSSS. hSDssssssz hSsDNNsNNz ..SDrssss. ...DSsssS.",
    "shout": "hhDSSSSSS. hSDssessez hSsDsessez ..SDrsNss. ...DSsNsS.",
}
TRUNK = """
    .GglKlg.
    GgggKlgg
    GgggKggg
    GGggKgGg
    hhhhhyyh
"""
PACKS = (
    ".Kk KkK KKK QKQ",
    "..yy .kkk KkkK KQQK KkkK .QKQ",
    "..wyy .yyyy .ywwy Kkkkk KkkkK KQyQK KkkkK .QKKQ",
)
"""It swells as he gathers garments."""

# Each arm's rows, and where they go from the shoulder.
ARMS = {
    "down": ("llD lgD lgD ssD sS.", -1, 0),
    "forward": ("llD.. lggss DDDsS", -1, 0),
    "back": ("..llD .lggD ssDD. sS...", -3, 0),
    "raised": ("ss... sSD.. lgD.. .lgD. .lgg. ..lgD ...DD", -4, -4),
    "salute": ("...zzz. ....zzl .....ll .....lg .....lg .....lg ...lllg lllllg. gggg...", 0, -7),
}
# The hip is over the fifth column.
LEGS = {
    "straight": "...Ggg ...Ggg ...Ggl ...bBB ...BBBb ...xxxx",
    "reach": "...Gggg ....Gggl .....GgB.b ......BBBx .......xx",
    "bear": "...Ggg ...Gggl ....Ggl ...bBB ...BBBb ...xxxx",
    "push": "...Ggg ..Ggg .bGg xBB xBb .xx",
    "trail": "...Ggg xbGggg xBBGg xB",
    "swing": "...Gggg .xbGggl .xBBGg .xB",
    "tuck": "...Gggggl ....GGggl ......bBB ......BBBb ......xxxx",
    "bent": ". . ...Ggggl ....GgGl ...bBBb ...xxxx",
}


class Pose(NamedTuple):
    near_leg: str = "straight"
    far_leg: str = "straight"
    near_arm: str = "down"
    far_arm: str = "down"
    face: str = "alert"
    sink: int = 0
    """How far the trunk and head drop."""
    lean: int = 0
    helmet_lift: int = 0
    stance: int = 0
    """How far each foot is from the middle."""


STAND = Pose(stance=2)
BREATHE = STAND._replace(sink=1)
BLINK = STAND._replace(face="blink")
SALUTE = STAND._replace(far_arm="salute")
JUMP = Pose("push", "tuck", "back", "forward", "shout")
FALL = Pose("reach", "swing", "raised", "forward", "shout", helmet_lift=1)
LAND = Pose("bent", "bent", "forward", "forward", "blink", sink=2, helmet_lift=-1, stance=2)
RUN = (
    Pose("reach", "push", "back", "forward", lean=1),
    Pose("bear", "trail", "down", "down", sink=1, lean=1),
    Pose("push", "tuck", "forward", "back", lean=1),
    Pose("trail", "reach", "forward", "back", lean=1, helmet_lift=1),
    Pose("swing", "bear", "down", "down", sink=1, lean=1),
    Pose("tuck", "push", "back", "forward", lean=1),
)
STRIDE = 17
"""Pixels of ground to each pose of the run."""
PACE = STRIDE * len(RUN) // 2
"""Pixels of ground from one footfall to the next."""
LANDING_SECONDS = 0.1
SHADOW = Sprite.from_pixels("############## ..##########..", {"#": faded(INK, 0.55)}, origin=(7, 0))


def pose_for(body: Body, time: float, since_landing: float, saluting: bool) -> Pose:
    if not body.grounded:
        return JUMP if body.speed_y < 0 else FALL
    if since_landing < LANDING_SECONDS:
        return LAND
    if body.speed_x:
        return RUN[int(body.x * body.facing // STRIDE) % len(RUN)]
    if saluting:
        return SALUTE
    if time % 3.6 > 3.45:
        return BLINK
    return BREATHE if time % 1.2 < 0.5 else STAND


def draw(canvas: Canvas, body: Body, pose: Pose, load: int) -> None:
    """Draws him at x = 0, carrying `load` garments, and his shadow on whatever is below."""
    if ground := ground_below(body.x, body.y):
        canvas.sprite(SHADOW, 0, to_grid(ground))
    pack = 0 if load < 3 else 1 if load < 9 else 2
    canvas.sprite(_sprite(pose, pack), 0, to_grid(body.y), flip=body.facing < 0)


@cache
def _sprite(pose: Pose, pack: int) -> Sprite:
    """He faces right, with the origin between his feet."""
    return outlined(rows(pose, pack), PALETTE, origin=(10, 24))


def rows(pose: Pose, pack: int) -> str:
    hips, shoulders = 18, 13 + pose.sink
    head_x, head_y = 4 + pose.lean, shoulders - 11
    near_arm, near_x, near_y = ARMS[pose.near_arm]
    far_arm, far_x, far_y = ARMS[pose.far_arm]
    load = PACKS[pack].split()
    return stack(
        (far_arm.translate(FAR_SIDE), 13 + far_x, shoulders + 1 + far_y),
        (LEGS[pose.far_leg].translate(FAR_SIDE), 6 + pose.stance, hips),
        (LEGS[pose.near_leg], 6 - pose.stance, hips),
        (PACKS[pack], 6 - len(load[-1]), shoulders + 4 - len(load)),
        (TRUNK, 6, shoulders),
        (FACES[pose.face], head_x + 2, head_y + 6),
        (HAIR, head_x + 2, head_y + 5),
        (HELMET, head_x, head_y - pose.helmet_lift),
        (near_arm, 8 + near_x, shoulders + 1 + near_y),
    )
