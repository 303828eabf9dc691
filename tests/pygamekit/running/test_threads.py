from make_games.places import package_folder
from tests.pygamekit.support.runs import ours, real

KIT = {
    f"pygamekit/{name}.py": (package_folder("pygamekit") / f"{name}.py").read_bytes()
    for name in ("__init__", "adapting", "threads", "thread_pools")
}
AS_THE_PAGE_STARTS = """
import sys
from pygame import _waiting
from pygamekit import adapting
sys.meta_path.insert(0, adapting.Finder())
_waiting.take_over_time(0)
"""
ENDING = """
import queue, threading, time
from concurrent.futures import ThreadPoolExecutor
import pygame

results = queue.Queue()
def load(name):
    time.sleep(0.02)
    results.put(name)

loader = threading.Thread(None, load, args=["art"])
print(loader.is_alive())
loader.start()
while loader.is_alive():
    pass
print(results.get_nowait())
threading.Thread(target=load, args=["sound"], daemon=True).start()
print(results.get())

rang = threading.Event()
cancelled, late = threading.Timer(0, print), threading.Timer(60, rang.set)
cancelled.cancel()
for timer in cancelled, late:
    timer.start()
print(rang.wait(0.02), late.is_alive())
late.cancel()
late.join()
threading.Timer(0.02, rang.set).start()
while not rang.is_set():
    pygame.time.wait(5)

threading.excepthook = lambda failure: print(failure.exc_type.__name__)
failing = threading.Thread(target=lambda: 1 / 0)
failing.start()
failing.join()
with ThreadPoolExecutor(2) as pool:
    print(list(pool.map(abs, [-1, -2, -3])), repr(pool.submit({}.pop, 1).exception()))
    pool.submit(load, "last")
print(results.get_nowait())
"""
ENDLESS = """
def spawn():
    while True:
        try:
            time.sleep(1)
        except Exception:
            pass

whole_game = threading.Thread(target=time.sleep, args=[60])
whole_game.start()
whole_game.join()
threading.Thread(target=spawn, name="Spawner").start()
try:
    pygame.time.wait(1)
except RuntimeError as error:
    print(error)
"""


def test_threads_that_end_act_as_on_a_desktop_and_an_endless_one_is_named():
    *lines, last = ours(AS_THE_PAGE_STARTS + ENDING + ENDLESS, KIT).splitlines()
    assert lines == real(ENDING).splitlines()
    assert last.startswith("Spawner has kept the game waiting for 5 s.")
