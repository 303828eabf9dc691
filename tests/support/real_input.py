"""Keys and fingers as Chromium's own input events, which take the same path as a player's."""

import subprocess
import time

from playtest.browser.frames import next_frame

ARROWS = ("Left", "Up", "Right", "Down")


def focus_window(webkit):
    """A virtual screen has no window manager, and without one no page ever has the focus."""
    command = "xdotool search --sync --onlyvisible --class MiniBrowser windowfocus --sync"
    subprocess.run(command.split(), env=webkit.service.env, check=True, timeout=60)


def key(driver, code, down=True, *, text=None, modifiers=0, repeat=False):
    """`text` is what the key types, where that differs from its place on a QWERTY keyboard."""
    named = {
        "Space": (" ", 32),
        "Enter": ("Enter", 13),
        "Tab": ("Tab", 9),
        "Escape": ("Escape", 27),
    }
    named |= {f"Arrow{way}": (f"Arrow{way}", 37 + n) for n, way in enumerate(ARROWS)}
    name, number = named.get(code) or (text or code[-1].lower(), ord(code[-1]))
    typed = "\r" if code == "Enter" else name if len(name) == 1 else ""
    event = {"code": code, "key": name, "windowsVirtualKeyCode": number, "modifiers": modifiers}
    event |= {"type": "keyDown", "text": typed, "autoRepeat": repeat} if down else {"type": "keyUp"}
    driver.execute_cdp_cmd("Input.dispatchKeyEvent", event)


def tap_key(driver, code, **details):
    key(driver, code, **details)
    key(driver, code, False, **details)


def touch(driver, phase, *points):
    """`phase` is "Start", "Move" or "End". Start and Move list every finger that is down."""
    fingers = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
    event = {"type": f"touch{phase}", "touchPoints": fingers}
    driver.execute_cdp_cmd("Input.dispatchTouchEvent", event)
    next_frame(driver)


def mouse(driver, phase, x, y, button="left", count=1):
    """`phase` is "Pressed", "Moved" or "Released"."""
    event = {"type": f"mouse{phase}", "x": x, "y": y, "button": button, "clickCount": count}
    driver.execute_cdp_cmd("Input.dispatchMouseEvent", event)


def click(driver, x, y, times=1):
    """With `times`, a double or a triple click."""
    for count in range(1, times + 1):
        mouse(driver, "Pressed", x, y, count=count)
        mouse(driver, "Released", x, y, count=count)


def taps(driver, x, y, *moments):
    """Taps stamped with these times in seconds, so that a slow machine cannot spread them out."""
    began = time.time() - moments[-1]
    for moment in moments:
        for kind, fingers in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": fingers, "timestamp": began + moment}
            driver.execute_cdp_cmd("Input.dispatchTouchEvent", event)
    next_frame(driver)


def centre_of(embedding, selector):
    with embedding.inside() as frame:
        box = frame.execute_script(
            "return document.querySelector(arguments[0]).getBoundingClientRect().toJSON()", selector
        )
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
