"""The cards that stop play: pause, the two endings, the model slots and graphics trouble."""

from functools import lru_cache, partial

from playkit import Child, Element, h

from ..model_choice import SlotStatus
from ..quality import CHOICES, QualityStatus
from ..rules.crew import CREW_SIZE
from ..rules.encounter import Phase, Result
from ..rules.tuning import TUNING
from .frame import KEY_HINTS, TOUCH_HINTS, change_hero, key_hint, model_links
from .parts import icon_button, segmented
from .values import Handlers, Text

_CAMERA_HINTS = ("turn", "follow", "drag", "orbit", "wheel")


def _card(text: Text, name: str, *children: Child, takes_pad: bool = True) -> Element:
    return h(
        f"section#{name}.card.parchment",
        h("p.eyebrow", text(f"{name}.eyebrow")),
        h("h2", text(f"{name}.title")),
        children,
        role="dialog",
        aria_label=text(f"{name}.title"),
        data_gamepad="take" if takes_pad else None,
    )


def _leave(text: Text, handlers: Handlers) -> Element:
    return h("button.plain", text("button.back"), on_click=handlers.back)


@lru_cache(1)
def pause(
    text: Text,
    handlers: Handlers,
    quality: QualityStatus,
    hero_name: str,
    touch: bool,
    can_go_back: bool,
) -> Element:
    hints = (*TOUCH_HINTS, "twist") if touch else KEY_HINTS + _CAMERA_HINTS
    levels = [(choice, text(f"quality.{choice}")) for choice in CHOICES]
    timing = text(f"quality.{quality.level}")
    if quality.frame_time is not None:
        timing += text("quality.timing", time=quality.frame_time, calls=quality.draw_calls)
    resume = h("button.primary", text("pause.resume"), on_click=handlers.close_menu, autofocus=True)
    return _card(
        text,
        "pause",
        h(
            "div.choices",
            resume,
            h("button.plain", text("pause.restart"), on_click=handlers.restart),
            can_go_back and _leave(text, handlers),
        ),
        # A low screen has no room for advice during play.
        h("p.rules", text("pause.rules", cost=TUNING.dodge_cost)),
        model_links(text, handlers, hero_name),
        h("p.setting", h("b", text("quality.label")), h("span", timing)),
        segmented(levels, quality.choice, handlers.choose_quality, text("quality.label")),
        h("ul.keys", (key_hint(text, name) for name in hints)),
        h("p.note", text("credits")),
    )


@lru_cache(1)
def ending(
    text: Text, handlers: Handlers, result: Result, best_time: float, can_go_back: bool
) -> Element:
    name = result.phase.value
    figures: dict[str, Child] = {
        "time": text("summary.seconds", seconds=result.seconds),
        "hearts": f"{result.hearts}/{TUNING.hearts}",
        "crew": f"{result.crew_aboard}/{CREW_SIZE}",
        "dodges": result.dodges,
        "strikes": result.strikes,
        "shockwaves": result.shockwaves,
    }
    if result.phase is Phase.ESCAPED:
        stealth = "summary.woke_early" if result.woke_early else "summary.unheard"
        note = f"{text(stealth)} {text('summary.best', seconds=best_time)}"
    else:
        note = text("defeated.ring_tip" if result.dodges > 1 else "defeated.dodge_tip")
    rows = (
        h("div", h("dt", text(f"summary.{key}")), h("dd", value)) for key, value in figures.items()
    )
    # It takes neither the focus nor the pad: a player still hammering Dodge would dismiss it.
    again = h("button.primary", text(f"{name}.again"), on_click=handlers.restart)
    return _card(
        text,
        name,
        h("p.verse", text(f"{name}.verse")),
        h("dl.figures", rows),
        h("p.note", note),
        h("div.choices", again, can_go_back and _leave(text, handlers)),
        takes_pad=False,
    )


def _slot(text: Text, slot: str, status: SlotStatus, loading: bool) -> Element:
    name = text(f"slot.{slot}")
    source = text("models.loading" if loading else f"models.{status.source}")
    motion = status.animated and h("span.badge", text("models.animated"))
    refused = status.error and h("span.badge.refused", text("models.refused"))
    # With an `accept` for a type that it does not know, iOS greys out every file.
    picker = h(
        "input",
        type="file",
        data_slot=slot,
        aria_label=text("models.import_for", name=name),
    )
    restore = h("button.link", text("models.restore"), data_restore=slot)
    return h(
        f"li#slot-{slot}",
        h("h3", name, h("span.badge", source, class_=status.source), motion, refused),
        h("p.detail", ": ".join(filter(None, (status.file, status.summary)))),
        h(
            "div.slot-actions",
            h("label.plain", text("models.import"), picker),
            status.source == "imported" and restore,
        ),
    )


def _error(text: Text, handlers: Handlers, slot: str, error: str) -> Element:
    dismiss = partial(handlers.dismiss_error, slot)
    return h(
        "div.error",
        h("p", h("b", text(f"slot.{slot}"), ": "), error, role="alert"),
        icon_button("close", text("models.dismiss", name=text(f"slot.{slot}")), on_click=dismiss),
        key=f"error-{slot}",
    )


@lru_cache(1)
def model_slots(
    text: Text,
    handlers: Handlers,
    statuses: tuple[tuple[str, SlotStatus], ...],
    loading: frozenset[str],
    hero_name: str,
) -> Element:
    slots = (_slot(text, slot, status, slot in loading) for slot, status in statuses)
    errors = [_error(text, handlers, slot, each.error) for slot, each in statuses if each.error]
    return _card(
        text,
        "models",
        icon_button("close", text("button.close"), on_click=handlers.close_menu, autofocus=True),
        h(
            "div.scroller",
            h("p.note", text("models.about"), " ", text("models.provenance")),
            h("div.links", change_hero(text, handlers, hero_name)),
            h("ol.slots", slots),
        ),
        # Outside the list, so that an error shows however far that is scrolled.
        h("div.errors", errors),
    )


@lru_cache(1)
def graphics_trouble(text: Text, handlers: Handlers, trouble: str, can_go_back: bool) -> Element:
    advice = h("p.verse", text(f"{trouble}.advice"))
    return _card(text, trouble, advice, h("div.choices", can_go_back and _leave(text, handlers)))
