"""Another name for `mixer.music`."""

from .mixer.music import *  # noqa: F403
