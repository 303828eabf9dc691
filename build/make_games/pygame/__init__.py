"""Builds a pygame game. Start at recipe.py."""
