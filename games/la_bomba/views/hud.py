"""Over a match: who you are, what to do now, and the one control that does it."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from playkit import Child, Element, h

from ..art import symbols
from .ballot import ballot, evidence_board
from .facts import Facts, Moment
from .pictures import icon, key_hint, portrait, portrait_sheet
from .prompts import prompt_for
from .values import Settings


class HudHandlers(NamedTuple):
    toggle_pause: Callable[[], None]
    begin: Callable[[], None]
    choose: Callable[[int | None], None]
    skip_to_end: Callable[[], None]


@lru_cache(1)
def hud(settings: Settings, handlers: HudHandlers, moment: Moment, paused: bool) -> Element:
    facts = moment.facts
    return h(
        "div.hud",
        portrait_sheet(),
        _identity(facts),
        _outlook(facts),
        h(
            "button#pause",
            icon(symbols.PAUSE),
            aria_label=facts.text("menu.pause"),
            on_click=handlers.toggle_pause,
        ),
        _prompt(moment),
        _control(settings, handlers, moment),
        key="hud",
        inert=paused,
    )


def _role(facts: Facts) -> str:
    return "saboteur" if facts.view["you"]["saboteur"] else "innocent"


def _identity(facts: Facts) -> Element:
    text, role = facts.text, _role(facts)
    return h(
        f"p.identity.{role}",
        portrait(facts.character(facts.you)),
        h("span", h("b", text(f"role.{role}")), text(f"goal.{role}")),
    )


def _outlook(facts: Facts) -> Element | None:
    """What is still to come: a vote, the last attempt, or the shocks' last chances."""
    view, text = facts.view, facts.text
    attempts, votes = view["outlook"]["attempts"], view["outlook"]["votes"]
    if not attempts or view["phase"] == "over":
        return None
    if votes:
        needed = facts.numbers.failures_per_vote
        failures = needed - view["failures_to_vote"]
        marks = (h("i.spent" if n < failures else "i", icon(symbols.CROSS)) for n in range(needed))
        label = text("failures.label", failures=failures, needed=needed)
        caption = text("failures.caption")
        return h("p.failures", h("span", marks, role="img", aria_label=label), caption)
    last = attempts == 1 and h("b", text("outlook.last_attempt"))
    if view["saboteurs_left"]:
        return h("p.failures", last, text("outlook.no_votes"))
    if not facts.shock_chance:
        return h("p.failures", last, text("outlook.no_shocks"))
    left = last or h("b", text("outlook.attempts", count=attempts))
    return h("p.failures", left, text("outlook.risk", percent=facts.shock_risk))


def _prompt(moment: Moment) -> Element:
    text = moment.facts.text
    headline, advice, mood = prompt_for(moment)
    if moment.shows_role:
        role = _role(moment.facts)
        headline, mood = text(f"briefing.you_are_{role}"), "bad" if role == "saboteur" else "live"
        against_two = role == "innocent" and moment.facts.numbers.saboteurs == 2
        advice = text("briefing.aim_against_two" if against_two else f"briefing.aim_{role}")
    # A new key for each headline plays its entrance again. The advice counts seconds, so only
    # the headline is read out.
    return h(
        f"div.prompt.{mood}",
        h("div", h("h1", headline, key=f"headline {headline}"), role="status"),
        h("p", advice),
    )


def _control(settings: Settings, handlers: HudHandlers, moment: Moment) -> Child:
    facts, text = moment.facts, settings.text
    if moment.shows_role:
        return _role_card(settings, handlers, moment)
    if facts.view["phase"] in ("rundown", "over"):
        return None
    if moment.shows_ballot:
        return ballot(settings, handlers.choose, moment)
    skip = moment.can_skip and h(
        "button#skip",
        text("control.skip"),
        key_hint(settings, "skip"),
        class_={"primary": not moment.can_hold, "control": not moment.shows_evidence},
        on_click=handlers.skip_to_end,
    )
    if moment.can_hold:
        return facts.view["outlook"]["attempts"] > 0 and _hold_button(settings, moment), skip
    walk = not facts.me["out"] and h(
        "p.hint",
        text(f"control.walk_{settings.way_of_playing}"),
        class_={"control": not moment.shows_evidence},
        key="hint",
    )
    return evidence_board(moment, skip or walk) if moment.shows_evidence else skip or walk


def _hold_button(settings: Settings, moment: Moment) -> Element:
    facts, text = moment.facts, settings.text
    phase, down, order = facts.view["phase"], moment.is_pressing, moment.order
    label = "let_go" if order == "let_go" else "hold"
    if order in ("await_shock", "get_ready"):
        how: str = order
    elif phase in ("failed", "verdict") and not down:
        how = "wait"
    else:
        how = f"{label}_{settings.way_of_playing}"
    return h(
        "button.control.hold#hold",
        icon(symbols.BOLT if order == "await_shock" else symbols.HAND),
        h("b", text(f"control.{label}")),
        h("small", text(f"control.{how}")),
        hold="hold",
        class_={
            "due": phase == "call" or moment.awaits_hand,
            "down": down,
            "ready": order == "get_ready",
            "cue": order == "let_go",
            "in-the-way": moment.is_button_in_the_way,
        },
    )


def _role_card(settings: Settings, handlers: HudHandlers, moment: Moment) -> Element:
    facts, text = moment.facts, settings.text
    view = facts.view
    free, partners = view["free"], view["you"]["partners"]
    if facts.you != free:
        place = "chained"
    elif moment.can_hold:
        place = "free_hand"
    else:
        place = "free_trusted" if facts.free_is_innocent else "free"

    def line(tag: str, seat: int, key: str) -> Element:
        words = text(f"briefing.{key}", name=facts.name(seat))
        return h(tag, portrait(facts.character(seat)), words)

    about_the_free = "free_is_innocent" if facts.free_is_innocent else "free_is_suspect"
    return h(
        "section.control.panel.role-card",
        line("p", facts.you, f"{place}_{_role(facts)}"),
        (line("p.partner", seat, "partner") for seat in partners),
        facts.you != free and not partners and line("p", free, about_the_free),
        moment.practice
        and h(
            "button.primary#begin",
            text("control.begin"),
            key_hint(settings, "confirm"),
            on_click=handlers.begin,
        ),
        key="role-card",
    )
