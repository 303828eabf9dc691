"""The camera follows the soldier, and drifts ahead of him the way he is running."""

from . import level, physics

LOOK_AHEAD = 70
DRIFT = 0.02
"""The share of the way to `LOOK_AHEAD` that one step at top speed covers."""


def lead_after(lead: float, speed_x: float) -> float:
    """How far ahead of him the camera looks one step later. It rests when he does."""
    goal = LOOK_AHEAD if speed_x > 0 else -LOOK_AHEAD
    return lead + (goal - lead) * DRIFT * abs(speed_x) / physics.TOP_SPEED


def left_edge(soldier_x: float, lead: float) -> int:
    # Rounded apart, so that he holds still on the screen while the level slides by.
    centre = round(soldier_x) + round(lead)
    return min(max(centre - level.VIEW_WIDTH // 2, 0), level.WIDTH - level.VIEW_WIDTH)
