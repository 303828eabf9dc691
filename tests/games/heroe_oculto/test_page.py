"""The built file. Its texts are repeated here on purpose, so that a change to one shows."""

import pytest
from selenium.webdriver.common.by import By

from games.heroe_oculto.main import HeroeOculto
from playkit.testing import Player
from playtest.browser.launching import emulate
from tests.support import real_input
from tests.support.accessibility import serious_findings
from tests.support.frames import eventually, example, in_frame, until_ready

pytestmark = pytest.mark.browser

MARVEL = """🕷️|Spider-Man|Trepa paredes; 🤖|Iron Man|Armadura roja; ⚡|Thor|Usa un martillo;
💚|Hulk|Muy fuerte; 🛡️|Capitán América|Escudo redondo; 🐾|Black Panther|Traje negro;
⭐|Capitana Marvel|Vuela; 🕸️|Viuda Negra|Espía experta; 🌀|Doctor Strange|Usa magia;
🐍|Loki|Dios de las trampas; ⚔️|Deadpool|Habla demasiado; 🌱|Groot|Es un árbol;
🦁|Wolverine|Tiene garras"""
DC = """🦇|Batman|No tiene poderes; 🦸|Superman|Vuela y tiene capa; ⚔️|Wonder Woman|Tiene un lazo;
💨|Flash|Corre rapidísimo; 🌊|Aquaman|Habla con animales marinos; 🔩|Cyborg|Es mitad robot;
💍|Green Lantern|Usa un anillo; 🃏|Harley Quinn|Usa un bate; 🃏|Joker|Villano sonriente;
\U0001f408\u200d\u2b1b|Catwoman|Se mueve en silencio; 🔴|Shazam|Dice una palabra mágica"""
CARDS = [
    [universe, *card.strip().split("|")]
    for universe, cards in (("Marvel", MARVEL), ("DC", DC))
    for card in cards.split(";")
]
NAMES = [name for _, _, name, _ in CARDS]
QUESTIONS = [
    *("¿Es de Marvel?", "¿Es de DC?", "¿Tiene poderes?", "¿Puede volar?", "¿Lleva una máscara?"),
    *("¿Usa un arma o herramienta?", "¿Es una persona normal?", "¿Tiene una capa?"),
    *("¿Es un villano?", "¿Su traje tiene rojo?", "¿Es miembro de un equipo?"),
    "¿Tiene poderes mágicos?",
]
HEADER = ["Héroe Oculto", "Adivina quién — Marvel y DC", "Ronda 1"]
INTRODUCTION = [
    "¿Quién soy?",
    "Elige una carta al azar y escóndela. Tu madre puede hacer preguntas de sí o no para descubrir "
    "qué héroe ha salido.",
    *("1. Elige una carta", "2. No la enseñes", "3. Responde sí o no"),
]
BUTTONS = ["🎲 Elegir carta al azar", "↻ Reiniciar"]
NOTHING_CHOSEN = [
    *("CARTA ELEGIDA", "Lista", "?", "Pulsa ‘Elegir carta’"),
    "La carta aparecerá aquí solo para quien organiza la partida.",
    *BUTTONS,
]
FIRST_SCREEN = [
    *HEADER,
    *INTRODUCTION,
    *NOTHING_CHOSEN,
    *("Tablero de héroes", "24 disponibles", "Todos", "Marvel", "DC"),
    *(line for card in CARDS for line in card),
    *("Preguntas rápidas", "Toca una para leerla", *QUESTIONS),
]
YELLOW, PINK = "rgb(255, 212, 71)", "rgb(255, 77, 121)"
DRAWS_THOR = 32
CAN_SEE_THE_BOARD = "window.pick?.checkVisibility({ visibilityProperty: true })"


class Screen:
    def __init__(self, embedding):
        self.embedding = embedding

    def run(self, script, *arguments):
        with self.embedding.inside() as frame:
            return frame.execute_script(script, *arguments)

    def each(self, selector, expression):
        script = f"""document.getAnimations().forEach((animation) => animation.finish());
            return [...document.querySelectorAll(arguments[0])].map((node) => {expression})"""
        return self.run(script, selector)

    def lines(self, selector):
        texts = self.each(selector, "node.innerText")
        return [line for text in texts for line in text.splitlines() if line]

    def style(self, selector, name):
        return self.each(selector, f"getComputedStyle(node).{name}")[0]

    def channels(self, selector, colour):
        return self.each(selector, f"getComputedStyle(node).{colour}.match(/\\d+/g).map(Number)")

    def box(self, selector):
        return self.each(selector, "node.getBoundingClientRect().toJSON()")[0]

    def click(self, selector):
        box = self.each(
            selector, "(node.scrollIntoView({ block: 'center' }), node.getBoundingClientRect())"
        )[0]
        real_input.click(self.embedding.driver, box["x"] + box["width"] / 2, box["y"] + 20)
        self.embedding.step(1)

    def tap(self, *names):
        for name in names:
            self.click(f'.card[data-key="{name}"]')


@pytest.fixture
def screen(embedding, built):
    embedding.open(built("heroe-oculto"))
    embedding.replay(Player(HeroeOculto, seed=DRAWS_THOR).recording())
    yield Screen(embedding)
    assert embedding.errors() == []


def test_the_first_screen_needs_no_script(driver, server, built):
    server.serve("/game.html", built("heroe-oculto"))
    driver.get(server.serve("/inert.html", '<iframe sandbox src="game.html"></iframe>'))
    with in_frame(driver):
        shown = driver.find_element(By.ID, "playkit-view").get_property("innerText")
    assert [line for line in shown.splitlines() if line] == FIRST_SCREEN


def test_a_round_from_the_first_tap_to_the_reset(screen):
    assert screen.lines("#playkit-view") == FIRST_SCREEN
    assert screen.lines('.filters [aria-pressed="true"]') == ["Todos"]
    screen.tap("Hulk")
    assert screen.lines("#playkit-notices") == ["Primero elige una carta secreta"]
    assert screen.lines("#counter, .crossed") == ["24 disponibles"]

    screen.click("#pick")
    revealed = ["CARTA ELEGIDA", "Elegida", "⚡", "Thor", "Marvel · Usa un martillo", *BUTTONS]
    assert screen.lines(".chosen") == revealed
    assert screen.lines("#round, .secret .name") == ["Ronda 1", "Thor"]
    assert screen.style(".secret", "borderColor") == YELLOW
    assert "255, 212, 71" in screen.style(".secret", "boxShadow")

    screen.tap("Thor", "Hulk", "Joker", "Flash", "Flash")
    assert screen.lines("#playkit-notices") == ["No puedes tachar la carta elegida"]
    assert screen.lines("#counter, .crossed .name") == ["22 disponibles", "Hulk", "Joker"]
    assert screen.style(".crossed .emoji", "filter") == "grayscale(1)"
    assert screen.style(".crossed", "backgroundImage") == "none"
    for colour in ("color", "backgroundColor"):
        shades = screen.channels(".crossed, .crossed > :not(.emoji, .mark)", colour)
        assert all(red == green == blue for red, green, blue, *_ in shades)
    assert float(screen.style(".crossed .emoji", "opacity")) < 0.6
    assert PINK in screen.style(".crossed .mark", "backgroundImage")
    card, mark = screen.box(".crossed"), screen.box(".crossed .mark")
    assert abs(card["right"] - mark["right"]) < 10 and abs(card["bottom"] - mark["bottom"]) < 10

    for place, shown in ((2, NAMES[:13]), (3, NAMES[13:]), (1, NAMES)):
        screen.click(f".filters button:nth-child({place})")
        assert screen.lines(".card .name") == shown
        assert screen.lines("#name, #counter") == ["Thor", "22 disponibles"]
    assert screen.lines(".secret .name, .crossed .name") == ["Thor", "Hulk", "Joker"]
    for colour in ("backgroundColor", "borderColor"):
        active, *others = screen.channels(".filters button", colour)
        assert all(sum(active) > sum(other) for other in others)

    screen.click("#pick")
    assert screen.lines("#round, #counter, .crossed") == ["Ronda 2", "24 disponibles"]
    secret = screen.lines("#name")[0]
    screen.each(".card:not(.secret)", "node.click()")
    screen.embedding.step(1)
    assert screen.lines("#counter, .card:not(.crossed) .name") == ["1 disponible", secret]

    screen.click(".filters button:nth-child(3)")
    screen.click("#reset")
    assert screen.lines(".chosen") == NOTHING_CHOSEN
    assert screen.lines("#round, #counter, .crossed, .secret") == ["Ronda 2", "24 disponibles"]
    assert screen.lines('.filters [aria-pressed="true"]') == ["DC"]


def test_a_question_is_only_read_out_for_a_moment(screen):
    screen.click("#pick")
    board = screen.embedding.snapshot()
    screen.run("window.region = document.querySelector('#playkit-notices[role=status]')")
    for place, question in enumerate(QUESTIONS, 1):
        screen.each(f".questions button:nth-child({place})", "node.click()")
        screen.embedding.step(1)
        assert screen.embedding.snapshot() == {**board, "toast": question}
    assert screen.run("return region.isConnected && region.innerText") == QUESTIONS[-1]
    toast = screen.box(".playkit-notice")
    assert toast["x"] + toast["width"] / 2 == pytest.approx(640, abs=1)
    assert 620 < toast["y"] < toast["bottom"] < 720
    assert screen.style(".playkit-notice", "animationName") == "rise"
    screen.embedding.step(106)
    assert screen.style(".playkit-notice", "opacity") == "0"
    screen.embedding.step(1)
    assert screen.lines("#playkit-notices") == []


def test_the_layout_and_accessibility_at_each_size(screen):
    screen.click("#pick")
    screen.tap("Aquaman", "Thor")
    driver = screen.embedding.driver
    for width, height, columns in (
        (1920, 1080, 6),
        (1280, 720, 6),
        (1024, 768, 4),
        (768, 1024, 4),
        (390, 844, 3),
        (320, 568, 3),
        (844, 390, 4),
        (667, 331, 4),
        (568, 260, 3),
        (500, 260, 3),  # What the site's bar leaves of the last.
    ):
        emulate(driver, width, height)
        with screen.embedding.inside():
            eventually(driver, f"innerWidth === {width}")
            if width in (1280, 390):
                assert serious_findings(driver) == []
        assert len(set(screen.each(".card", "node.offsetLeft"))) == columns
        assert screen.run("return document.documentElement.scrollWidth") == width
        assert not any(screen.each(".card > *", "node.offsetWidth > node.parentNode.clientWidth"))
        assert not any(screen.each("#pick", "node.scrollWidth > node.clientWidth"))
        assert min(screen.each("button", "node.offsetHeight")) >= 44
        assert screen.box("#counter")["top"] < screen.box("#board-title")["bottom"]
        screen.run("scrollTo(0, 0)")
        if width > height:
            assert screen.box(".actions")["bottom"] <= height
        main = screen.box("main")
        assert main["width"] <= 1180 and main["x"] == pytest.approx(width - main["right"], abs=1)
        assert screen.run("scrollTo(0, 9999); return scrollY") > 0
        assert screen.box("header")["top"] == 0


def test_the_stamp_of_an_x_never_widens_a_phones_page(screen):
    emulate(screen.embedding.driver, 390, 844)
    with screen.embedding.inside() as frame:
        eventually(frame, "innerWidth === 390")
    screen.click("#pick")
    screen.tap("Black Panther")
    at_its_largest = """const mark = document.querySelector(".crossed .mark");
        mark.parentNode.append(mark);
        mark.style.animationPlayState = "paused";
        return document.documentElement.scrollWidth"""
    assert screen.run(at_its_largest) == 390


def test_buttons_work_by_keyboard_and_keep_their_focus(screen):
    def press(*keys):
        for code in keys:
            real_input.tap_key(screen.embedding.driver, code)
            screen.embedding.step(1)
        return screen.run("return document.activeElement.innerText")

    assert press("Tab", "Enter") == BUTTONS[0]
    assert press("Tab", "Tab", "Tab", "Tab", "Space") == "DC"
    assert "Batman" in press("Tab", "Enter")
    assert screen.each(":focus", "node.ariaPressed") == ["true"]
    assert "Batman" in press("Space")
    assert screen.each(":focus", "node.ariaPressed") == ["false"]


def test_no_double_click_double_tap_or_held_key_skips_a_round(screen):
    driver = screen.embedding.driver

    def picks():
        screen.embedding.step(1)
        return screen.embedding.snapshot()["picks"]

    place = real_input.centre_of(screen.embedding, "#pick")
    real_input.click(driver, *place, times=3)
    assert picks() == 1
    real_input.click(driver, *place)
    assert picks() == 2
    for round_number, code in enumerate(("Enter", "Space"), 3):
        for repeat in (False, True, True, True):
            real_input.key(driver, code, repeat=repeat)
        real_input.key(driver, code, False)
        assert picks() == round_number
    real_input.click(driver, *real_input.centre_of(screen.embedding, ".filters button"))
    emulate(driver, 1280, 720, touch=True)
    real_input.taps(driver, *place, 0, 0.2, 0.6, 1.4)
    assert picks() == 6


def test_an_early_tap_counts_and_a_reload_never_shows_a_false_board(driver, server, built):
    """The host is the manual's example, which has none of the project's code."""
    # Counts the frames that show an empty board, and holds the start back until told.
    gate = b"""<script>var falseBoards = 0;
        (function watch() {
          const seen = window.pick?.checkVisibility({ visibilityProperty: true });
          if (seen && !document.querySelector(".crossed")) falseBoards++;
          requestAnimationFrame(watch);
        })();
        const compile = WebAssembly.compile;
        const gate = new Promise((go) => { window.letPythonStart = go; });
        WebAssembly.compile = (bytes) => gate.then(() => compile(bytes));</script></head>"""
    server.serve("/game.html", built("heroe-oculto").replace(b"</head>", gate, 1))
    driver.get(server.serve("/host.html", example("protocol.md", "html")))
    with in_frame(driver):
        eventually(driver, CAN_SEE_THE_BOARD)
        place = driver.find_element(By.ID, "pick").rect
        driver.find_element(By.ID, "pick").click()
        assert driver.execute_script("return document.documentElement.dataset.state") == "loading"
        driver.execute_script("letPythonStart()")
        eventually(driver, "document.querySelector('.secret')")
        driver.execute_script("document.querySelector('.card:not(.secret)').click()")
        eventually(driver, "document.querySelector('.crossed')")
        before = driver.find_element(By.TAG_NAME, "main").get_property("innerHTML")
    eventually(driver, "JSON.parse(localStorage['my-host:game'] ?? 0).data?.crossed.length")

    driver.refresh()
    # From here on the host is slow to answer.
    eventually(driver, "port")
    driver.execute_script("held = []; port.onmessage = (event) => held.push(event)")
    corner = driver.find_element(By.TAG_NAME, "iframe").rect
    for stage in ("", "letPythonStart()"):
        with in_frame(driver):
            driver.execute_script(stage)
            if stage:
                until_ready(driver)
            assert not driver.execute_script(f"return {CAN_SEE_THE_BOARD}")
            assert driver.find_element(By.ID, "playkit-progress").rect["width"]
        real_input.click(driver, corner["x"] + place["x"] + 50, corner["y"] + place["y"] + 20)
        for code in ("Tab", "Enter"):
            real_input.tap_key(driver, code)
    driver.execute_script("port.onmessage = receive; held.forEach(receive)")
    with in_frame(driver):
        eventually(driver, CAN_SEE_THE_BOARD)
        assert driver.execute_script("return falseBoards") == 0
        assert driver.find_element(By.TAG_NAME, "main").get_property("innerHTML") == before
    driver.execute_script("localStorage.clear()")
