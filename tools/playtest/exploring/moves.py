"""Chooses what a restless player does next. The same chance gives the same moves."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from playkit.inputs.controls import MOUSE

Gesture = dict[str, Any]
"""`do` names a function of web/hands.js or web/host.js, and the rest is what that is given."""
Control = dict[str, Any]
"""As web/hands.js describes one of the view's controls."""

USUAL_KEYS = (
    *("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space", "Enter", "Escape"),
    *(f"Key{letter}" for letter in "WASDZXPRN"),
    *("ShiftLeft", "Digit1", "Digit2"),
)
_SIZES = ((390, 844), (844, 390), (320, 480), (820, 1180), (1280, 720), (300, 150), (1, 1))
_TYPED = (
    *("", " ", "a", "Ana", "ABCD", "0", "-1", "3.5", "42", "1e999", "007", "²"),
    *("Zoë Ñu", "名前", "مرحبا", "🙂👩‍🚀", "<b>&\"'", "{0} %s \\", "  two  words ", "W" * 200),
)
_NUMBERS = ("", "0", "-1", "1", "3.5", "42", "99999999999")
_KEYS_TRIED = 8
_SHUNNED = 10_000
_LONGEST_STEPS = 120
"""Between two drawings."""


class Move(NamedTuple):
    gesture: Gesture | None
    steps: int


class Mover:
    """For one play. Each has a temper of its own, since even odds would only jitter on the spot."""

    def __init__(
        self,
        chance: Random,
        keys: Sequence[str],
        languages: Sequence[str],
        used: Counter[str],
        *,
        touch: bool,
    ) -> None:
        self.controls: list[Control] = []
        """Those that the view shows now."""
        self._chance = chance
        self._languages = languages
        self._used = used
        self._touch = touch
        self._keys = [key for key in keys if key not in MOUSE]
        self._liking = [chance.random() ** 3 + 0.02 for _ in self._keys]
        self._held: set[str] = set()
        self._working: str | None = None
        self._pace = chance.choice((2, 6, 12, 24, 60))
        usual = {
            self._hold_key: 6 if self._keys else 0,
            self._tap_key: 6 if self._keys else 0,
            self._try_keys: 0.5,
            self._work_control: 6,
            self._tap: 2,
            self._drag: 1,
            self._wait: 0.5,
            self._scroll: 0.3,
            self._resize: 0.3,
            self._interrupt: 0.4,
        }
        self._odds = {kind: odds * chance.choice((0.1, 1, 1, 3)) for kind, odds in usual.items()}

    def __iter__(self) -> Iterator[Move]:
        if all(control["kind"] == "hold" for control in self.controls):
            yield from self._try_keys()
        while True:
            self._working = None
            (kind,) = self._chance.choices(list(self._odds), list(self._odds.values()))
            yield from kind()

    def shun_last_control(self) -> None:
        """After a fault. A button that crashes would otherwise end every play early."""
        if self._working:
            self._used[self._working] += _SHUNNED

    def _move(self, do: str, **details: Any) -> Move:
        """Some moves run no step, so that two things happen in one, as on a slow device."""
        steps = round(self._chance.expovariate(1 / self._pace))
        return Move({"do": do, **details}, min(steps, _LONGEST_STEPS))

    def _some_key(self) -> str:
        return self._chance.choices(self._keys, self._liking)[0]

    def _hold_key(self) -> Iterator[Move]:
        code = self._some_key()
        # The better a key is liked, the longer it stays down.
        if code in self._held and self._chance.random() < self._liking[self._keys.index(code)]:
            yield Move(None, self._pace)
            return
        self._held ^= {code}
        yield self._move("key", code=code, downs=[code in self._held])

    def _tap_key(self) -> Iterator[Move]:
        yield self._tapping(self._some_key())

    def _try_keys(self) -> Iterator[Move]:
        """A title or an ending may wait for the one key that this play likes least."""
        for code in self._chance.sample(self._keys, min(len(self._keys), _KEYS_TRIED)):
            yield self._tapping(code)

    def _tapping(self, code: str) -> Move:
        return self._move("key", code=code, downs=[code not in self._held, code in self._held])

    def _work_control(self) -> Iterator[Move]:
        if not self.controls:
            return
        # What has been tried least most likely leads somewhere new.
        odds = [(1 + self._used[control["name"]]) ** -0.7 for control in self.controls]
        (index,) = self._chance.choices(range(len(odds)), odds)
        control = self.controls[index]
        self._used[control["name"]] += 1
        self._working = control["name"]
        if control["kind"] == "hold":
            yield from self._stroke({"index": index}, self._chance.randrange(3))
        elif control["kind"] == "choice":
            yield self._move("choose", index=index, share=self._chance.choice((0, 1, *self._at())))
        elif control["kind"] in ("text", "number"):
            text = self._chance.choice(_TYPED if control["kind"] == "text" else _NUMBERS)
            yield self._move("type", index=index, text=text, enter=self._chance.random() < 0.5)
        else:
            yield self._move("click", index=index, times=self._chance.choice((1, 1, 1, 1, 2)))

    def _at(self) -> list[float]:
        """Shares of a width and a height. Faults gather at the edges and in the very middle."""
        if self._chance.random() < 0.1:
            return self._chance.choices((0, 0.5, 1), k=2)
        return [self._chance.random(), self._chance.random()]

    def _pointer(self, phases: str, **details: Any) -> Move:
        details = {"id": 1, "at": self._at(), "touch": self._touch} | details
        return self._move("point", phases=phases.split(), **details)

    def _tap(self) -> Iterator[Move]:
        button = 0 if self._touch else self._chance.choice((0, 0, 0, 0, 1, 2))
        yield self._pointer("down up" if self._touch else "move down up", button=button)

    def _drag(self) -> Iterator[Move]:
        yield from self._stroke({}, self._chance.randrange(1, 4))

    def _stroke(self, target: dict[str, int], turns: int) -> Iterator[Move]:
        fingers = (1, 2) if self._touch and not target and self._chance.random() < 0.3 else (1,)
        for finger in fingers:
            yield self._pointer("down", id=finger, **target)
        for _ in range(turns):
            yield self._pointer("move", id=self._chance.choice(fingers))
        while target and self._chance.random() < 0.6:
            yield Move(None, _LONGEST_STEPS // 2)
        for finger in fingers:
            is_cancelled = self._touch and self._chance.random() < 0.1
            yield self._pointer("cancel" if is_cancelled else "up", id=finger, at=None)

    def _wait(self) -> Iterator[Move]:
        for _ in range(self._chance.choice((1, 1, 2, 10))):
            yield Move(None, _LONGEST_STEPS)

    def _scroll(self) -> Iterator[Move]:
        if not self._touch:
            yield self._move("wheel", pixels=self._chance.choice((-3000, -120, -1, 1, 120, 3000)))

    def _resize(self) -> Iterator[Move]:
        for _ in range(3):
            width, height = self._chance.choice(_SIZES)
            yield self._move("resize", width=width, height=height)
            # Nobody plays on in a frame that has all but closed.
            if min(width, height) > 200:
                return

    def _interrupt(self) -> Iterator[Move]:
        how = self._chance.choice(("pause", "pause", "blur", "language", "mute"))
        if how == "language":
            yield self._move(how, language=self._chance.choice(self._languages))
        elif how == "mute":
            yield self._move(how, muted=self._chance.random() < 0.5)
        else:
            self._held.clear()
            yield self._move(how)
        if how == "pause":
            if self._chance.random() < 0.3:
                yield from self._work_control()
            yield self._move("resume")
