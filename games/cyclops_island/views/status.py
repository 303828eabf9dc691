"""How the escape is going: the mission card, the giant's state, the signpost and the buttons."""

from functools import lru_cache

from playkit import Element, h

from ..camera import Camera
from ..model_choice import ModelChoice
from ..rules.crew import CREW_SIZE
from ..rules.encounter import Encounter, Phase
from ..rules.tuning import TUNING
from ..signpost import Signpost
from .parts import icon, meter, tally
from .values import Text

_STIRRING = 0.5  # The suspicion at which the player is warned.
_PHASE_NUMERALS = {Phase.APPROACH: "I", Phase.STEAL: "II"}


def mission(text: Text, encounter: Encounter) -> Element:
    hero = encounter.hero
    limit = "boarding" if not encounter.may_sprint else "winded" if hero.winded else "free"
    return h(
        "section.mission.panel",
        _objective(text, _PHASE_NUMERALS.get(encounter.phase, "III"), _stage(encounter)),
        encounter.has_supplies and _boarding(text, round(encounter.boarded, 1)),
        h(
            "div.vitals",
            _hearts_and_crew(text, hero.hearts, encounter.crew_aboard, encounter.has_supplies),
            _stamina(text, int(hero.stamina), limit),
        ),
    )


def _stage(encounter: Encounter) -> str:
    """Which advice fits the moment."""
    giant = encounter.giant
    if giant.asleep or encounter.boarding or encounter.over:
        return encounter.phase.value
    if not encounter.has_supplies:
        return "roused"
    if not encounter.boarded:
        return "flee"
    # Sending him back now would send him under the club.
    return "wait" if giant.state == "windup" else "return"


@lru_cache(1)
def _objective(text: Text, numeral: str, stage: str) -> Element:
    return h(
        "div.objective",
        h("p.eyebrow", text("mission.phase", numeral=numeral)),
        h("h2", text(f"mission.{stage}.title")),
        h("p.advice", text(f"mission.{stage}.advice")),
        aria_live="polite",
    )


@lru_cache(1)
def _boarding(text: Text, seconds: float) -> Element:
    label = text("mission.boarding")
    time = text("mission.seconds", done=seconds, total=TUNING.boarding_time)
    percent = round(100 * seconds / TUNING.boarding_time)
    return h("div.gauge", h("span", label), h("b", time), meter("boarding", percent, label))


@lru_cache(1)
def _hearts_and_crew(text: Text, hearts: int, aboard: int, leaving: bool) -> Element:
    crew = text("mission.aboard" if leaving else "mission.crew", aboard=aboard, all=CREW_SIZE)
    return h(
        "div.company",
        tally("heart", hearts, TUNING.hearts, text("mission.hearts", count=hearts)),
        h("span.crew", crew),
        tally("helmet", aboard if leaving else CREW_SIZE, CREW_SIZE, crew),
    )


@lru_cache(1)
def _stamina(text: Text, stamina: int, limit: str) -> Element:
    return h(
        "div.gauge",
        h("span", text(f"stamina.{limit}")),
        h("b", stamina),
        meter("stamina", stamina, text("stamina.free")),
        class_={"low": stamina < TUNING.dodge_cost},
    )


def boss(text: Text, encounter: Encounter) -> Element:
    giant = encounter.giant
    state = giant.state
    if giant.asleep and giant.suspicion >= _STIRRING:
        state = "stirring"
    elif state == "windup" and giant.strike and giant.strike.charged:
        state = "charged"
    elif encounter.shockwave and state in ("impact", "recover"):
        state = "shockwave"
    blows = (giant.strikes - 1) % TUNING.charged_every + 1 if giant.strikes else 0
    return _boss(text, state, round(giant.suspicion * 100), blows)


@lru_cache(1)
def _boss(text: Text, state: str, suspicion: int, blows: int) -> Element:
    eye = {"sleep": "asleep", "stirring": "stirring"}.get(state, "awake")
    if eye == "awake":
        label = text("boss.blows")
        pips = (h("i.lit" if blow < blows else "i") for blow in range(TUNING.charged_every))
        gauge = h("div.gauge", h("span", label), h("div.pips", pips))
    else:
        label = text("boss.suspicion")
        gauge = h("div.gauge", h("span", label), meter("suspicion", suspicion, label))
    return h(
        "section.boss.panel",
        h("span.eye", icon(eye)),
        h("h2", text("boss.name")),
        h("p.state", text(f"boss.{state}")),
        gauge,
        data_state=state,
    )


@lru_cache(1)
def signpost(text: Text, post: Signpost) -> Element:
    style = f"left:{post.pixel.real:.0f}px;top:{post.pixel.imag:.0f}px;--bearing:{post.bearing}deg"
    return h(f"p#signpost.{post.name}", text(f"signpost.{post.name}"), icon("arrow"), style=style)


def name_tag(
    text: Text, encounter: Encounter, camera: Camera, models: ModelChoice, *, behind_card: bool
) -> Element | None:
    """Picks Odysseus out from his crew until he first moves, and names a newly chosen hero."""
    if (encounter.started or behind_card) and not models.announcing:
        return None
    name = models.hero_name if models.announcing else text("signpost.hero")
    head = camera.project(encounter.hero.at, 2.1)
    if not camera.clear.holds(head):
        return None
    return h("p#name-tag", h("span", name), style=f"left:{head.real:.0f}px;top:{head.imag:.0f}px")


def actions(text: Text, encounter: Encounter) -> Element:
    hero = encounter.hero
    readiness = min(1 - hero.cooldown / TUNING.dodge_cooldown, hero.stamina / TUNING.dodge_cost)
    return _actions(text, int(readiness * 20) * 5, encounter.can_collect)


@lru_cache(1)
def _actions(text: Text, readiness: int, can_collect: bool) -> Element:
    def button(action: str, picture: str, **attributes: object) -> Element:
        key = h("kbd", text(f"keys.{action}.key"))
        label = h("span", text(f"button.{action}"))
        return h(f"button#{action}", icon(picture), label, key, hold=action, **attributes)

    return h(
        "div.actions",
        can_collect and button("collect", "amphora"),
        button("dodge", "dodge", style=f"--ready:{readiness}%", class_={"ready": readiness == 100}),
    )
