"""Models of people, who see the giant late and play with keys or with one thumb."""

import cmath
import math
from collections import deque

from games.cyclops_island.rules.island import BEFORE_SUPPLIES, DOCK
from games.cyclops_island.rules.navigation import navigator
from games.cyclops_island.rules.tuning import STEP, TUNING
from games.cyclops_island.signpost import signpost_for

SCREENS = [
    *((390, 844), (390, 796), (375, 620), (320, 568), (768, 1024)),
    *((844, 390), (667, 375), (667, 331), (640, 400), (568, 260)),
    *((1000, 560), (1280, 720), (1366, 640)),
]
KEYS = {"KeyD": 1, "KeyS": 1j, "KeyA": -1, "KeyW": -1j}
TAP_STEPS = 12  # Five presses a second at most.


class Person:
    """Dodges when he sees a circle round him or a ring coming, and otherwise makes for the goal."""

    def __init__(self, player, reaction=0.3):
        self.player = player
        self._seen = deque([(None, None)], maxlen=round(reaction / STEP) + 1)
        self._rest = 0

    def play(self, watch=lambda: None):
        def ended():
            watch()
            self.act()
            return self.player.game.encounter.summary_due

        self.player.until(ended, seconds=90)
        return self.player.game.encounter

    def act(self):
        now = self.player.game.encounter
        hero, giant, ring = now.hero, now.giant, now.shockwave
        strike = giant.strike if giant.state == "windup" else None
        self._seen.append((strike, ring and (ring.centre, ring.radius)))
        strike, ring = self._seen[0]
        self._rest -= 1
        if self._rest > 0 or now.over:
            return
        if ring and abs(hero.at - ring[0]) > ring[1] and now.shockwave:
            self._press(self.dodge, ring[0] - hero.at)
        elif strike and strike.covers(hero.at):
            self._press(self.dodge, DOCK - hero.at if abs(DOCK - hero.at) > 0.6 else 1)
        elif strike:
            self.stand()
        elif now.can_collect:
            self._press(self.collect)
        else:
            self.go(DOCK if now.has_supplies else BEFORE_SUPPLIES)

    def _press(self, action, *arguments):
        action(*arguments)
        self._rest = TAP_STEPS


class Typist(Person):
    """Has eight directions, and picks the way of each dodge himself."""

    _held = frozenset()

    def go(self, goal):
        now = self.player.game.encounter
        if now.boarding and abs(now.hero.at - DOCK) < 2:
            self.stand()
            return
        way = navigator(TUNING.hero_radius).route(now.hero.at, goal)[0] - now.hero.at
        self._hold(self._keys_for(way) | ({"ShiftLeft"} if now.has_supplies else set()))
        self._rest = TAP_STEPS // 2

    def stand(self):
        self._hold(set())

    def dodge(self, way):
        self._hold(self._keys_for(way))
        self._tap("Space")

    def collect(self):
        self._tap("KeyE")

    def _keys_for(self, way):
        on_screen = way / self.player.game.camera.map_direction(1)
        return {k for k, to in KEYS.items() if abs(cmath.phase(on_screen / to)) < math.tau * 3 / 16}

    def _hold(self, keys):
        for key in sorted(keys ^ self._held):
            self.player.key(key, key in keys)
        self._held = frozenset(keys)

    def _tap(self, key):
        self.player.key(key)
        self.player.key(key, False)


class Tapper(Person):
    """Taps the signpost while there is one, then the ground, and the two buttons."""

    def go(self, goal):
        game = self.player.game
        hero = game.encounter.hero
        if game.encounter.boarding or (hero.route and abs(hero.route[-1] - goal) < 1):
            return
        post = signpost_for(game.encounter, game.camera)
        pixel = post.pixel if post else game.camera.project(goal)
        assert game.camera.clear.holds(pixel)
        self.player.pointer_down(round(pixel.real), round(pixel.imag))
        self.player.pointer_up(round(pixel.real), round(pixel.imag))
        self._rest = TAP_STEPS // 2

    def stand(self):
        pass

    def dodge(self, way):
        self._button("dodge")

    def collect(self):
        self._button("collect")

    def _button(self, action):
        self.player.hold(action)
        self.player.release(action)
