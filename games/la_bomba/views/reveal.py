"""The reveal: who won, and the whole match as a timeline with a lane for each player."""

from functools import lru_cache

from playkit import Child, Element, h

from ..art import symbols
from ..art.digits import clock_text
from ..numbers import SECOND
from ..rules.seat_view import Reveal
from ..rules.voting import was_tied
from .facts import Facts
from .pictures import icon, key_hint, portrait, portrait_sheet
from .values import MenuHandlers, Settings

_SIGNS = {"shock": symbols.BOLT, "sabotage": symbols.DAGGER, "slip": symbols.HAND}


@lru_cache(1)
def reveal_screen(
    settings: Settings, handlers: MenuHandlers, facts: Facts, online: bool, closes_in: int | None
) -> Element:
    """`closes_in` counts the seconds left to read it, once the room has begun another match."""
    view, text = facts.view, facts.text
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
                _timeline(facts, reveal),
                tabindex=0,
                role="region",
                aria_label=text("reveal.title"),
            ),
            h(
                "footer",
                online and _rematch_notice(facts, closes_in),
                h(
                    "button.primary#again",
                    text("reveal.again" if closes_in is None else "reveal.see_role"),
                    key_hint(settings, "confirm"),
                    on_click=handlers.play_again,
                ),
                h(
                    "button#leave",
                    text("reveal.leave"),
                    key_hint(settings, "leave"),
                    on_click=handlers.leave_match,
                ),
            ),
        ),
        key="reveal",
    )


def _rematch_notice(facts: Facts, closes_in: int | None) -> Element:
    if closes_in is None:
        return h("p.rematch", facts.text("reveal.may_start"), role="status")
    return h("p.rematch.starting", facts.text("reveal.starting", seconds=closes_in), role="status")


def _timeline(facts: Facts, reveal: Reveal) -> Element:
    view, text = facts.view, facts.text
    rows = []
    for number in range(len(view["attempts"])):
        rows.append(_attempt(facts, reveal, number))
        for turn, vote in enumerate(view["votes"]):
            if vote["after_attempts"] == number + 1:
                rows.append(_vote(facts, reveal, turn))
    if reveal["ending"] == "exploded":
        why = text(f"story.{view['doom'] or 'no_time'}")
        rows.append(
            ("exploded", clock_text(0), [None] * len(facts.seats), text("story.exploded"), why)
        )
    heads = (_lane_head(facts, seat, seat in reveal["saboteurs"]) for seat in facts.seats)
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


def _lane_head(facts: Facts, seat: int, guilty: bool) -> Element:
    role = "saboteur" if guilty else "innocent"
    label = f"{facts.name(seat)}: {facts.text(f'role.{role}')}"
    return h(
        f"th.lane.{role}", portrait(facts.character(seat)), h("span.unseen", label), title=label
    )


_Row = tuple[str, str, list[Child], str, str]
"""Its kind, the countdown, a mark for each lane, what happened, and the truth behind it."""


def _doer(facts: Facts, seat: int, bots: list[int]) -> str:
    """The player's name, or their bot's if one was standing in."""
    stood_in = seat in bots and facts.is_person(seat)
    return facts.about("story.stand_in", seat) if stood_in else facts.name(seat)


def _attempt(facts: Facts, reveal: Reveal, number: int) -> _Row:
    attempt, cause = facts.view["attempts"][number], reveal["causes"][number]
    text, named, bots = facts.text, attempt["released_by"], reveal["bots_in_attempts"][number]

    def doers(seats: list[int]) -> str:
        return ", ".join(_doer(facts, seat, bots) for seat in seats)

    clock = clock_text(attempt["fuse"] / SECOND)
    lanes: list[Child] = [
        h("i.held") if seat in attempt["holders"] else seat in attempt["absent"] and h("i.absent")
        for seat in facts.seats
    ]
    if attempt["result"] == "defused":
        return "defused", clock, lanes, text("story.defused"), doers(attempt["holders"])
    if named is None:
        detail = text("too_few.advice", names=doers(attempt["absent"]))
        return "too-few", clock, lanes, text("too_few.headline"), detail
    kind = "shock" if cause == "shock" else "sabotage" if named in reveal["saboteurs"] else "slip"
    lanes[named] = h("i.let-go", icon(_SIGNS[kind]))
    held = f"{attempt['held_for'] / SECOND:.2f}".replace(".", text("decimal_point"))
    if named == facts.you and named not in bots:
        event = text("story.released_you")
    else:
        event = text("story.released", name=doers([named]))
    return kind, clock, lanes, event, text(f"story.{kind}", seconds=held)


def _vote(facts: Facts, reveal: Reveal, turn: int) -> _Row:
    text, free = facts.text, facts.view["free"]
    vote, ballots = facts.view["votes"][turn], reveal["ballots"][turn]
    bots = [seat for seat in reveal["bots_in_votes"][turn] if facts.is_person(seat)]
    lanes: list[Child] = [None] * len(facts.seats)
    for ballot in ballots:
        if (against := ballot["against"]) is not None:
            said = text("story.ballot", name=facts.name(against))
            lanes[ballot["by"]] = (portrait(facts.character(against)), h("span.unseen", said))
    if vote["out"] is None:
        kind, event = "vote", text("story.nobody_out")
        details = [text("story.tied" if was_tied(vote) else "story.undecided")]
    else:
        verdict = "right" if vote["right"] else "wrong"
        kind, event = f"vote.{verdict}", facts.about("story.caged", vote["out"])
        details = [text(f"story.{verdict}")]
        if was_tied(vote) and free in bots:
            details.append(text("vote.tie_broken", name=_doer(facts, free, bots)))
        elif was_tied(vote):
            details.append(facts.about("vote.tie_broken", free))
    details += [facts.about("story.bot_voted", seat) for seat in bots]
    return kind, text("story.vote"), lanes, event, ". ".join(details)
