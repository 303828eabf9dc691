"""Writing a match down and playing it back, for the room server and for tests. Never shipped."""
