"""What a game may ask about the machine."""

import os

from ._native.input import languages

_INSTRUCTION_SETS = "ALTIVEC MMX SSE SSE2 SSE3 SSE41 SSE42 AVX AVX2 AVX512F NEON ARMSIMD LSX LASX"
_MOST_MEBIBYTES = 2048


def get_pref_path(org: str, app: str) -> str:
    path = os.path.join(os.path.expanduser("~/.local/share"), org, app, "")
    os.makedirs(path, exist_ok=True)
    return path


def get_pref_locales() -> list[dict[str, str | None]]:
    return [
        {"language": language, "country": next((p for p in rest if len(p) == 2), None)}
        for language, *rest in (tag.split("-") for tag in languages())
    ]


def get_cpu_instruction_sets() -> dict[str, bool]:
    return dict.fromkeys(_INSTRUCTION_SETS.split(), False)


def get_total_ram() -> int:
    """As much as the runtime can have."""
    return _MOST_MEBIBYTES


def get_power_state() -> None:
    """pygame's answer where the state is unknown."""
