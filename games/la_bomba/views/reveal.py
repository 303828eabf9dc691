"""The reveal: who won, and the whole match as a timeline with a lane for each player."""

from typing import TYPE_CHECKING

from playkit import Child, Element, h

from ..art import symbols
from ..art.digits import clock_text
from ..company import Company
from ..numbers import SECOND
from ..seat_view import Attempt, Ballot, Cause, Reveal, Vote
from .pictures import icon, key_hint, portrait, portrait_sheet

if TYPE_CHECKING:
    from ..session import Session

_SIGNS = {"shock": symbols.BOLT, "sabotage": symbols.DAGGER, "slip": symbols.HAND}


def reveal_screen(session: "Session") -> Element:
    game, company, text = session.game, session.company, session.game.text
    view = session.playing.view
    reveal = view["reveal"]
    assert reveal
    exploded = reveal["ending"] == "exploded"
    outcome = "won" if view["you"]["saboteur"] == exploded else "lost"
    winners = (
        "innocents" if not exploded else "saboteurs" if len(reveal["saboteurs"]) > 1 else "saboteur"
    )
    return h(
        "div.reveal",
        portrait_sheet(),
        h(
            f"header.{outcome}",
            h("h1", text(f"reveal.{outcome}")),
            h("p", text(f"reveal.{winners}_win")),
        ),
        h(
            "section.panel.story",
            h(
                "div.timeline",
                _timeline(company, reveal),
                tabindex=0,
                role="region",
                aria_label=text("reveal.title"),
            ),
            h(
                "footer",
                h(
                    "button.primary#again",
                    text("reveal.again"),
                    key_hint(game, "confirm"),
                    on_click=game.play_again,
                ),
                h(
                    "button#leave",
                    text("reveal.leave"),
                    key_hint(game, "leave"),
                    on_click=game.leave_match,
                ),
            ),
        ),
        key="reveal",
    )


def _timeline(company: Company, reveal: Reveal) -> Element:
    view, text = company.playing.view, company.game.text
    rows = []
    for number, attempt in enumerate(view["attempts"]):
        rows.append(_attempt(company, reveal, attempt, reveal["causes"][number]))
        for vote, ballots in zip(view["votes"], reveal["ballots"], strict=True):
            if vote["after_attempts"] == number + 1:
                rows.append(_vote(company, vote, ballots))
    if reveal["ending"] == "exploded":
        why = text(f"story.{view['doom'] or 'no_time'}")
        rows.append(
            ("exploded", clock_text(0), [None] * len(company.seats), text("story.exploded"), why)
        )
    heads = (_lane_head(company, seat, seat in reveal["saboteurs"]) for seat in company.seats)
    return h(
        "table",
        h("thead", h("tr", h("th", text("reveal.clock")), heads, h("th", text("reveal.title")))),
        h(
            "tbody",
            (
                h(
                    f"tr.{kind}",
                    h("td.clock", clock),
                    (h("td.lane", mark) for mark in lanes),
                    h("td.event", h("b", event), " ", h("span", detail)),
                    style={"--order": order},
                )
                for order, (kind, clock, lanes, event, detail) in enumerate(rows)
            ),
        ),
    )


def _lane_head(company: Company, seat: int, guilty: bool) -> Element:
    role = "saboteur" if guilty else "innocent"
    label = f"{company.name(seat)}: {company.game.text(f'role.{role}')}"
    return h(
        f"th.lane.{role}", portrait(company.character(seat)), h("span.unseen", label), title=label
    )


_Row = tuple[str, str, list[Child], str, str]
"""Its kind, the countdown, a mark for each lane, what happened, and the truth behind it."""


def _attempt(company: Company, reveal: Reveal, attempt: Attempt, cause: Cause | None) -> _Row:
    text, named = company.game.text, attempt["released_by"]
    clock = clock_text(attempt["fuse"] / SECOND)
    lanes: list[Child] = [
        h("i.held") if seat in attempt["holders"] else seat in attempt["absent"] and h("i.absent")
        for seat in company.seats
    ]
    if attempt["result"] == "defused":
        return "defused", clock, lanes, text("story.defused"), company.names(attempt["holders"])
    if named is None:
        key = "too_few" if attempt["absent"] else "too_few_left"
        detail = text(f"{key}.advice", names=company.names(attempt["absent"]))
        return "too-few", clock, lanes, text("too_few.headline"), detail
    kind = "shock" if cause == "shock" else "sabotage" if named in reveal["saboteurs"] else "slip"
    lanes[named] = h("i.let-go", icon(_SIGNS[kind]))
    held = f"{attempt['held_for'] / SECOND:.2f}".replace(".", text("decimal_point"))
    return (
        kind,
        clock,
        lanes,
        company.about("story.released", named),
        text(f"story.{kind}", seconds=held),
    )


def _vote(company: Company, vote: Vote, ballots: list[Ballot]) -> _Row:
    text = company.game.text
    lanes: list[Child] = [None] * len(company.seats)
    for ballot in ballots:
        if (against := ballot["against"]) is not None:
            said = text("story.ballot", name=company.name(against))
            lanes[ballot["by"]] = (portrait(company.character(against)), h("span.unseen", said))
    if vote["out"] is None:
        return "vote", text("story.vote"), lanes, text("story.nobody_out"), text("story.undecided")
    verdict = "right" if vote["right"] else "wrong"
    event = company.about("story.caged", vote["out"])
    return f"vote.{verdict}", text("story.vote"), lanes, event, text(f"story.{verdict}")
