"""Which models are on show. None of this is known to the rules, so changing it disturbs nothing."""

from typing import Any, NamedTuple

from .rules.tuning import STEP

WORLDS = ("tripo", "original")
SLOTS = ("odysseus", "polyphemus", "ship", "olive", "cave", "cypress", "boulder")


class SlotStatus(NamedTuple):
    """The renderer's account of a slot of Tripo World."""

    source: str = "built-in"
    file: str = ""
    animated: bool = False
    summary: str = ""
    error: str = ""


class ModelChoice:
    def __init__(self) -> None:
        self.world = WORLDS[0]
        self.slots = dict.fromkeys(SLOTS, SlotStatus())
        self.loading: set[str] = set()
        self._dismissed: set[str] = set()  # The script repeats an error until the next import.
        self.reports = 0
        self.hero = 0
        self.hero_names: list[str] = []
        self.announcing = 0.0  # Seconds for which a new hero's name stays over his head.

    @property
    def hero_name(self) -> str:
        file = self.slots["odysseus"].file
        if file and self.hero == 0 and self.world == "tripo":
            return file
        return self.hero_names[self.hero] if self.hero_names else ""

    def step(self) -> None:
        self.announcing = max(0.0, self.announcing - STEP)

    def show(self, world: str) -> None:
        self.world = world

    def change_hero(self) -> None:
        self.hero = (self.hero + 1) % max(1, len(self.hero_names))
        self.announcing = 2.5

    def hear(self, report: dict[str, Any]) -> None:
        self.reports += 1
        self.hero_names = report["heroes"]
        for status in report["slots"]:
            slot = status["slot"]
            self.slots[slot] = SlotStatus(*(status[key] for key in SlotStatus._fields))
            if slot in self._dismissed:
                self.dismiss_error(slot)

    def dismiss_error(self, slot: str) -> None:
        self._dismissed.add(slot)
        self.slots[slot] = self.slots[slot]._replace(error="")

    def start_import(self, slot: str) -> None:
        self.loading.add(slot)
        self.slots[slot] = self.slots[slot]._replace(error="")
        self._dismissed.discard(slot)

    def finish_import(self, slot: str) -> None:
        self.loading.discard(slot)
        if self.slots[slot].error:
            return
        self.world = "tripo"  # Imports appear only there, and a hero's in the first hero's place.
        if slot == "odysseus":
            self.hero = 0
