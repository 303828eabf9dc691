"""That the pygame part's games run and are summed up. How fast they are is not tested."""

import pytest

from make_games.bench import pygame
from make_games.bench.figures import Samples
from make_games.errors import ToolError


def test_both_games_run_natively_for_the_frames_asked_for(tmp_path):
    scripts = pygame.write_scripts(tmp_path)
    for name in pygame.GAMES:
        times = pygame.native_frames(scripts[name], 3)
        assert len(times) == 3
        assert min(times) > 0


def test_a_frames_cost_leaves_out_the_quickest_and_the_slowest():
    costs = pygame.costs([0, 2, 2, 90], {"work": [1, 5, 7, 80], "python": [1, 3, 3, 70]})
    game = {name: Samples.of([value]) for name, value in costs.items()}
    aliens = {"bytes": 3_490_000, "frames_a_second": Samples.of([40])}
    _, first, _, last = pygame.rows(dict.fromkeys(pygame.GAMES, game) | {"aliens": aliens})
    assert [cell.split()[0] for cell in first[1:]] == ["2.00", "6.00", "3.00", "3.00", "1.50"]
    assert last[0] == "aliens.py, 3.49 MB"


def test_another_native_pygame_is_refused_with_the_mend(tmp_path, monkeypatch):
    monkeypatch.setattr("importlib.metadata.Distribution.version", "2.4.0")
    with pytest.raises(ToolError, match=r"pip install pygame-ce==2\.5\.9"):
        pygame.write_scripts(tmp_path)
