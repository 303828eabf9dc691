"""Meets a game as a visitor does: on the real clock, with no click first."""
