"""The HTML over the canvas: menus, prompts and buttons."""
