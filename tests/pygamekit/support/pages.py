"""Drives a built pygame game in its frame."""

from selenium.webdriver.support.wait import WebDriverWait

SETTINGS = {"game.toml": 'title = "Sample"\npygame = "main.py"'}


def until(embedding, is_so):
    """The script's plain globals, once `is_so` holds for them."""

    def look(_):
        state = embedding.snapshot()
        return state if is_so(state) else None

    return WebDriverWait(embedding.driver, 60, poll_frequency=0.02).until(look)


def replay(embedding, steps, *log, seed=0):
    embedding.replay({"launch": {"seed": seed}, "log": log, "steps": steps})
    return embedding.snapshot()


def tap(name, step=0):
    return (step, ("key", name, True)), (step, ("key", name, False))


def without_jspi(page):
    stage = b'<div id="playkit-stage">'
    assert stage in page
    return page.replace(stage, b"<script>delete WebAssembly.Suspending</script>" + stage, 1)


def pixel(embedding, x, y):
    script = (
        "return [...document.querySelector('canvas').getContext('2d').getImageData(%d,%d,1,1).data]"
    )
    with embedding.inside() as frame:
        return frame.execute_script(script % (x, y))
