import json
from collections import Counter, OrderedDict
from contextlib import suppress
from enum import IntEnum, StrEnum
from random import Random

import pytest

from games.la_bomba.rules import Bomb
from playbridge.limits import Bucket, Buckets, Rate
from playbridge.messages import RefusedError, encode, parse_command, parse_hello
from playbridge.naming import CODE_ALPHABET, read_code, read_name
from playbridge.room import Rules
from playkit.match import Outcome
from tests.support.stepped_room import SteppedRoom

GREETING = {"version": 1, "game": "bomb", "rules": "v1"}
SAMPLES = [
    {"type": "create", **GREETING, "name": "Ana"},
    {"type": "join", **GREETING, "name": "Ana", "code": "BCDF"},
    {"type": "join", **GREETING, "name": "Ana", "code": "BCDF", "token": "0"},
    {"type": "resume", **GREETING, "token": "0", "code": "BCDF"},
    {"type": "seats", "count": 5},
    {"type": "remove", "member": 9},
    {"type": "start"},
    {"type": "rematch"},
    {"type": "ping"},
    {"type": "act", "id": 1, "action": {"hold": True}},
    {"type": "act", "id": 2, "action": {"walk": [10, -300]}},
    {"type": "act", "id": 3, "action": {"accuse": 1}},
    {"type": "act", "id": 4, "action": {"vote": None}},
]
ODDITIES = [None, True, -1, 2, 0.5, 10**30, float("nan"), float("inf"), "", "\ud800", "<b>", [], {}]
FRAGMENTS = ["[" * 2000, "9" * 5000, "1e999", '"', "\\", "\0", "}", ",", "-", "\u202e"]


def mutated(value, random):
    if isinstance(value, dict | list) and value and random.random() < 0.9:
        value = value.copy()
        key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if random.random() < 0.1:
            del value[key]
        else:
            value[key] = mutated(value[key], random)
        return value
    return random.choice(ODDITIES + SAMPLES)


def fuzzed(random):
    message = random.choice(SAMPLES)
    for _ in range(random.randrange(3)):
        message = mutated(message, random)
    text = json.dumps(message)
    if random.random() < 0.3:
        cut = random.randrange(len(text))
        text = text[:cut] + random.choice(FRAGMENTS) + text[cut + random.randrange(3) :]
    return text


@pytest.mark.parametrize("seed", range(4))
def test_fuzzing_crashes_neither_the_parser_nor_a_room_nor_the_rules(seed):
    random, room, fates = Random(seed), SteppedRoom(Rules("bomb", "v1", Bomb)), Counter()
    room.join("Ana")
    for turn in range(10_000):
        text = fuzzed(random)
        with suppress(RefusedError):
            room.room.enter(turn, parse_hello(text), room.now)
            fates["entered"] += 1
        try:
            room.send("Ana", *parse_command(text))
            fates["accepted"] += 1
        except RefusedError:
            fates["refused"] += 1
        room.wait(0.05)
    assert min(fates["accepted"], fates["refused"]) > 2000 and fates["entered"]
    assert room.all("Ana", "rejected") and room.last("Ana", "room")["match"]["number"] > 1


@pytest.mark.parametrize("action", ["NaN", "1e999", "9" * 30, "[" * 20 + "]" * 20])
def test_no_game_is_handed_a_wild_value(action):
    with pytest.raises(RefusedError, match="bad-message"):
        parse_command(f'{{"type":"act","id":1,"action":{action}}}')


def test_a_view_reads_as_it_would_from_the_standard_encoder():
    class Name(str):
        pass

    turns = OrderedDict(ana=1, beto=2)
    turns.move_to_end("ana")
    members = [IntEnum("Rank", "ACE").ACE, StrEnum("Suit", "CUPS").CUPS, Name("Ana")]
    numbers = [2**70, -(2**63) - 1, 1e16, 1e-7, -0.0, 1.0]
    keys = [{2: 0, None: 0, 1.5: 0, True: 0}, turns, Counter("aab")]
    for part in [*members, *numbers, *keys, Outcome((1,), "end"), "ñ\u2028", "\ud800"]:
        sent = encode({"part": part}).encode()
        assert repr(json.loads(sent)) == repr(json.loads(json.dumps({"part": part})))


def test_codes_have_no_look_alikes():
    for alike in ("0OQ", "1IL", "2Z", "5S", "6G", "8B", "UV"):
        assert len(set(alike) & set(CODE_ALPHABET)) <= 1
    assert not set("0O1IL") & set(CODE_ALPHABET)
    assert read_code(CODE_ALPHABET) == CODE_ALPHABET
    assert read_code(" 8-ｃ 5z\n") == "BCSZ"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ana\n María ", "Ana María"),
        ("<b>Ana</b>", "<b>Ana</b>"),
        ("\u202eAna\0\ud800", "Ana"),
        ("Jose\u0301", "José"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("\u200d\u200b", ""),
        ("x" * 500, "x" * 12),
    ],
)
def test_names_are_one_short_visible_line(typed, name):
    assert read_name(typed) == name


def test_a_bucket_refills_up_to_its_burst():
    bucket = Bucket(Rate(2, 1), now=0)
    takes = [bucket.take(now) for now in (0, 0, 0.5, 1, 99, 99, 99)]
    assert takes == [True, True, False, True, True, True, False]


def test_only_the_longest_unused_address_is_forgotten():
    buckets = Buckets(Rate(1, 1))
    idle, busy = buckets.of("idle", 0), buckets.of("busy", 0)
    for address in range(Buckets.MOST_ADDRESSES):
        buckets.of(str(address), 0)
        assert buckets.of("busy", 0) is busy
    assert buckets.of("idle", 0) is not idle
