"""Carries a player's messages between the process that they reached and the room's own."""
