"""`make-games qa` from end to end. Baselines are made here, so any Chromium and any fonts do."""

import shutil
from xml.etree import ElementTree

import pytest
from PIL import Image
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from playtest.pictures.baselines import PLATFORM
from tests.support.qa_games import FAULTS, QaRun, write_shop

pytestmark = pytest.mark.browser

NARROW = ("--size", "desktop", "--language", "en")
TOUCH_BUTTON = (255, 0, 255)


@pytest.fixture(scope="module")
def approved(tmp_path_factory):
    root = tmp_path_factory.mktemp("approved")
    game = write_shop(root)
    run = QaRun(root, "--approve", "--frame-rate", "0.2")
    run.baselines = game.path / "baselines"
    return run


def shop_with(approved, root, *edits):
    shutil.copytree(approved.baselines, write_shop(root, *edits).path / "baselines")
    return root


@pytest.fixture(scope="module")
def faulty(approved, tmp_path_factory):
    root = shop_with(approved, tmp_path_factory.mktemp("faulty"), *FAULTS.values())
    (root / f"games/shop/baselines/chromium-{PLATFORM}/paid.1280x720.en.webp").unlink()
    return QaRun(root, *NARROW)


def picture(run, role, name, **facts):
    return Image.open(run.folder / run.result(name, **facts)["pictures"][role])


def test_each_scene_is_captured_at_each_size_in_each_language(approved):
    assert approved.exit_code == 0, approved.output
    none = dict.fromkeys(("failed", "new", "unverified", "checked"), 0)
    assert approved.report["counts"] == none | {"approved": 8, "passed": 1}
    assert len(list(approved.baselines.glob(f"chromium-{PLATFORM}/*.webp"))) == 8
    assert "[9/9] passed" in approved.output
    for size in ((390, 844), (1280, 720)):
        facts = {"size": "{}x{}".format(*size)}
        english = picture(approved, "actual", "paid", language="en", **facts)
        spanish = picture(approved, "actual", "paid", language="es", **facts)
        gray = picture(approved, "gray", "paid", language="es", **facts)
        assert english.size == spanish.size == gray.size == size
        assert english.tobytes() != spanish.tobytes()
        assert gray.mode == "L"
        assert (english.getpixel((5, size[1] - 5)) == TOUCH_BUTTON) == (size == (390, 844))


def test_the_frame_rate_is_measured_with_pythons_share(approved):
    assert [rate["size"] for rate in approved.report["frame_rates"]] == ["390x844", "1280x720"]
    for rate in approved.report["frame_rates"]:
        assert (rate["scene"], rate["renderer"]) == ("walking", "Canvas 2D")
        assert rate["frames"] > 0
        assert 0 < rate["frame_ms"]["median"] <= rate["frame_ms"]["p95"]
        assert rate["python_ms"]["median"] <= rate["work_ms"]["median"]


def test_one_scene_run_alone_is_exactly_as_approved(approved, tmp_path):
    root = shop_with(approved, tmp_path)
    gone = root / f"games/shop/baselines/chromium-{PLATFORM}/gone.390x844.en.webp"
    gone.touch()
    run = QaRun(root, "shop", "--scene", "pa*", "--size", "390x844", "--language", "es")
    assert (run.exit_code, [result["status"] for result in run.results]) == (0, ["passed"])
    before = picture(approved, "actual", "paid", size="390x844", language="es")
    assert picture(run, "actual", "paid").tobytes() == before.tobytes()
    assert run.report["unused_baselines"] == [str(gone)]


def test_each_planted_fault_is_found_in_its_place(faulty):
    assert faulty.exit_code == 1
    colour, label, garment = faulty.result("walking")["regions"]
    assert colour == [20, 60, 120, 30]
    assert 158 <= label[0] <= 165 and 60 <= label[1] <= 80
    assert garment[1:] == [220, 15, 12]
    assert "silhouettes of clerk and guard" in faulty.problems("staff")["distinctness"]


def test_junit_counts_a_new_picture_as_a_failure(faulty):
    root = ElementTree.parse(faulty.folder / "junit.xml").getroot()
    assert (root.get("tests"), root.get("failures")) == ("3", "3")
    kinds = [failure.get("type") for failure in root.iter("failure")]
    assert kinds == ["difference", "new", "distinctness"]


def test_missing_baselines_pass_the_run_only_if_that_is_allowed(tmp_path):
    write_shop(tmp_path)
    for options, exit_code, skipped in (((), 1, "0"), (("--allow-new",), 0, "1")):
        run = QaRun(tmp_path, "--scene", "paid", *NARROW, *options)
        assert (run.exit_code, run.result("paid")["status"]) == (exit_code, "new")
        assert ElementTree.parse(run.folder / "junit.xml").getroot().get("skipped") == skipped
        assert ("run again with" in run.output) == bool(exit_code)
    assert not list(tmp_path.glob("games/shop/baselines"))


def test_the_report_works_with_nothing_beside_it(faulty, driver, server):
    driver.get(server.serve("/report.html", (faulty.folder / "report.html").read_bytes()))

    def shown():
        entries = driver.find_elements(By.CSS_SELECTOR, "[data-status]")
        return [entry.get_attribute("data-status") for entry in entries if entry.is_displayed()]

    def style(selector, name):
        return driver.find_element(By.CSS_SELECTOR, selector).value_of_css_property(name)

    assert shown() == ["failed", "failed", "new"]
    lines = [row.text for row in driver.find_elements(By.CSS_SELECTOR, ".index tr")]
    assert len(lines) == 2 and "walking" in lines[0] and "distinctness" in lines[1]
    assert all(
        image.get_property("naturalWidth")
        for image in driver.find_elements(By.CSS_SELECTOR, "main img")
    )
    assert len(driver.find_elements(By.CSS_SELECTOR, ".close-ups figure")) == 3
    assert len(driver.find_elements(By.CSS_SELECTOR, ".subjects .alike")) == 2

    before = style(".slider .baseline", "clip-path")
    driver.find_element(By.CSS_SELECTOR, ".slider input").send_keys(Keys.END)
    assert style(".slider .baseline", "clip-path") != before

    assert style("[data-role=actual]", "filter") == "none"
    ActionChains(driver).send_keys("g").perform()
    assert "#gray" in style("[data-role=actual]", "filter")
    assert style("[data-role=difference]", "filter") == "none"

    driver.find_element(By.CSS_SELECTOR, "[name=status][value=failed]").click()
    assert shown() == ["new"]
    driver.find_element(By.CSS_SELECTOR, ".gallery .picture").click()
    assert "paid" in driver.find_element(By.ID, "viewer-title").text
    assert (server.requests, driver.get_log("browser")) == (["/report.html"], [])


def test_the_cover_is_the_marked_scene(tmp_path):
    game = write_shop(tmp_path)
    assert QaRun(tmp_path, "--cover").exit_code == 0
    cover = Image.open(game.path / "cover.webp")
    assert cover.size == (1280, 720)
    clerk_after_walking = cover.getpixel((160, 336))
    assert max(clerk_after_walking) < 100


@pytest.mark.parametrize(
    "edit, arguments, message",
    [
        (None, ["--scene", "wallking"], "Did you mean 'walking'?"),
        (None, ["--language", "fr"], "Choose from: en, es."),
        (None, ["--existing", "--scene", "paid"], "No picture fits"),
        (("scenes.py", "seed=1, cover", "seed=nope, cover"), [], "scenes.py:6: NameError"),
        (("scenes.py", "@scene(seed=1)", '@scene(name="Walking")'), [], "Two scenes are named"),
        (("scenes.py", "@scene(seed=1)", "@scene(cover=True)"), [], "Only one scene"),
        (("scenes.py", ", cover=True", ""), ["--cover"], "cover=True"),
        (None, ["--browser", "firefox"], "MAKE_GAMES_FIREFOX is /no/firefox"),
    ],
)
def test_bad_input_is_named(tmp_path, monkeypatch, edit, arguments, message):
    monkeypatch.setenv("MAKE_GAMES_FIREFOX", "/no/firefox")
    write_shop(tmp_path, *filter(None, [edit]))
    run = QaRun(tmp_path, *arguments)
    assert run.exit_code == 2
    assert message in run.output
