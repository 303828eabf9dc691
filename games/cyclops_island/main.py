"""Joins the rules to the controls, the interface, the sound and the Three.js script."""

from typing import Any

from playkit import Element, Game
from playkit.stored import Stored

from .camera import Camera
from .controls import ACTIONS, Controls
from .layout import Layout, layout_for
from .model_choice import ModelChoice
from .quality import Quality
from .rules.encounter import Encounter
from .rules.navigation import navigator
from .shots import portrait_of, shot_of
from .snapshot import chart, describe_camera, describe_encounter
from .sounds import Soundtrack
from .views import dialogs
from .views.screen import halted_screen, screen
from .views.values import Handlers


class CyclopsIsland(Game):
    actions = ACTIONS

    def start(self) -> None:
        self.encounter = Encounter()
        self.models = ModelChoice()
        self.quality = Quality()
        self.menu: str | None = None  # "pause" or "models". Either freezes the encounter.
        self._behind_models: str | None = None  # The menu that closing "models" returns to.
        self._admiring = False  # The hero was changed from a card, so the camera goes to him.
        self.camera = Camera(complex(self.width, self.height), self.layout.clear)
        self.graphics = "working"  # Or "lost", or "missing".
        self.best_time = Stored(self, "best_time", 0.0, merge=_quicker)
        self._controls = Controls(self, self.camera)
        self._soundtrack = Soundtrack(self, self.camera)
        self._handlers = Handlers(
            open_menu=self.open_menu,
            close_menu=self.close_menu,
            restart=self.restart,
            back=self.host.back,
            toggle_sound=self.toggle_sound,
            follow=self.camera.follow,
            show_island=self.camera.show_island,
            show_world=self.models.show,
            change_hero=self.change_hero,
            dismiss_error=self.models.dismiss_error,
            choose_quality=self.quality.choose,
        )

    @property
    def layout(self) -> Layout:
        summary = self.encounter.summary_due and not self.menu
        return layout_for(complex(self.width, self.height), self.encounter.started, summary)

    def update(self) -> None:
        if self.input.pressed("confirm") and self.encounter.summary_due and not self.menu:
            self.restart()
        elif self.input.pressed("pause") and self.menu:
            self.close_menu()
        elif self.input.pressed("pause"):
            self.open_menu("pause")
        encounter = self.encounter
        encounter.paused = self.menu is not None or self.graphics != "working"
        was_started = encounter.started
        events = encounter.step(self._controls.read(encounter))
        if encounter.started and not was_started:
            self.camera.follow()
        if any(event.kind == "escaped" for event in events):
            self.best_time.offer(encounter.summary.seconds)
        for body in (encounter.hero, encounter.giant):
            navigator(body.radius).survey()
        self.models.step()
        self._aim_camera()
        self._soundtrack.step(encounter, events)
        if encounter.started and not (encounter.paused or encounter.over):
            self.host.play_started()
        else:
            self.host.play_stopped()

    def view(self) -> Element:
        text, handlers = self.text, self._handlers
        if self.graphics != "working":
            card = dialogs.graphics_trouble(text, handlers, self.graphics, self.host.can("back"))
            return halted_screen(text, card)
        touch = self.input.device == "touch"
        return screen(
            text,
            handlers,
            self.encounter,
            self.camera,
            self.models,
            self.layout,
            dialog=self._dialog(touch),
            touch=touch,
            muted=self.muted,
        )

    def _dialog(self, touch: bool) -> Element | None:
        text, handlers, models = self.text, self._handlers, self.models
        if self.menu == "pause":
            quality, can_go_back = self.quality.status, self.host.can("back")
            return dialogs.pause(text, handlers, quality, models.hero_name, touch, can_go_back)
        if self.menu == "models":
            statuses, loading = tuple(models.slots.items()), frozenset(models.loading)
            return dialogs.model_slots(text, handlers, statuses, loading, models.hero_name)
        if self.encounter.summary_due:
            result, best = self.encounter.result, self.best_time.value
            return dialogs.ending(text, handlers, result, best, self.host.can("back"))
        return None

    def script_state(self) -> dict[str, Any]:
        lag = self.between(1, 0)
        return {
            "chart": chart(),
            "world": self.models.world,
            "hero": self.models.hero,
            "quality": self.quality.level,
            "graphics": self.graphics,
            "modelReports": self.models.reports,
            "camera": describe_camera(self.camera, self.encounter, lag),
            **describe_encounter(self.encounter, lag),
        }

    def snapshot(self) -> dict[str, Any]:
        encounter = self.encounter
        return {
            **describe_encounter(encounter),
            "camera": describe_camera(self.camera, encounter),
            "world": self.models.world,
            "quality": self.quality.level,
            "phase": encounter.phase.value,
            "hearts": encounter.hero.hearts,
            "stamina": encounter.hero.stamina,
            "menu": self.menu,
        }

    def on_script(self, name: str, value: Any) -> None:
        if name == "frame":
            self.quality.report(value["milliseconds"], value["calls"])
        elif name == "no-gpu":
            self.quality.drop_to_lowest()
        elif name == "models":
            self.models.hear(value)
        elif name == "importing":
            self.models.start_import(value)
        elif name == "imported":
            self.models.finish_import(value)
        elif name == "graphics":
            self.graphics = value
            self.on_pause()  # The picture must not come back in the middle of a blow.

    def on_pause(self) -> None:
        if self.encounter.started and not self.encounter.over:
            self.menu, self._behind_models = self.menu or "pause", "pause"

    def on_focus_lost(self) -> None:
        self.on_pause()

    def open_menu(self, menu: str) -> None:
        if menu != self.menu:
            self.menu, self._behind_models, self._admiring = menu, self.menu, False

    def close_menu(self) -> None:
        self.menu = self._behind_models if self.menu == "models" else None
        self._admiring = False

    def change_hero(self) -> None:
        self.models.change_hero()
        self._admiring = self.menu is not None

    def restart(self) -> None:
        self.host.ad_break(self._set_out)

    def _set_out(self) -> None:
        self.encounter = Encounter()
        self.menu, self._admiring = None, False
        self.camera.show_island()

    def toggle_sound(self) -> None:
        self.muted = not self.muted

    def _aim_camera(self) -> None:
        camera, encounter, layout = self.camera, self.encounter, self.layout
        # Pausing alone leaves the picture where it is.
        aside = self._admiring or self.menu == "models" or encounter.summary_due
        camera.screen = complex(self.width, self.height)
        camera.clear = layout.beside_card if aside else layout.clear
        camera.step(portrait_of(encounter) if self._admiring else shot_of(encounter))


def _quicker(*times: float) -> float:
    """Zero stands for no escape yet."""
    return min((time for time in times if time > 0), default=0)
