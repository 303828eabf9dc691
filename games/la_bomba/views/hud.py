"""Over a match: who you are, what to do now, and the one control that does it."""

from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from playkit import Element, h

from ..art import symbols
from ..company import Company
from ..prompts import prompt_for
from .pictures import icon, key_hint, portrait, portrait_sheet, way_of_playing

if TYPE_CHECKING:
    from ..session import Session


def hud(session: "Session") -> Element:
    game, company = session.game, session.company
    return h(
        "div.hud",
        portrait_sheet(),
        _identity(company),
        _failures(company),
        h(
            "button#pause",
            icon(symbols.PAUSE),
            aria_label=game.text("menu.pause"),
            on_click=game.toggle_pause,
        ),
        _prompt(session),
        _control(session),
        key="hud",
        inert=game.paused,
    )


def _role(company: Company) -> str:
    return "saboteur" if company.playing.view["you"]["saboteur"] else "innocent"


def _identity(company: Company) -> Element:
    text, role = company.game.text, _role(company)
    return h(
        f"p.identity.{role}",
        portrait(company.character(company.you)),
        h("span", h("b", text(f"role.{role}")), text(f"goal.{role}")),
    )


def _failures(company: Company) -> Element:
    """How near the next vote is."""
    view, text = company.playing.view, company.game.text
    needed = company.numbers.failures_per_vote
    failures = needed - view["failures_to_vote"]
    if not failures and view["phase"] in ("failed", "accuse", "vote", "verdict"):
        failures = needed
    marks = (h("i.spent" if n < failures else "i", icon(symbols.CROSS)) for n in range(needed))
    label = text("failures.label", failures=failures, needed=needed)
    return h(
        "p.failures",
        h("span", marks, role="img", aria_label=label),
        text("failures.caption"),
        hidden=not view["saboteurs_left"] or view["phase"] == "over",
    )


def _prompt(session: "Session") -> Element:
    text = session.game.text
    headline, advice, mood = prompt_for(session.company)
    if session.shows_role:
        role = _role(session.company)
        headline, mood = text(f"briefing.you_are_{role}"), "bad" if role == "saboteur" else "live"
        advice = text(f"briefing.aim_{role}")
    # A new key for each headline plays its entrance again. The advice counts seconds, so only
    # the headline is read out.
    return h(
        f"div.prompt.{mood}",
        h("div", h("h1", headline, key=f"headline {headline}"), role="status"),
        h("p", advice),
    )


def _control(session: "Session") -> Element | None:
    game, playing, text = session.game, session.playing, session.game.text
    if session.shows_role:
        return _role_card(session)
    if playing.view["phase"] in ("rundown", "over"):
        return None
    if session.shows_ballot:
        return _ballot(session)
    if playing.can_hold:
        return _hold_button(session)
    if not playing.me["out"]:
        return h("p.control.hint", text(f"control.walk_{way_of_playing(game)}"), key="hint")
    if session.can_skip:
        hint = key_hint(game, "confirm")
        return h(
            "button.control.primary#skip", text("control.skip"), hint, on_click=session.skip_to_end
        )
    return None


def _hold_button(session: "Session") -> Element:
    controls, text = session.game.input, session.game.text
    phase, down = session.playing.view["phase"], controls.held("hold")
    label, how = "let_go" if session.company.should_betray else "hold", way_of_playing(session.game)
    waiting = phase in ("failed", "verdict") and not down
    return h(
        "button.control.hold#hold",
        icon(symbols.HAND),
        h("b", text(f"control.{label}")),
        h("small", text("control.wait" if waiting else f"control.{label}_{how}")),
        hold="hold",
        class_={
            "due": phase == "call",
            "down": down,
            "cue": label == "let_go",
            "in-the-way": session.is_button_in_the_way,
        },
    )


def _role_card(session: "Session") -> Element:
    company, text = session.company, session.game.text
    view = company.playing.view
    if company.you != view["free"]:
        place = "chained"
    else:
        place = "free_hand" if company.playing.can_hold else "free"
    return h(
        "section.control.panel.role-card",
        h(
            "p",
            portrait(company.character(company.you)),
            text(f"briefing.{place}_{_role(company)}"),
        ),
        (
            h(
                "p.partner",
                portrait(company.character(seat)),
                text("briefing.partner", name=company.name(seat)),
            )
            for seat in view["you"]["partners"]
        ),
        session.practice
        and h(
            "button.primary#begin",
            text("control.begin"),
            key_hint(session.game, "confirm"),
            on_click=session.begin,
        ),
        key="role-card",
    )


def _ballot(session: "Session") -> Element:
    company, playing, text = session.company, session.playing, session.game.text
    phase, ballot = playing.view["phase"], playing.view["you"]["ballot"]

    def choice(digit: int, seat: int | None, *content: Element | str) -> Element:
        if phase == "vote":
            chosen = ballot is not None and ballot["against"] == seat
        else:
            chosen = seat is None and playing.me["decided"]
        return h(
            f"button#choice-{digit}",
            content,
            key_hint(session.game, f"choice_{digit}"),
            aria_pressed=chosen,
            on_click=partial(session.choose, seat),
        )

    suspects = (
        choice(
            digit,
            seat,
            portrait(company.character(seat)),
            h("b", h("small", text(f"ballot.{phase}")), " ", h("bdi", company.name(seat))),
            _evidence(company, seat),
        )
        for digit, seat in enumerate(company.choices, 1)
    )
    return h(
        "section.control.panel.ballot",
        h(
            "header",
            h("h2", text(f"ballot.{phase}_title")),
            h("time", f"{ceil(playing.phase_seconds_left)} s"),
        ),
        h("div.suspects", suspects),
        choice(0, None, text(f"ballot.{phase}_nobody")),
        key="ballot",
    )


def _evidence(company: Company, seat: int) -> Element:
    text, view = company.game.text, company.playing.view
    if seat in view["you"]["partners"]:
        return h("span.evidence.partner", text("note.partner"))
    counts = {"released": company.releases(seat), "absent": company.absences(seat)}
    if facts := [text(f"evidence.{fact}", count=n) for fact, n in counts.items() if n]:
        return h("span.evidence.damning", " · ".join(facts))
    return h(
        "span.evidence",
        text("evidence.clean" if view["players"][seat]["switch"] else "evidence.free"),
    )
