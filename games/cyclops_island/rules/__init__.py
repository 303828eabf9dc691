"""The escape as plain Python, with no I/O. `encounter.py` is the place to start reading."""
