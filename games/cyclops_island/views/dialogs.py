"""The cards that stop play: pause, the two endings, the model slots and graphics trouble."""

from functools import partial
from typing import TYPE_CHECKING

from playkit import Child, Element, Game, h

from ..quality import CHOICES
from ..rules.crew import CREW_SIZE
from ..rules.encounter import Phase
from ..rules.tuning import TUNING
from ..wardrobe import SlotStatus
from .frame import KEY_HINTS, TOUCH_HINTS, change_hero, key_hint, model_links
from .parts import icon_button, segmented

if TYPE_CHECKING:
    from ..main import CyclopsIsland

_CAMERA_HINTS = ("turn", "follow", "drag", "orbit", "wheel")


def _card(game: Game, name: str, *children: Child) -> Element:
    return h(
        f"section#{name}.card.parchment",
        h("p.eyebrow", game.text(f"{name}.eyebrow")),
        h("h2", game.text(f"{name}.title")),
        children,
        role="dialog",
        aria_label=game.text(f"{name}.title"),
    )


def _leave(game: Game) -> Child:
    label = game.text("button.back")
    return game.host.can("back") and h("button.plain", label, on_click=game.host.back)


def pause(game: "CyclopsIsland") -> Element:
    quality = game.quality
    hints = (*TOUCH_HINTS, "twist") if game.input.device == "touch" else KEY_HINTS + _CAMERA_HINTS
    levels = [(choice, game.text(f"quality.{choice}")) for choice in CHOICES]
    timing = game.text(f"quality.{quality.level}")
    if quality.frame_time is not None:
        timing += game.text("quality.timing", time=quality.frame_time, calls=quality.draw_calls)
    resume = partial(game.open_menu, None)
    return _card(
        game,
        "pause",
        h("ul.keys", (key_hint(game, name) for name in hints)),
        h("p.setting", h("b", game.text("quality.label")), h("span", timing)),
        segmented(levels, quality.choice, quality.choose, game.text("quality.label")),
        h(
            "div.choices",
            h("button.primary", game.text("pause.resume"), on_click=resume, autofocus=True),
            h("button.plain", game.text("pause.restart"), on_click=game.restart),
            _leave(game),
        ),
        model_links(game),
        h("p.note", game.text("credits")),
    )


def ending(game: "CyclopsIsland") -> Element:
    encounter = game.encounter
    summary, name = encounter.summary, encounter.phase.value
    figures: dict[str, Child] = {
        "time": game.text("summary.seconds", seconds=summary.seconds),
        "hearts": f"{encounter.hero.hearts}/{TUNING.hearts}",
        "crew": f"{encounter.crew_aboard}/{CREW_SIZE}",
        "dodges": summary.dodges,
        "strikes": summary.strikes,
        "shockwaves": summary.shockwaves,
    }
    if encounter.phase is Phase.ESCAPED:
        stealth = "summary.woke_early" if summary.woke_early else "summary.unheard"
        note = f"{game.text(stealth)} {game.text('summary.best', seconds=game.best_time)}"
    else:
        note = game.text("defeated.ring_tip" if summary.dodges > 1 else "defeated.dodge_tip")
    rows = (
        h("div", h("dt", game.text(f"summary.{key}")), h("dd", value))
        for key, value in figures.items()
    )
    # It does not take the focus: a player still hammering Dodge would dismiss it unread.
    again = h("button.primary", game.text(f"{name}.again"), on_click=game.restart)
    return _card(
        game,
        name,
        h("p.verse", game.text(f"{name}.verse")),
        h("dl.figures", rows),
        h("p.note", note),
        h("div.choices", again, _leave(game)),
    )


def _slot(game: Game, slot: str, status: SlotStatus, loading: bool) -> Element:
    name = game.text(f"slot.{slot}")
    source = game.text("models.loading" if loading else f"models.{status.source}")
    motion = status.animated and h("span.badge", game.text("models.animated"))
    picker = h(
        "input",
        type="file",
        accept=".glb,model/gltf-binary",
        data_slot=slot,
        aria_label=game.text("models.import_for", name=name),
    )
    restore = h("button.link", game.text("models.restore"), data_restore=slot)
    return h(
        f"li#slot-{slot}",
        h("h3", name, h("span.badge", source, class_=status.source), motion),
        h("p.detail", ": ".join(filter(None, (status.file, status.summary)))),
        status.error and h("p.error", status.error, role="alert"),
        h(
            "div.slot-actions",
            h("label.plain", game.text("models.import"), picker),
            status.source == "imported" and restore,
        ),
    )


def models(game: "CyclopsIsland") -> Element:
    wardrobe = game.wardrobe
    slots = (
        _slot(game, slot, status, slot in wardrobe.loading)
        for slot, status in wardrobe.slots.items()
    )
    close = partial(game.open_menu, None)
    return _card(
        game,
        "models",
        icon_button("close", game.text("button.close"), on_click=close, autofocus=True),
        h("p.note", game.text("models.about"), " ", game.text("models.provenance")),
        h("p.setting", change_hero(game), h("span", wardrobe.hero_name)),
        h("ol.slots", slots),
    )


def graphics_trouble(game: "CyclopsIsland") -> Element:
    advice = h("p.verse", game.text(f"{game.graphics}.advice"))
    return _card(game, game.graphics, advice, h("div.choices", _leave(game)))
