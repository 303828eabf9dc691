"""A platformer that plays itself, written as such games are. Each frame redraws every pixel."""

import math
import random
from typing import Any

import pygame

WIDTH, HEIGHT, TILE = 1280, 720, 32
COLUMNS, ROWS = 400, 23
CREATURES, SPARKS = 60, 100


def sky() -> pygame.Surface:
    image = pygame.Surface((WIDTH, HEIGHT)).convert()
    for y in range(HEIGHT):
        image.fill((70 + y // 6, 130 + y // 8, 230), (0, y, WIDTH, 1))
    return image


def hills(height: int, color: tuple[int, int, int, int]) -> pygame.Surface:
    image = pygame.Surface((WIDTH, height), pygame.SRCALPHA)
    ridge = [(x, 70 + 60 * math.sin(x * math.tau * 3 / WIDTH + height)) for x in range(0, 1281, 8)]
    pygame.draw.polygon(image, color, [(0, height), *ridge, (WIDTH, height)])
    return image


def tile(color: str) -> pygame.Surface:
    image = pygame.Surface((TILE, TILE), pygame.SRCALPHA)
    pygame.draw.rect(image, color, image.get_rect(), border_radius=6)
    return image


def level() -> dict[tuple[int, int], pygame.Surface]:
    grass, earth = tile("forestgreen"), tile("sienna")
    tiles = {}
    for column in range(COLUMNS):
        top = round(14 + 2 * math.sin(column / 7))
        for row in range(top, ROWS):
            tiles[column, row] = grass if row == top else earth
        if column % 12 < 5:
            tiles[column, top - 6] = grass
    return tiles


class Creature(pygame.sprite.Sprite):
    image: Any
    rect: Any

    def __init__(self, x: float) -> None:
        super().__init__()
        self.image = pygame.Surface((48, 48), pygame.SRCALPHA)
        pygame.draw.circle(self.image, (240, random.randrange(256), 90, 220), (24, 24), 24)
        self.rect = self.image.get_rect()
        self.position = pygame.Vector2(x, random.uniform(0, 300))
        self.velocity = pygame.Vector2(random.uniform(-2, 2), 0)

    def update(self, tiles: dict[tuple[int, int], pygame.Surface], camera: int) -> None:
        self.velocity.y += 0.4
        self.position += self.velocity
        if self.position.x < camera - TILE:
            self.position.update(camera + WIDTH, 0)
        self.rect.midbottom = self.position
        column, row = self.rect.centerx // TILE, self.rect.bottom // TILE
        if (column % COLUMNS, min(row, ROWS - 1)) in tiles and self.velocity.y > 0:
            ground = pygame.Rect(column * TILE, row * TILE, TILE, TILE)
            if self.rect.colliderect(ground):
                self.velocity.y = -random.uniform(6, 12)


def main() -> None:
    pygame.init()
    screen = pygame.display.set_mode((WIDTH, HEIGHT))
    font = pygame.font.Font(None, 32)
    backdrop, tiles = sky(), level()
    layers = [(hills(520, (90, 110, 160, 200)), 4), (hills(400, (50, 100, 80, 255)), 2)]
    creatures: Any = pygame.sprite.Group(
        [Creature(random.uniform(0, WIDTH)) for _ in range(CREATURES)]
    )
    sparks = [(random.uniform(0, WIDTH), random.uniform(0, HEIGHT)) for _ in range(SPARKS)]
    camera = 0
    while not any(event.type == pygame.QUIT for event in pygame.event.get()):
        camera += 4
        creatures.update(tiles, camera)
        screen.blit(backdrop, (0, 0))
        for image, depth in layers:
            left, top = -(camera // depth % WIDTH), HEIGHT - image.get_height()
            screen.blit(image, (left, top))
            screen.blit(image, (left + WIDTH, top))
        for column in range(camera // TILE, (camera + WIDTH) // TILE + 1):
            for row in range(ROWS):
                if found := tiles.get((column % COLUMNS, row)):
                    screen.blit(found, (column * TILE - camera, row * TILE))
        for creature in creatures:
            screen.blit(creature.image, creature.rect.move(-camera, 0))
        for x, y in sparks:
            pygame.draw.circle(
                screen, "white", ((x - camera) % WIDTH, (y + camera / 3) % HEIGHT), 3
            )
        screen.blit(font.render(f"Distance {camera}", True, "black"), (16, 16))
        pygame.display.flip()
