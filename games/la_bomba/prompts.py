"""What is happening, and what to do about it now. This takes the place of a tutorial."""

from math import ceil
from typing import Literal, NamedTuple

from .company import Company

Mood = Literal["plain", "urgent", "live", "bad", "frozen"]


class Prompt(NamedTuple):
    headline: str
    advice: str
    mood: Mood = "plain"


def prompt_for(company: Company) -> Prompt:
    return _BY_PHASE[company.playing.view["phase"]](company)


def _standard(company: Company, key: str, mood: Mood = "plain", **values: object) -> Prompt:
    text = company.game.text
    return Prompt(text(f"{key}.headline", **values), text(f"{key}.advice", **values), mood)


def _briefing(company: Company) -> Prompt:
    return _standard(company, "ready" if company.playing.can_hold else "ready_free")


def _watching(company: Company) -> Prompt:
    return _standard(company, "caged" if company.playing.me["out"] else "watch")


def _call(company: Company) -> Prompt:
    playing = company.playing
    if not playing.can_hold:
        return _watching(company)
    you, seconds = playing.view["you"], max(1, ceil(playing.phase_seconds_left))
    if not (you["pressing"] or playing.is_holding(company.you)):
        return _standard(company, "call", "urgent", seconds=seconds)
    return _standard(company, "feign" if you["saboteur"] else "wait", "live", seconds=seconds)


def _hold(company: Company) -> Prompt:
    playing = company.playing
    if not playing.can_hold:
        return _watching(company)
    if not playing.is_holding(company.you):
        return _standard(company, "late")
    if company.should_betray:
        return _standard(company, "betray", "bad")
    if playing.view["you"]["saboteur"]:
        return _standard(company, "bide", "urgent")
    return _standard(company, "hold", "live")


def _failed(company: Company) -> Prompt:
    view = company.playing.view
    attempt = view["attempts"][-1]
    named = attempt["released_by"]
    if named is None:
        key = "too_few" if attempt["absent"] else "too_few_left"
        return _standard(company, key, "bad", names=company.names(attempt["absent"]))
    if named != company.you:
        key = "released" if view["saboteurs_left"] else "released_safe"
        return _standard(company, key, "bad", name=company.name(named))
    if company.was_shocked:
        return _standard(company, "shocked", "frozen")
    return _standard(company, "betrayed" if view["you"]["saboteur"] else "slipped", "bad")


def _accuse(company: Company) -> Prompt:
    me = company.playing.me
    key = "deliberating" if me["out"] else "passed" if me["decided"] else "accuse"
    return _standard(company, key, "frozen")


def _vote(company: Company) -> Prompt:
    playing, text = company.playing, company.game.text
    accusation = playing.view["accusation"]
    assert accusation
    if accusation["by"] == company.you:
        headline = text("vote.by_you", name=company.name(accusation["against"]))
    else:
        by = company.name(accusation["by"])
        headline = company.about("vote.against", accusation["against"], by=by)
    advice = "caged" if playing.me["out"] else "cast" if playing.me["decided"] else "advice"
    return Prompt(headline, text(f"vote.{advice}"), "frozen")


def _verdict(company: Company) -> Prompt:
    vote = company.playing.view["votes"][-1]
    if vote["out"] is None:
        return _standard(company, "nobody_out", "frozen")
    key = "right" if vote["right"] else "wrong"
    headline = company.about(f"{key}.headline", vote["out"])
    return Prompt(headline, company.game.text(f"{key}.advice"), _news(company, vote["right"]))


def _news(company: Company, good_for_innocents: bool) -> Mood:
    return "live" if good_for_innocents != company.playing.view["you"]["saboteur"] else "bad"


def _rundown(company: Company) -> Prompt:
    return _standard(company, company.playing.view["doom"] or "no_time", "bad")


def _over(company: Company) -> Prompt:
    reveal = company.playing.view["reveal"]
    assert reveal
    return _standard(company, reveal["ending"], _news(company, reveal["ending"] == "defused"))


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
