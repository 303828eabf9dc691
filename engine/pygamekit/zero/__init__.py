"""What a Pygame Zero game needs beside Pygame Zero itself."""
