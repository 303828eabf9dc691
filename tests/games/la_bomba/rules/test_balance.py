from dataclasses import replace

import pytest

from games.la_bomba.balance import ROWS
from playtest.balance.runner import measure

# The numbers were tuned on other seeds.
SEED = 20


def play(keys, matches, sizes=(3, 4, 5)):
    rows = [replace(row, share=1) for row in ROWS if row.key in keys]
    assert len(rows) == len(keys)
    return {each.row.key: each for each in measure(lambda: rows, sizes, matches, SEED, workers=1)}


def rates(result):
    return [rate.value for rate in result.rates.values()]


@pytest.mark.parametrize("players", ["people", "simple_bots"])
def test_saboteurs_win_about_half(players):
    won = rates(play([players], 1500)[players])
    assert all(0.45 <= rate <= 0.55 for rate in won), won


def test_no_row_is_off_its_target_by_more_than_luck():
    results = play([row.key for row in ROWS if row.target], 80)
    assert [key for key, result in results.items() if result.missed] == []


def test_people_who_have_caught_every_saboteur_hardly_ever_lose_at_four_and_five():
    assert max(rates(play(["people_all_caught"], 600)["people_all_caught"])) < 0.02


def test_delay_does_not_decide():
    near, far = map(rates, play(["people_0_ms", "people_150_ms"], 600, (4,)).values())
    assert near == pytest.approx(far, abs=0.03)


def test_evidence_and_patience_both_matter():
    keys = ["saboteur_win_rate", "hasty_saboteur", "blind_innocents", "no_shocks"]
    won = {key: rates(result)[0] for key, result in play(keys, 300, (4,)).items()}
    assert won["blind_innocents"] > won["saboteur_win_rate"] + 0.1
    assert won["hasty_saboteur"] < won["saboteur_win_rate"] - 0.1
    assert won["no_shocks"] == 0
