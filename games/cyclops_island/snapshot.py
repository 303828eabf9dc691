"""What the renderer is told. `web/state.ts` declares the same shapes."""

import json
import math
from functools import cache
from typing import Any

from .camera import FOCUS_HEIGHT, PITCH, Camera
from .rules import island
from .rules.body import Body
from .rules.crew import Sailor
from .rules.encounter import Encounter, Phase
from .rules.geometry import Point
from .rules.giant import TIMED_STATES, Giant
from .rules.hero import Hero
from .rules.tuning import STEP, TUNING

Json = dict[str, Any]

_RELIEF_REACH = 16  # Heights are sampled at every whole unit within this of the centre.
_CROSSFADE = 0.14
_DURATIONS = {
    "dodge": TUNING.dodge_time,
    "hurt": TUNING.knockback_time,
    "fallen": TUNING.fall_time,
    **{state: duration for state, (duration, _) in TIMED_STATES.items()},
}
_CLIPS = {"triumph": "roar", "thwarted": "roar"}

# How hard each event shakes the camera, in world units, and for how long.
_SHAKES = {"impact": (0.2, 0.4), "quake": (0.34, 0.7), "wake": (0.06, 1.6), "hurt": (0.1, 0.3)}


def _place(at: Point) -> Json:
    return {"x": round(at.real, 3), "z": round(at.imag, 3)}


@cache
def chart() -> str:
    """The map, which never changes. It is encoded once, and so costs a frame almost nothing."""
    samples = range(-_RELIEF_REACH, _RELIEF_REACH + 1)
    relief = [[round(island.elevation(complex(x, z)), 2) for x in samples] for z in samples]
    props = [
        {"kind": prop.kind, **_place(prop.at), "radius": prop.radius, "scale": prop.scale}
        for prop in island.PROPS
    ]
    return json.dumps(
        {
            "relief": relief,
            "coast": [round(reach, 2) for reach in island.COAST],
            "path": [_place(at) for at in island.PATH],
            "props": props,
            "cave": {**_place(island.CAVE), "heading": island.CAVE_HEADING},
            "bed": {**_place(island.GIANT_BED), "heading": island.GIANT_BED_HEADING},
            "supplies": {**_place(island.SUPPLIES), "radius": TUNING.collect_range},
            "dock": {**_place(island.DOCK), "radius": TUNING.dock_radius},
            "pier": {
                **_place(island.PIER_FOOT),
                "heading": island.PIER_HEADING,
                "length": island.PIER_LENGTH,
                "gangplank": island.GANGPLANK,
            },
            "strikeRadius": TUNING.strike_radius,
            "ring": {
                "width": TUNING.ring_width,
                "reach": TUNING.ring_reach,
                "speed": TUNING.ring_speed,
            },
        },
        separators=(",", ":"),
    )


def _moment(state: str, time: float) -> Json:
    phase = min(1.0, time / _DURATIONS[state]) if state in _DURATIONS else 0.0
    return {"state": _CLIPS.get(state, state), "time": time, "phase": phase}


def _actor(body: Body, state: str, lag: float) -> Json:
    # A blow must land on its step, so there is no fade into it.
    blend = 1.0 if state == "impact" else min(1.0, body.time / _CROSSFADE)
    pose = _moment(state, body.time)
    pose["distance"] = body.distance
    pose["previous"] = _moment(body.previous_state, body.previous_time + body.time)
    pose["blend"] = blend
    at = body.at + (body.was_at - body.at) * lag
    return {**_place(at), "heading": body.heading, "pose": pose}


def _greek(body: Hero | Sailor, lag: float) -> Json:
    actor = _actor(body, body.state, lag)
    actor["pose"]["laden"] = isinstance(body, Sailor) and body.laden
    actor["offshore"] = body.passage is not None and not body.passage.ashore
    actor["aboard"] = body.passage is not None and body.passage.aboard
    return actor


def _giant(giant: Giant, lag: float) -> Json:
    stalled = giant.state == "chase" and not giant.route
    actor = _actor(giant, "idle" if stalled else giant.state, lag)
    if giant.state == "recover":
        actor["pose"]["phase"] = min(1.0, giant.time / giant.duration)
    actor["pose"]["reach"] = giant.strike and round(giant.strike.reach, 3)
    return actor


def _shake(encounter: Encounter) -> float:
    total = 0.0
    for event in encounter.events:
        strength, duration = _SHAKES.get(event.kind, (0.0, 0.0))
        age = encounter.clock - event.clock
        if age < duration:
            total += strength * (1 - age / duration) ** 2 * math.cos(age * 52)
    return total


def describe_camera(camera: Camera, encounter: Encounter, lag: float = 0.0) -> Json:
    return {
        **_place(camera.focus + (camera.last_focus - camera.focus) * lag),
        "y": FOCUS_HEIGHT,
        "yaw": round(camera.yaw, 5),
        "pitch": PITCH,
        "scale": round(camera.scale, 4),
        "shake": _shake(encounter),
    }


def describe_encounter(encounter: Encounter, lag: float = 0.0) -> Json:
    """`lag` is how far the frame lies behind the last step, as a share of a step."""
    lag = 0.0 if encounter.paused else lag
    hero, giant, ring = encounter.hero, encounter.giant, encounter.shockwave
    strike = giant.strike if giant.state == "windup" else None
    return {
        "clock": max(0.0, encounter.clock - lag * STEP),
        "paused": encounter.paused,
        "greeks": [_greek(hero, lag), *(_greek(sailor, lag) for sailor in encounter.crew)],
        "giant": _giant(giant, lag),
        "ship": {**_place(island.MOORING + encounter.sailed), "rowing": encounter.sailing_time},
        "immunity": 0.0 if encounter.over else hero.immunity,
        "destination": _place(hero.route[-1]) if hero.route and not encounter.over else None,
        "suppliesTaken": encounter.has_supplies,
        "canCollect": encounter.can_collect,
        "dock": {
            "open": encounter.phase is Phase.BOARD,
            "held": encounter.boarding,
            "progress": encounter.boarded / TUNING.boarding_time,
        },
        "strike": strike
        and {
            **_place(strike.target),
            "charged": strike.charged,
            "progress": giant.time / TUNING.windup_time,
        },
        "ring": ring and {**_place(ring.centre), "radius": ring.radius},
        "events": [
            {
                "kind": event.kind,
                **_place(event.at),
                "age": round(encounter.clock - event.clock, 3),
                "life": event.life,
                "seed": round(event.clock / STEP),
            }
            for event in encounter.events
        ],
    }
