"""Finds, without running it, the modules and the files that a script needs."""
