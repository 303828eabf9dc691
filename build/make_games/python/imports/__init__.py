"""Which modules a game needs. Start at graph.py."""
