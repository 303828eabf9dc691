"""Héroe Oculto: one person hides a hero, and another guesses it with yes-or-no questions."""
