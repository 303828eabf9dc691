"""A scene for every screen, and the five players for the distinctness check."""

from collections.abc import Callable
from functools import partial

from playkit.scenes import Subjects, scene
from playkit.testing import Player

from .art import bomb
from .art.camera import match_camera
from .art.cast import CAST
from .art.figure import STAND, draw_figure
from .main import LaBomba
from .match.client import MatchClient
from .match.screen import MatchScreen

Human = Player[LaBomba]

players = Subjects(
    {who.name: partial(draw_figure, who=who, pose=STAND, mood="wary") for who in CAST},
    size=(150, 210),
    origin=(75, 200),
    silhouette=0.25,
    tone=15,
)


def screen_of(player: Human) -> MatchScreen:
    assert player.game.match_screen
    return player.game.match_screen


def countdown(game: LaBomba) -> tuple[float, float, float, float]:
    """The middle of the bomb's shell."""
    assert game.match_screen
    camera = match_camera(game.width, game.height).slid(game.match_screen.stage.aside)
    reach = 0.8 * bomb.RADIUS * camera.zoom
    return camera.x - reach, camera.y - bomb.HEIGHT * camera.zoom - reach / 2, 2 * reach, reach


def deal(player: Human, seats: int, *, saboteur: bool = False, free: bool = False) -> MatchClient:
    """Start practice matches until one deals this role."""
    player.click(f"#seats-{seats}")
    while True:
        player.click("#practise")
        client = screen_of(player).client
        if (client.view["you"]["saboteur"], client.view["free"] == 0) == (saboteur, free):
            return client
        player.click("#pause")
        player.click("#leave")


def play_until(
    player: Human, reached: Callable[[MatchClient], object], *, betray: bool = False
) -> None:
    """Hold in every attempt and vote for whoever has let go most. `betray` obeys the cue."""
    screen = screen_of(player)
    client, down = screen.client, False
    if screen.shows_role:
        player.click("#begin")
    while not reached(client):
        assert not client.is_revealing, "The match ended first. Try another seed."
        phase, age = client.view["phase"], client.phase_seconds
        cue = client.view["you"]["cue"]
        lets_go = betray and cue is not None and client.seat.tick >= cue
        wanted = (phase == "call" and age > 1) or (phase == "hold" and not lets_go)
        if wanted != down:
            (player.hold if wanted else player.release)("hold")
            down = wanted
        if screen.shows_ballot and age > 2.5 and not client.me["decided"]:
            facts = screen.facts
            choices, partners = facts.choices, client.view["you"]["partners"]
            worst = max((seat for seat in choices if seat not in partners), key=facts.releases)
            player.click(f"#choice-{choices.index(worst) + 1}")
        player.step()


def during(phase: str, seconds: float) -> Callable[[MatchClient], bool]:
    return lambda client: client.view["phase"] == phase and client.phase_seconds >= seconds


def play_to_ending(player: Human, ending: str, seconds: float, *, betray: bool = False) -> None:
    play_until(player, during("over", 0), betray=betray)
    reveal = screen_of(player).client.view["reveal"]
    assert reveal and reveal["ending"] == ending, "The match ended otherwise. Try another seed."
    player.wait(seconds)


@scene(cover=True, animations_at=0, baseline=False)
def title(player: Human) -> None:
    """The first moment, before the rules come in."""
    player.wait(0.12)


@scene(baseline=["phone"], sizes=["sideways"])
def start(player: Human) -> None:
    player.wait(0.3)


@scene(baseline=False)
def role_innocent(player: Human) -> None:
    deal(player, 4)
    player.wait(0.5)


@scene(baseline=["phone"])
def role_saboteur(player: Human) -> None:
    deal(player, 5, saboteur=True)
    player.wait(0.5)


@scene(baseline=False, in_sight=[countdown])
def call(player: Human) -> None:
    deal(player, 3)
    play_until(player, during("call", 0.95))


@scene(seed=1, in_sight=[countdown])
def hold(player: Human) -> None:
    deal(player, 5)
    play_until(player, during("hold", 1.3))


@scene(seed=2, baseline=False, in_sight=[countdown])
def free_player(player: Human) -> None:
    deal(player, 5, free=True)
    play_until(player, lambda now: len(now.view["attempts"]) == 2 and during("call", 0.5)(now))
    player.tap(player.game.width * 0.9, player.game.height * 0.5)
    player.wait(2)


@scene(seed=1, baseline=False, in_sight=[countdown])
def release(player: Human) -> None:
    deal(player, 5)
    failed = during("failed", 0.25)
    play_until(player, lambda now: failed(now) and now.view["attempts"][-1]["released_by"])


@scene(baseline=False, in_sight=[countdown])
def shock(player: Human) -> None:
    deal(player, 3)
    failed = during("failed", 0.4)
    play_until(player, lambda now: failed(now) and screen_of(player).facts.was_shocked)


@scene(baseline=False, in_sight=[countdown])
def too_few_hands(player: Human) -> None:
    """A wrong vote has left no hand to spare, and then this player stays away."""
    client = deal(player, 4)
    play_until(player, during("verdict", 0))
    player.until(lambda: during("failed", 0.8)(client))
    assert client.view["attempts"][-1]["result"] == "too_few", "Try another seed."


@scene(seed=1, baseline=False, in_sight=[countdown])
def accuse(player: Human) -> None:
    deal(player, 5)
    play_until(player, during("accuse", 2))


@scene(seed=1, baseline=["phone", "sideways"], in_sight=[countdown])
def vote(player: Human) -> None:
    accuse(player)
    play_until(player, during("vote", 1.5))


@scene(seed=1, baseline=False, in_sight=[countdown])
def verdict(player: Human) -> None:
    accuse(player)
    play_until(player, during("verdict", 1.6))


@scene(seed=1, baseline=False, in_sight=[countdown])
def saboteur_gets_ready(player: Human) -> None:
    deal(player, 5, saboteur=True)
    play_until(player, lambda now: now.order == "get_ready" and now.phase_seconds > 0.5)


@scene(seed=1, baseline=False, in_sight=[countdown])
def saboteur_cue(player: Human) -> None:
    deal(player, 5, saboteur=True)
    play_until(player, lambda now: now.order == "let_go")


@scene(seed=1, baseline=False, in_sight=[countdown])
def saboteur_waits(player: Human) -> None:
    deal(player, 4, saboteur=True)
    play_until(player, lambda now: now.order == "await_shock" and now.phase_seconds > 0.8)


@scene(baseline=False, in_sight=[countdown])
def last_attempt(player: Human) -> None:
    """A wrong vote at four has decided the match."""
    deal(player, 4)
    calling = during("call", 2)
    play_until(player, lambda now: now.view["outlook"]["decided"] and now.can_hold and calling(now))


@scene(baseline=False, in_sight=[countdown])
def risk_at_three(player: Human) -> None:
    deal(player, 3)
    verdict = during("verdict", 1.6)
    play_until(player, lambda now: verdict(now) and not now.view["saboteurs_left"])


@scene(seed=4, baseline=False, in_sight=[countdown])
def immobilised(player: Human) -> None:
    deal(player, 5, saboteur=True)
    calling = during("call", 3)
    play_until(player, lambda now: now.me["out"] and calling(now), betray=True)
    assert screen_of(player).shows_evidence, "The partner was caught first. Try another seed."


@scene(baseline=False)
def pause(player: Human) -> None:
    call(player)
    player.click("#pause")


@scene(seed=1, baseline=False, in_sight=[countdown])
def resuming_a_hold(player: Human) -> None:
    hold(player)
    player.click("#pause")
    player.release("hold")
    player.step()
    player.click("#resume")
    player.step()


@scene(seed=2, baseline=False)
def explosion(player: Human) -> None:
    deal(player, 4, saboteur=True)
    play_to_ending(player, "exploded", 0.42, betray=True)


@scene(seed=1, baseline=False)
def defusal(player: Human) -> None:
    deal(player, 4)
    play_to_ending(player, "defused", 0.9)


@scene(seed=1, baseline=False)
def reveal_exploded(player: Human) -> None:
    deal(player, 5, saboteur=True)
    play_to_ending(player, "exploded", 7, betray=True)


@scene(seed=1, baseline=["phone"])
def reveal_defused(player: Human) -> None:
    deal(player, 4)
    play_to_ending(player, "defused", 7)


# The lobby, with the script standing in for the room server

online_scene = scene(capabilities=("save", "back", "rooms"), baseline=False)


def _hear(player: Human, **message: object) -> None:
    player.send("notice", "room.message", message)
    player.step()


def _seated(player: Human, you: int) -> None:
    online(player)
    player.click("#lobby-create")
    _hear(player, type="welcome", code="K7MX", link="https://example.org/play/la-bomba#room=K7MX")
    members = [[1, "Marisol", True, True], [2, "Teo", True, True], [3, "Guadalupe", False, True]]
    table = {"seats": 5, "seat_counts": [3, 4, 5], "match": None}
    _hear(player, type="room", members=members, you=you, leader=1, **table)


@online_scene
def online(player: Human) -> None:
    player.click("#online")
    player.fill("#lobby-name", "Marisol")
    player.step()


@online_scene
def wrong_code(player: Human) -> None:
    online(player)
    player.fill("#lobby-code", "k7mz")
    player.click("#lobby-join")
    _hear(player, type="closed", reason="no-room")


@online_scene
def leading_a_room(player: Human) -> None:
    _seated(player, you=1)


@online_scene
def waiting_in_a_room(player: Human) -> None:
    _seated(player, you=2)


@scene(baseline=False)
def no_room_server(player: Human) -> None:
    player.click("#online")
    player.step()
