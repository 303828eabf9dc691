import json

import pytest

from playkit import Game, GameError
from playkit.hosting.host import Host, HostControl
from playkit.testing import Player


class Keeper(Game):
    save_version = 2


def record(version, format=1):
    return json.dumps({"format": format, "version": version, "data": {"best": 7}})


def settle(player, call, *arguments, **options):
    results = []
    call(*arguments, results.append, **options)
    player.step()
    (result,) = results
    return result


@pytest.mark.parametrize(
    ("stored", "loaded", "saved"),
    [
        (None, ("empty", None, None), "ok"),
        (record(2), ("ok", {"best": 7}, 2), "ok"),
        (record(1), ("older", {"best": 7}, 1), "ok"),
        (record(3), ("newer", None, 3), "unread"),
        (record(2, format=2), ("newer", None, None), "unread"),
        *(
            (damaged, ("corrupt", None, None), "unread")
            for damaged in ("", "null", "[]", "{}", record(2)[:-3], record("2"), record(1.5))
        ),
    ],
)
def test_the_game_is_told_what_it_found_and_never_writes_over_it_unread(stored, loaded, saved):
    player = Player(Keeper, save=stored)
    host = player.game.host
    assert settle(player, host.save, "new").status == "unread"
    assert settle(player, host.load) == loaded
    assert player.save == stored
    assert settle(player, host.save, "new").status == saved
    assert (player.save == stored) == (saved == "unread")
    assert settle(player, host.save, "forced", overwrite=True).status == "ok"
    assert settle(player, host.load) == ("ok", "forced", 2)


def test_the_limit_counts_bytes_and_keeps_the_previous_save():
    player = Player(Keeper, save=record(2))
    host = player.game.host
    assert settle(player, host.save, "ñ" * 256_000, overwrite=True).status == "too-large"
    assert player.save == record(2)
    assert settle(player, host.save, "n" * 511_900, overwrite=True).status == "ok"


def test_half_an_emoji_from_a_text_field_can_be_saved():
    player = Player(Keeper)
    assert settle(player, player.game.host.save, "\ud83e", overwrite=True).status == "ok"
    assert settle(player, player.game.host.load).data == "\ud83e"


@pytest.mark.parametrize(
    ("code", "status"),
    [("full", "full"), ("too-large", "too-large"), ("timeout", "unavailable")],
)
def test_the_hosts_refusal_reaches_the_game_once(code, status):
    host, results = Host(1), []
    host.save("new", results.append, overwrite=True)
    link = HostControl(host).link
    (request,) = link.take_messages()
    for _ in range(2):
        link.answer(request["id"], None, code)
    assert results == [(status,)]


@pytest.mark.parametrize("data", [{1, 2}, float("nan"), object()])
def test_data_that_is_not_json_is_an_error(data):
    with pytest.raises(GameError, match="only JSON data"):
        Host(1).save(data)


def test_a_page_that_keeps_reading_its_save_is_held_back_only_for_the_first_answer():
    player = Player(Keeper, save=record(2))
    host = player.game.host
    control = HostControl(host)
    assert not control.is_reading_save
    host.load(lambda _: None)
    assert control.is_reading_save
    player.step()
    host.load(lambda _: None)
    assert not control.is_reading_save
