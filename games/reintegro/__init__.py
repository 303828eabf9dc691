"""Reintegro: Misión Almacén, a pixel-art platform game."""
