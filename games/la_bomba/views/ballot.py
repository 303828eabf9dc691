"""The suspects and what is known against each: to vote on, or only to read."""

from collections.abc import Callable
from functools import partial

from playkit import Child, Element, h

from .facts import Facts, Moment
from .pictures import key_hint, portrait
from .values import Settings


def ballot(settings: Settings, choose: Callable[[int | None], None], moment: Moment) -> Element:
    facts, text = moment.facts, settings.text
    phase, cast = facts.view["phase"], facts.view["you"]["ballot"]

    def choice(digit: int, seat: int | None, content: Child) -> Element:
        if phase == "vote":
            chosen = cast is not None and cast["against"] == seat
        else:
            chosen = seat is None and facts.me["decided"]
        return h(
            f"button#choice-{digit}",
            content,
            key_hint(settings, f"choice_{digit}"),
            aria_pressed=chosen,
            on_click=partial(choose, seat),
        )

    suspects = (
        choice(digit, seat, _suspect(facts, seat, text(f"ballot.{phase}")))
        for digit, seat in enumerate(facts.choices, 1)
    )
    return h(
        "section.control.panel.ballot",
        _header(moment, _who_breaks_ties(facts) or text(f"ballot.{phase}_title")),
        h("div.suspects", suspects),
        choice(0, None, text(f"ballot.{phase}_nobody")),
        key="ballot",
    )


def evidence_board(moment: Moment, footer: Child) -> Element:
    """For the free player and the caged, who have no switch to look after."""
    facts = moment.facts
    view = facts.view
    named = view["attempts"][-1]["released_by"] if view["phase"] == "failed" else None
    suspects = (
        h("div", _suspect(facts, seat, None), class_={"named": seat == named})
        for seat in facts.choices
    )
    can_vote = view["outlook"]["votes"] and not facts.me["out"]
    return h(
        "section.control.panel.ballot.board",
        _header(moment, facts.text("ballot.ties_you" if can_vote else "ballot.board_title")),
        h("div.suspects", suspects),
        footer,
        key="board",
    )


def _header(moment: Moment, title: str) -> Element:
    deliberating = moment.facts.view["phase"] in ("accuse", "vote")
    return h("header", h("h2", title), deliberating and h("time", f"{moment.seconds_left} s"))


def _who_breaks_ties(facts: Facts) -> str | None:
    free = facts.view["free"]
    if facts.view["players"][free]["out"]:
        return None
    if facts.free_is_innocent and free != facts.you:
        return facts.text("ballot.ties_innocent", name=facts.name(free))
    return facts.about("ballot.ties", free)


def _suspect(facts: Facts, seat: int, verb: str | None) -> Child:
    name = h("b", verb and (h("small", verb), " "), h("bdi", facts.name(seat)))
    return portrait(facts.character(seat)), name, _evidence(facts, seat)


def _evidence(facts: Facts, seat: int) -> Element:
    text, view = facts.text, facts.view
    if seat in view["you"]["partners"]:
        return h("span.evidence.partner", text("note.partner"))
    counts = facts.evidence(seat)._asdict()
    if marks := [text(f"evidence.{fact}", count=n) for fact, n in counts.items() if n]:
        return h("span.evidence.damning", " · ".join(marks))
    return h(
        "span.evidence",
        text("evidence.clean" if view["players"][seat]["switch"] else "evidence.free"),
    )
