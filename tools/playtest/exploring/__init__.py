"""Plays a game at random, and shrinks each crash to a scene."""
