"""Players' connections: who they are from, and reading and writing them."""
