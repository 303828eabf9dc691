"""Games made with the engine, which CPython can play too."""
