"""One module for each command. Each exposes `command`, and imports what is heavy inside it."""
