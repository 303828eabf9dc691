"""The 24 heroes and the 12 quick questions."""

from typing import Literal, NamedTuple

Universe = Literal["Marvel", "DC"]
UNIVERSES: tuple[Universe, ...] = ("Marvel", "DC")


class Hero(NamedTuple):
    universe: Universe
    name: str
    """Identifies the card: two emoji appear twice."""
    emoji: str
    hint: str


HEROES = (
    Hero("Marvel", "Spider-Man", "🕷️", "Trepa paredes"),
    Hero("Marvel", "Iron Man", "🤖", "Armadura roja"),
    Hero("Marvel", "Thor", "⚡", "Usa un martillo"),
    Hero("Marvel", "Hulk", "💚", "Muy fuerte"),
    Hero("Marvel", "Capitán América", "🛡️", "Escudo redondo"),
    Hero("Marvel", "Black Panther", "🐾", "Traje negro"),
    Hero("Marvel", "Capitana Marvel", "⭐", "Vuela"),
    Hero("Marvel", "Viuda Negra", "🕸️", "Espía experta"),
    Hero("Marvel", "Doctor Strange", "🌀", "Usa magia"),
    Hero("Marvel", "Loki", "🐍", "Dios de las trampas"),
    Hero("Marvel", "Deadpool", "⚔️", "Habla demasiado"),
    Hero("Marvel", "Groot", "🌱", "Es un árbol"),
    Hero("Marvel", "Wolverine", "🦁", "Tiene garras"),
    Hero("DC", "Batman", "🦇", "No tiene poderes"),
    Hero("DC", "Superman", "🦸", "Vuela y tiene capa"),
    Hero("DC", "Wonder Woman", "⚔️", "Tiene un lazo"),
    Hero("DC", "Flash", "💨", "Corre rapidísimo"),
    Hero("DC", "Aquaman", "🌊", "Habla con animales marinos"),
    Hero("DC", "Cyborg", "🔩", "Es mitad robot"),
    Hero("DC", "Green Lantern", "💍", "Usa un anillo"),
    Hero("DC", "Harley Quinn", "🃏", "Usa un bate"),
    Hero("DC", "Joker", "🃏", "Villano sonriente"),
    Hero("DC", "Catwoman", "🐈\N{ZERO WIDTH JOINER}⬛", "Se mueve en silencio"),
    Hero("DC", "Shazam", "🔴", "Dice una palabra mágica"),
)
HEROES_BY_NAME = {hero.name: hero for hero in HEROES}

QUESTIONS = (
    "¿Es de Marvel?",
    "¿Es de DC?",
    "¿Tiene poderes?",
    "¿Puede volar?",
    "¿Lleva una máscara?",
    "¿Usa un arma o herramienta?",
    "¿Es una persona normal?",
    "¿Tiene una capa?",
    "¿Es un villano?",
    "¿Su traje tiene rojo?",
    "¿Es miembro de un equipo?",
    "¿Tiene poderes mágicos?",
)
