"""What is happening, and what to do about it now. This takes the place of a tutorial."""

from typing import Literal, NamedTuple

from ..rules.seat_view import Attempt
from ..rules.voting import was_tied
from .facts import Facts, Moment

Mood = Literal["plain", "urgent", "live", "bad", "frozen"]


class Prompt(NamedTuple):
    headline: str
    advice: str
    mood: Mood = "plain"


def prompt_for(moment: Moment) -> Prompt:
    if moment.awaits_hand:
        return _standard(moment.facts, "regrip", "urgent")
    return _BY_PHASE[moment.facts.view["phase"]](moment)


def _standard(facts: Facts, key: str, mood: Mood = "plain", **values: object) -> Prompt:
    text = facts.text
    return Prompt(text(f"{key}.headline", **values), text(f"{key}.advice", **values), mood)


def _briefing(moment: Moment) -> Prompt:
    return _standard(moment.facts, "ready" if moment.can_hold else "ready_free")


def _watching(facts: Facts) -> Prompt:
    view, text = facts.view, facts.text
    if not view["saboteurs_left"]:
        return _standard(facts, "all_caught")
    if facts.is_lost and not view["you"]["saboteur"]:
        advice = "outlook.lost"
    elif facts.me["out"]:
        advice = "caged.advice"
    else:
        advice = "watch.advice" if view["outlook"]["votes"] else "watch.no_votes"
    return Prompt(text("caged.headline" if facts.me["out"] else "watch.headline"), text(advice))


def _call(moment: Moment) -> Prompt:
    facts = moment.facts
    if not moment.can_hold:
        return _watching(facts)
    view, text = facts.view, facts.text
    you, seconds = view["you"], max(1, moment.seconds_left)
    on = you["pressing"] or moment.is_holding
    if on and you["saboteur"]:
        advice = "feign.advice" if facts.shock_chance else "feign.no_shock"
        return Prompt(text("feign.headline"), text(advice, seconds=seconds), "live")
    able = sum(bool(each["switch"] and not each["out"]) for each in view["players"])
    if facts.is_lost and not you["saboteur"]:
        advice = "outlook.lost"
    elif able > view["hands"] and view["outlook"]["votes"]:
        advice = "call.everyone"
    else:
        advice = "call.advice"
    headline = text("call.keep" if on else "call.headline")
    return Prompt(headline, text(advice, seconds=seconds), "live" if on else "urgent")


def _hold(moment: Moment) -> Prompt:
    facts = moment.facts
    if not moment.can_hold:
        return _watching(facts)
    if not moment.is_holding:
        return _standard(facts, "late")
    if moment.order:
        return _standard(facts, moment.order, _ORDER_MOODS[moment.order])
    return _standard(facts, "hold", "live")


def _failed(moment: Moment) -> Prompt:
    facts = moment.facts
    view, text = facts.view, facts.text
    attempt = view["attempts"][-1]
    named = attempt["released_by"]
    if named is None:
        return _standard(facts, "too_few", "bad", names=facts.names(attempt["absent"]))
    advice = text(_meaning_of(attempt, named, facts), name=facts.name(named))
    if facts.was_shocked:
        return Prompt(text("shocked.headline"), advice, "frozen")
    return Prompt(facts.about("released.headline", named), advice, "bad")


def _meaning_of(attempt: Attempt, named: int, facts: Facts) -> str:
    """All that this player can tell from a release, and no more."""
    view = facts.view
    if not view["outlook"]["attempts"]:
        return "released.the_end"
    if not view["saboteurs_left"]:
        return "released.safe"
    if facts.was_shocked:
        return "shocked.advice"
    if named == facts.you and not view["you"]["saboteur"]:
        return "released.slipped"
    if named not in view["suspects"]:
        return "released.innocent"
    if facts.was_too_soon(attempt):
        return "released.too_soon"
    return "released.cover" if view["you"]["saboteur"] else "released.advice"


def _accuse(moment: Moment) -> Prompt:
    facts = moment.facts
    if facts.me["out"]:
        return _standard(facts, "deliberating", "frozen")
    headline = facts.text("passed.headline" if facts.me["decided"] else "accuse.headline")
    advice = "passed.advice" if facts.me["decided"] else "accuse.advice"
    if facts.view["outlook"]["votes"] == 1:
        advice = "passed.last" if facts.me["decided"] else "accuse.last"
    return Prompt(headline, facts.text(advice), "frozen")


def _vote(moment: Moment) -> Prompt:
    facts = moment.facts
    text = facts.text
    accusation = facts.view["accusation"]
    assert accusation
    if accusation["by"] == facts.you:
        headline = text("vote.by_you", name=facts.name(accusation["against"]))
    else:
        by = facts.name(accusation["by"])
        headline = facts.about("vote.against", accusation["against"], by=by)
    stakes = "last" if facts.view["outlook"]["votes"] == 1 else "advice"
    advice = "caged" if facts.me["out"] else "cast" if facts.me["decided"] else stakes
    return Prompt(headline, text(f"vote.{advice}"), "frozen")


def _verdict(moment: Moment) -> Prompt:
    facts = moment.facts
    view, text = facts.view, facts.text
    vote = view["votes"][-1]
    key = "nobody_out" if vote["out"] is None else "right" if vote["right"] else "wrong"
    if view["outlook"]["decided"]:
        advice = text("outlook.one_more" if view["outlook"]["attempts"] else "no_hands.advice")
    elif view["saboteurs_left"]:
        advice = text(f"{key}.advice")
    else:
        advice = text(
            "right.risk" if facts.shock_chance else "right.safe", percent=facts.shock_risk
        )
    if vote["out"] is None:
        headline = text("nobody_out.tied" if was_tied(vote) else "nobody_out.headline")
        return Prompt(headline, advice, "frozen")
    if was_tied(vote):
        advice = f"{facts.about('vote.tie_broken', view['free'])}. {advice}"
    headline = facts.about(f"{key}.headline", vote["out"])
    return Prompt(headline, advice, _news(facts, vote["right"]))


def _news(facts: Facts, good_for_innocents: bool) -> Mood:
    return "live" if good_for_innocents != facts.view["you"]["saboteur"] else "bad"


def _rundown(moment: Moment) -> Prompt:
    return _standard(moment.facts, moment.facts.view["doom"] or "no_time", "bad")


def _over(moment: Moment) -> Prompt:
    facts = moment.facts
    reveal = facts.view["reveal"]
    assert reveal
    return _standard(facts, reveal["ending"], _news(facts, reveal["ending"] == "defused"))


_ORDER_MOODS: dict[str, Mood] = {"await_shock": "live", "get_ready": "urgent", "let_go": "bad"}
_BY_PHASE = {
    "briefing": _briefing,
    "call": _call,
    "hold": _hold,
    "failed": _failed,
    "accuse": _accuse,
    "vote": _vote,
    "verdict": _verdict,
    "rundown": _rundown,
    "over": _over,
}
