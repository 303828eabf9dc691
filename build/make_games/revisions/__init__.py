"""Builds the games of a git revision, for `--against`."""
