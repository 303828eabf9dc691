"""The pictures. All are drawn in art pixels, each `pixels.SCALE` of the level's across."""
