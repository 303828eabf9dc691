"""What would fail only in play. Start at search.py."""
