"""The HTML over the diorama. A part that is costly to build is cached by the values it shows."""
