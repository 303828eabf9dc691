"""Every wording of the panels, from the title to both endings, and what is wrong with its boxes."""

from functools import cache
from itertools import combinations
from typing import NamedTuple

from games.cyclops_island import players, scenes
from games.cyclops_island.layout import Box
from games.cyclops_island.main import CyclopsIsland
from playkit.testing import Player
from tests.games.cyclops_island.people import SCREENS

IN_PLAY = (".comparison", ".boss", ".minimap", ".mission", ".camera", ".system", "#dodge")
PANELS = (*IN_PLAY, ".seal", ".masthead h1", ".hints", ".credits", "#collect", ".card")
WITH_CARD = (".card", ".comparison", ".system")
IN_CARD = (".primary", ".card .choices", ".figures", ".error button", "#models > .round")
PARTS = PANELS + IN_CARD

MEASURE = """
    const [views, names] = arguments, live = document.querySelector(".island");
    const stand = live.insertAdjacentElement("afterend", document.createElement("div"));
    const measured = views.map((html) => {
        stand.innerHTML = html;
        const found = names.map((name) => [name, stand.querySelector(name)]);
        return Object.fromEntries(found.filter(([, part]) => part?.checkVisibility()).map(
            ([name, part]) => {
                const words = new Range();
                words.selectNodeContents(part);
                const box = (part.matches("h1") ? words : part).getBoundingClientRect();
                const spills = part.scrollWidth > part.clientWidth + 1;
                return [name, [[box.left, box.top, box.right, box.bottom], spills]];
            }));
    });
    stand.remove();
    return measured;"""


class View(NamedTuple):
    html: str
    screen: Box
    clear: Box
    needs: tuple[str, ...]


@cache
def views():
    kept = {screen: [] for screen in SCREENS}
    seen = set()

    def keep(player, *needs):
        game = player.game
        before = (game.width, game.height)
        for screen in SCREENS:
            player.send("resize", *screen)
            clear = game.layout.beside_card if ".card" in needs else game.layout.clear
            kept[screen].append(View(player.html, Box(0, 0, *screen), clear, needs))
        player.send("resize", *before)

    def play(player, tactics):
        def has_news(now):
            giant = now.giant
            boss = (giant.state, giant.strikes % 3 == 0, giant.suspicion > 0.5)
            mission = (now.phase, now.boarding, now.may_sprint, now.can_collect, giant.asleep)
            news = {boss, (mission, giant.state == "windup")} - seen
            if now.started and news:
                seen.update(news)
                keep(player, *IN_PLAY, *["#collect"] * now.can_collect)
            return now.over

        scenes.perform(player, tactics, has_news)
        player.wait(1.2)
        keep(player, *WITH_CARD, ".primary")
        player.click("again")

    for touch in (False, True):
        player = Player(CyclopsIsland, touch=touch)
        player.send("script", "models", _awkward_models())
        player.send("script", "frame", {"milliseconds": 16.7, "calls": 68})
        keep(player, *IN_PLAY, ".masthead h1", ".hints")
        player.press("pause")
        keep(player, *WITH_CARD, ".primary")
        player.game.open_menu("models")
        keep(player, *WITH_CARD, ".error button", "#models > .round")
    player.press("pause")
    player.press("pause")
    for tactics in (players.dodger, players.stander, players.meddler):
        play(player, tactics)
    return kept


def _awkward_models():
    name = "W" * 28 + ".glb"
    slots = [dict(slot) for slot in scenes.BUILT_IN_MODELS["slots"]]
    slots[0] |= {"source": "imported", "file": name}
    slots[-1] |= {"error": f"{name} has 24,000 triangles; this slot takes 20,000."}
    return {**scenes.BUILT_IN_MODELS, "slots": slots}


def faults(view, measured):
    boxes = {name: Box(*box) for name, (box, _) in measured.items()}
    yield from (f"{name} is missing" for name in view.needs if name not in boxes)
    yield from (f"{name} is too narrow" for name, (_, spills) in measured.items() if spills)
    for name, box in boxes.items():
        room = boxes[".card"] if name in IN_CARD else view.screen
        if not (room.holds(complex(*box[:2])) and room.holds(complex(*box[2:]))):
            yield f"{name} is cut off"
    apart = {name: box for name, box in boxes.items() if name in PANELS} | {"the clear": view.clear}
    for (first, a), (second, b) in combinations(apart.items(), 2):
        across = min(a.right, b.right) - max(a.left, b.left)
        if (depth := min(across, min(a.bottom, b.bottom) - max(a.top, b.top))) > 0:
            yield f"{first} covers {depth:.0f} px of {second}"
