"""A game's texts in each of its languages."""

from collections.abc import Mapping

from .errors import GameError, did_you_mean

Translations = Mapping[str, Mapping[str, str]]
"""Texts by language, then by key. The first language is the default."""


class Strings:
    def __init__(self, translations: Translations) -> None:
        self._translations = translations
        self.languages = tuple(translations)
        self.language = self.languages[0]

    def prefer(self, wanted: str | None) -> None:
        """Switch to the closest language that the game has: "es-MX" finds "es"."""
        wanted = (wanted or "").lower()
        exact = [name for name in self.languages if name.lower() == wanted]
        related = [n for n in self.languages if n.lower().split("-")[0] == wanted.split("-")[0]]
        self.language = next(iter(exact + related), self.language)

    def choose(self, language: str) -> None:
        if language not in self.languages:
            hint = did_you_mean(language, self.languages)
            raise GameError(f"game.toml lists no language {language!r}. {hint}")
        self.language = language

    def has(self, key: str) -> bool:
        return key in self._translations[self.language]

    def text(self, key: str, values: Mapping[str, object]) -> str:
        texts = self._translations[self.language]
        if key not in texts:
            hint = did_you_mean(key, texts)
            raise GameError(f"strings/{self.language}.toml has no text {key!r}. {hint}")
        try:
            return texts[key].format_map(values)
        except KeyError as missing:
            raise GameError(f"The text {key!r} needs a value: pass {missing.args[0]}=…") from None
