"""Everything on the canvas, in files named after what they draw."""
