"""Moves rooms between a process and its store: writing, finding, recovering and draining."""
