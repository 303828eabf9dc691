"""Reads `[touch]` in `game.toml`: the keys that a pygame game shows on a touch screen."""

from dataclasses import dataclass

from playkit.errors import GameError

from .settings import TomlTable

_STICKS = {"arrows": ["left", "right", "up", "down"], "wasd": ["a", "d", "w", "s"]}
_MOST_BUTTONS = 6


@dataclass(frozen=True)
class ScreenKeys:
    """As the page takes them. Each key has the name that `pygame.key.name` gives."""

    stick: list[str]
    right_stick: list[str]
    buttons: list[tuple[str, str]]
    """Each key with its label."""
    menu: list[tuple[str, str]]


def read_screen_keys(manifest: TomlTable) -> ScreenKeys | None:
    if (values := manifest.values.get("touch")) is None:
        return None
    if not isinstance(values, dict):
        mend = 'Write a line [touch], and under it such as stick = "arrows".'
        raise manifest.error("touch", f"touch cannot be {values!r}. {mend}")
    table = TomlTable(manifest.path, values, {}, "touch.")
    table.allow(*ScreenKeys.__dataclass_fields__)
    sticks = _stick(table, "stick"), _stick(table, "right_stick")
    return ScreenKeys(*sticks, _buttons(table, "buttons"), _buttons(table, "menu"))


def _stick(table: TomlTable, setting: str) -> list[str]:
    keys = table.values.get(setting, [])
    if isinstance(keys, str):
        keys = _STICKS.get(keys.lower(), keys)
    if not isinstance(keys, list) or len(keys) not in (0, 2, 4):
        mend = 'Write "arrows", "wasd", or the keys for left, right and perhaps up and down'
        raise table.error(setting, f'{setting} cannot be {keys!r}. {mend}: ["z", "x"].')
    return [_key(table, setting, key) for key in keys]


def _buttons(table: TomlTable, setting: str) -> list[tuple[str, str]]:
    labels = table.values.get(setting, {})
    if isinstance(labels, list):
        labels = {str(key): str(key).removeprefix("K_").title() for key in labels}
    if not (isinstance(labels, dict) and all(isinstance(text, str) for text in labels.values())):
        mend = 'Give each key its label, as in { space = "Fire" }.'
        raise table.error(setting, f"{setting} cannot be {labels!r}. {mend}")
    if len(labels) > _MOST_BUTTONS:
        raise table.error(setting, f"{setting} has {len(labels)} keys, and {_MOST_BUTTONS} fit.")
    return [(_key(table, setting, key), label) for key, label in labels.items()]


def _key(table: TomlTable, setting: str, written: object) -> str:
    # Here, so that no other game's build imports pygame.
    from pygamekit.key_names import key_called

    try:
        return key_called(str(written))
    except GameError as error:
        raise table.error(setting, str(error)) from None
