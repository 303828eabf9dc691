"""A pygame game in its sandboxed frame, under Chromium's own input events and the real clock."""

import json

import pytest
from selenium.webdriver.support.wait import WebDriverWait

from playtest.browser.launching import emulate
from tests.support.frames import eventually
from tests.support.real_input import centre_of, click, key, mouse, tap_key, touch

pytestmark = pytest.mark.browser

MANIFEST = """
title = "Echo"
pygame = "main.py"

[touch]
stick = "arrows"
buttons = { space = "Fire", x = "B" }
menu = { p = "Pause" }
"""
ECHO = """
import json
import pygame

pygame.init()
screen, clock = pygame.display.set_mode((320, 240)), pygame.time.Clock()
while True:
    for event in pygame.event.get():
        if event.type == pygame.JOYDEVICEADDED:
            pad = pygame.Joystick(event.device_index)
        name = pygame.key.name(event.dict.get("key", 0))
        if event.type == pygame.KEYDOWN and name == "t":
            pygame.key.start_text_input()
        if event.type == pygame.KEYDOWN and name == "c":
            pygame.mouse.set_cursor(*pygame.cursors.diamond)
        if event.type == pygame.KEYDOWN and name == "h":
            pygame.mouse.set_visible(False)
            pygame.event.set_grab(True)
        print(json.dumps({**event.dict, "is": pygame.event.event_name(event.type), "key": name}))
    screen.fill("steelblue")
    pygame.display.flip()
    clock.tick(30)
"""
PAD = """window.pad = { index: 0, id: "Pad", mapping: "standard", axes: [0, 0, 0, 0],
  buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) };
navigator.getGamepads = () => [pad];"""


class Echo:
    def __init__(self, embedding):
        self.embedding, self.driver, self._read = embedding, embedding.driver, 0

    def hears(self, kind, **attributes):
        """Waits for such an event after the last one that was heard."""

        def find(_):
            lines = [n["text"] for n in self.embedding.notices() if n.get("text", "")[:1] == "{"]
            for place, event in list(enumerate(map(json.loads, lines)))[self._read :]:
                if event["is"] == kind and all(event[k] == v for k, v in attributes.items()):
                    self._read = place + 1
                    return event
            return None

        return WebDriverWait(self.driver, 30, 0.02).until(find, f"{kind} {attributes}")

    def run(self, script):
        with self.embedding.inside() as frame:
            return frame.execute_script(script)

    def box(self, selector):
        return self.run(f"return document.querySelector('{selector}').getBoundingClientRect()")


@pytest.fixture(scope="module")
def echo_file(build_source):
    return build_source(ECHO, {"game.toml": MANIFEST})


def test_keyboard_mouse_and_gamepad(embedding, echo_file):
    game, driver = Echo(embedding), embedding.driver
    embedding.open(echo_file, style="position: absolute; inset: 0; width: 640px; height: 480px")
    driver.execute_script("""document.documentElement.style = "height: 3000px; overflow: auto" """)
    assert game.box(".playkit-stick")["width"] == 0
    click(driver, 100, 60)
    game.hears("MouseButtonDown", pos=[50, 30], button=1, touch=False)
    game.hears("MouseButtonUp", button=1)
    mouse(driver, "Pressed", 100, 60, "right")
    mouse(driver, "Released", 100, 60, "right")
    game.hears("MouseButtonUp", button=3)
    wheel = {"type": "mouseWheel", "x": 100, "y": 60, "deltaX": 0, "deltaY": 120}
    driver.execute_cdp_cmd("Input.dispatchMouseEvent", wheel)
    game.hears("MouseWheel", y=-1)
    for code, name in ("Space", "space"), ("ArrowDown", "down"), ("Tab", "tab"):
        tap_key(driver, code)
        game.hears("KeyUp", key=name)
    tap_key(driver, "KeyQ", text="a")
    game.hears("KeyDown", key="a", scancode=20, unicode="a")

    cursor = "return getComputedStyle(document.querySelector('canvas')).cursor"
    tap_key(driver, "KeyC")
    game.hears("KeyUp", key="c")
    assert game.run(cursor).startswith('url("data:image/png')
    tap_key(driver, "KeyH")
    game.hears("KeyUp", key="h")
    assert game.run(cursor) == "none"
    # The sandbox refuses to lock the pointer.
    click(driver, 100, 60)
    mouse(driver, "Moved", 120, 60, "none")
    game.hears("MouseMotion", rel=[10, 0])

    tap_key(driver, "KeyT")
    game.hears("KeyUp", key="t")
    composing = {"text": "に", "selectionStart": 1, "selectionEnd": 1}
    driver.execute_cdp_cmd("Input.imeSetComposition", composing)
    game.hears("TextEditing", text="に")
    driver.execute_cdp_cmd("Input.insertText", {"text": "日本"})
    game.hears("TextInput", text="日本")
    assert driver.execute_script("return scrollY") == 0

    game.run(PAD)
    game.hears("JoyDeviceAdded")
    game.run("pad.buttons[9].pressed = pad.buttons[12].pressed = true; pad.axes[2] = 1")
    game.hears("JoyAxisMotion", axis=3, value=1)
    game.hears("JoyButtonDown", button=7)
    game.hears("JoyHatMotion", value=[0, 1])

    key(driver, "ArrowLeft")
    game.hears("KeyDown", key="left")
    click(driver, 900, 60)
    game.hears("KeyUp", key="left")
    game.hears("WindowFocusLost")
    assert embedding.errors() == []


def test_two_thumbs_on_the_screens_keys(embedding, echo_file):
    game, driver = Echo(embedding), embedding.driver
    emulate(driver, 390, 664, touch=True)
    embedding.open(echo_file)
    for width, height in (390, 664), (844, 390):
        emulate(driver, width, height, touch=True)
        with embedding.inside() as frame:
            canvas = "document.querySelector('canvas').getBoundingClientRect()"
            eventually(frame, f"Math.abs({canvas}.left + {canvas}.right - {width}) < 2")
        x, y = centre_of(embedding, ".playkit-stick")
        fire, other = (centre_of(embedding, f"[data-key={name}]") for name in ("space", "x"))
        touch(driver, "Start", (x + 40, y + 8))
        game.hears("KeyDown", key="right")
        touch(driver, "Start", (x + 40, y + 8), fire)
        game.hears("KeyDown", key="space")
        touch(driver, "Move", (x, y - 40), fire)
        game.hears("KeyUp", key="right")
        game.hears("KeyDown", key="up")
        touch(driver, "Move", (x, y - 40), other)
        game.hears("KeyUp", key="space")
        game.hears("KeyDown", key="x")
        touch(driver, "End")
        game.hears("KeyUp", key="up")

        touch(driver, "Start", centre_of(embedding, "canvas"))
        touch(driver, "End")
        pressed = game.hears("MouseButtonDown", touch=True)
        assert pressed["pos"] == pytest.approx([160, 120], abs=1)
        game.hears("FingerUp")
        if height > width:
            assert game.box("canvas")["bottom"] < game.box(".playkit-stick")["top"]
            assert game.box("canvas")["top"] > game.box("[data-key=p]")["bottom"]
    assert embedding.errors() == []
