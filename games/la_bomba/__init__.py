"""La Bomba: hold together, and find out who keeps letting go."""
