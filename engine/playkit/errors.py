"""The error that the engine raises when a game misuses it."""

from collections.abc import Iterable


class GameError(Exception):
    """A mistake in a game. The message names the value and the mend."""


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence that offers the closest choice, or else lists a few."""
    from difflib import get_close_matches

    by_folded = {choice.casefold(): choice for choice in choices}
    if closest := get_close_matches(word.casefold(), by_folded, n=1):
        return f"Did you mean {by_folded[closest[0]]!r}?"
    if not by_folded:
        return "There are none."
    known = sorted(by_folded.values())
    return f"Choose from: {', '.join(known[:12])}{', …' if len(known) > 12 else '.'}"
