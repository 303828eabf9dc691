"""What the game sees of each report from the page, on the stepped clock."""

import ast

import pytest

from tests.pygamekit.support.runs import assert_same, ours

PROGRAM = """
import pygame
from pygame import _input

pygame.init()
pygame.display.set_mode((200, 100))
pygame.event.clear()
reports, seen = [], {}
_input.take = lambda: [reports.pop(0) for _ in list(reports)]

def frame(*new, show="key"):
    "Each event's name, with those of these attributes that it has."
    pygame.time.wait(16)
    reports.extend(new)
    return [
        (pygame.event.event_name(e.type), *(e.dict[key] for key in show.split() if key in e.dict))
        for e in pygame.event.get()
    ]

def held(key):
    return pygame.key.get_pressed()[key]

def typed(code, text):
    events = frame(("key", code, True, text, 0), show="key unicode text")
    frame(("key", code, False, "", 0))
    return events

first = frame(("key", "KeyA", True, "", 0), ("key", "KeyA", False, "", 0))
just = pygame.key.get_just_pressed()[97]
pygame.event.pump()
assert sum(pygame.key.get_pressed()) == 1
seen["tap"] = first, just, held(97), frame(), held(97)
taps = [("key", "left", down) for down in (True, False) * 2]
seen["double tap"] = frame(*taps, show="") + frame(show="")

seen["azerty"] = typed("KeyQ", "a") + typed("Digit1", "&") + typed("KeyM", ",")
seen["russian"] = typed("KeyW", "ц")
frame(("key", "ShiftLeft", True, "", 0))
seen["shifted"] = typed("KeyM", "?") + typed("Slash", "?"), pygame.key.get_mods()
seen["blur"] = frame(("focus", False)), pygame.key.get_mods(), pygame.key.get_focused()
frame(("focus", True))

frame(("key", "space", True), ("key", "Space", True, " ", 0))
seen["two holders"] = frame(("key", "space", False)), frame(("key", "Space", False, "", 0))

pygame.key.stop_text_input()
seen["system's repeat"] = frame(*[("key", "KeyB", True, "b", 0)] * 3)
frame(("key", "KeyB", False))
pygame.key.set_repeat(48, 32)
seen["repeat"] = [len(frame(*[("key", "up", True)] * (n == 0))) for n in range(8)]
seen["repeat ends"] = frame(("key", "up", False)) + frame() + frame() + frame()

frame(("move", 10, 10))
events = frame(("move", 250, 15), ("button", 3, True), ("button", 3, False), show="pos rel button")
seen["click"] = events, pygame.mouse.get_pressed(), pygame.mouse.get_rel(), frame(show="button")
seen["double click"] = frame(("button", 3, True), show="clicks")
frame(("button", 3, False))
seen["wheel"] = [frame(("wheel", 0, 0.6), show="y button") for _ in range(2)]
fingers = ("finger", "down", 7, 50, 25), ("finger", "down", 8, 100, 50)
seen["fingers"] = frame(*fingers, show="pos touch x finger_id")
seen["lifted"] = frame(("focus", False), show="pos finger_id")[:3]

rest = (0, 0), (False, False), ((0, 0),)
added = frame(("pad", 2, "Pad", *rest), show="device_index")
pad = pygame.Joystick(0)
pushed = frame(("pad", 2, "Pad", (0, -1), (False, True), ((1, 0),)), show="axis button value")
state = pad.get_axis(1), pad.get_button(1), pad.get_hat(0)
seen["pad"] = added, pushed, state, frame(("pad", 2), show="")[-1], pad.get_button(1)
print(seen)
"""
UP, SHIFT = 0x40000052, 0x400000E1
EXPECTED = {
    "tap": ([("KeyDown", 97)], True, True, [("KeyUp", 97)], False),
    "double tap": [("KeyDown",), ("KeyUp",)] * 2,
    "azerty": [
        event
        for key, text in ("aa", "1&", ",,")
        for event in (("KeyDown", ord(key), text), ("TextInput", text))
    ],
    "russian": [("KeyDown", ord("w"), "ц"), ("TextInput", "ц")],
    "shifted": (
        [("KeyDown", 44, "?"), ("TextInput", "?"), ("KeyDown", 47, "?"), ("TextInput", "?")],
        1,
    ),
    "blur": ([("KeyUp", SHIFT), ("ActiveEvent",), ("WindowFocusLost",)], 0, False),
    "two holders": ([], [("KeyUp", 32)]),
    "system's repeat": [("KeyDown", 98)],
    "repeat": [1, 0, 0, 1, 0, 1, 0, 1],
    "repeat ends": [("KeyUp", UP)],
    "click": (
        [("MouseMotion", (199, 15), (240, 5)), ("MouseButtonDown", (199, 15), 3)],
        (False, False, True),
        (240, 5),
        [("MouseButtonUp", 3)],
    ),
    "double click": [("MouseButtonDown", 2)],
    "wheel": [
        [("MouseWheel", 0)],
        [("MouseWheel", 1), ("MouseButtonDown", 4), ("MouseButtonUp", 4)],
    ],
    "fingers": [
        ("MouseMotion", (50, 25), True),
        ("MouseButtonDown", (50, 25), True),
        ("FingerDown", 0.25, 7),
        ("FingerDown", 0.5, 8),
    ],
    "lifted": [("MouseButtonUp", (50, 25)), ("FingerUp", 7), ("FingerUp", 8)],
    "pad": (
        [("JoyDeviceAdded", 0)],
        [("JoyAxisMotion", 1, -1), ("JoyButtonDown", 1), ("JoyHatMotion", (1, 0))],
        (-1, True, (1, 0)),
        ("JoyDeviceRemoved",),
        False,
    ),
}


@pytest.fixture(scope="module")
def seen():
    return ast.literal_eval(ours(PROGRAM))


@pytest.mark.parametrize("case", EXPECTED)
def test_reports_become_events(seen, case):
    assert seen[case] == EXPECTED[case]


def test_names_first_events_and_windows_match_pygame():
    assert_same("""
        from pygame import *
        display.init()
        display.set_mode((20, 10))
        print(event.get(), Rect(1, 2, 3, 4), Vector2(1), sprite.Group(), "a" in locals())
        for name, value in sorted(vars(constants).items()):
            if name.startswith("K_") and value:
                print(name, key.name(value), key.name(value, False), key.key_code(key.name(value)))
        print([event.event_name(kind) for kind in range(USEREVENT + 1)])
        mouse.set_cursor(*cursors.diamond)
        print(mouse.get_cursor(), mouse.set_visible(False), mouse.get_visible())
        window = Window("Title", (30, 20))
        window.get_surface().fill("red")
        window.flip()
        print(window.title, window.size, window.get_surface().get_at((29, 19)))
    """)
