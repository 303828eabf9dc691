"""Fly a balloon between the storms. Plain pygame: `python main.py` runs it on a desktop."""

import random
import sys
from pathlib import Path

import art
import pygame

WIDTH, HEIGHT = 800, 450
BEST_FILE = Path(__file__).with_name("best.txt")  # In a browser, what a game writes is its save.

pygame.init()
screen = pygame.display.set_mode((WIDTH, HEIGHT), pygame.SCALED | pygame.RESIZABLE)
pygame.display.set_caption("Balloon")
clock = pygame.time.Clock()

LARGE, SMALL = pygame.font.Font(None, 72), pygame.font.Font(None, 30)
SKY, BALLOON, CLOUD, STAR = art.sky(WIDTH, HEIGHT), art.balloon(), art.cloud(), art.star()
HILLS = [  # Each with its share of the wind's speed.
    (art.hills(WIDTH, 150, "#a8567f", seed=3), 0.1),
    (art.hills(WIDTH, 105, "#5b3470", seed=5), 0.3),
    (art.hills(WIDTH, 60, art.INK, seed=8), 0.7),
]
CHIME, THUD = art.tone(1047, 0.25), art.tone(82, 0.5)


class Figure(pygame.sprite.Sprite):
    image: pygame.Surface
    rect: pygame.FRect

    def __init__(self, image: pygame.Surface, x: float, y: float) -> None:
        super().__init__()
        self.image = image
        self.rect = image.get_frect(center=(x, y))
        self.mask = pygame.mask.from_surface(image)


class Flight:
    def __init__(self) -> None:
        self.balloon = Figure(BALLOON, 150, HEIGHT / 2)
        self.clouds: pygame.sprite.Group[Figure] = pygame.sprite.Group()
        self.stars: pygame.sprite.Group[Figure] = pygame.sprite.Group()
        self.fall = self.distance = self.next_cloud = 0.0
        self.score = 0
        self.is_burning = False

    def update(self, keys: pygame.key.ScancodeWrapper) -> None:
        self.is_burning = keys[pygame.K_SPACE] or keys[pygame.K_UP]
        self.fall = 0.97 * self.fall + (-0.14 if self.is_burning else 0.09)
        self.balloon.rect.move_ip(3 * (keys[pygame.K_RIGHT] - keys[pygame.K_LEFT]), self.fall)
        self.balloon.rect.clamp_ip((0, 0, WIDTH, HEIGHT - 20))

        wind = 2.5 + self.score / 10
        self.distance += wind
        if self.distance > self.next_cloud:
            self.next_cloud += 280
            cloud_y, star_y = random.sample(range(60, HEIGHT - 50, 80), 2)
            self.clouds.add(Figure(CLOUD, WIDTH + 60, cloud_y))
            self.stars.add(Figure(STAR, WIDTH + 160, star_y))
        for figure in [*self.clouds, *self.stars]:
            figure.rect.move_ip(-wind, 0)
            if figure.rect.right < 0:
                figure.kill()
        for _ in pygame.sprite.spritecollide(self.balloon, self.stars, dokill=True):
            self.score += 1
            CHIME.play()

    def is_struck(self) -> bool:
        return any(pygame.sprite.collide_mask(self.balloon, cloud) for cloud in self.clouds)

    def draw(self) -> None:
        screen.blit(SKY, (0, 0))
        for picture, share in HILLS:
            x, y = -(int(self.distance * share) % WIDTH), HEIGHT - picture.get_height()
            screen.blits([(picture, (x, y)), (picture, (x + WIDTH, y))])
        self.stars.draw(screen)
        self.clouds.draw(screen)
        screen.blit(BALLOON, self.balloon.rect)
        if self.is_burning:
            flame = (self.balloon.rect.centerx - 3, self.balloon.rect.bottom - 23, 6, 12)
            pygame.draw.ellipse(screen, art.GOLD, flame)


def write(font: pygame.font.Font, text: str, y: int) -> None:
    for colour, drop in ((art.INK, 2), (art.CREAM, 0)):
        picture = font.render(text, True, colour)
        screen.blit(picture, picture.get_rect(center=(WIDTH // 2, y + drop)))


def next_frame() -> list[pygame.event.Event]:
    pygame.display.flip()
    clock.tick(60)
    events = pygame.event.get()
    if any(event.type == pygame.QUIT for event in events):
        sys.exit()
    return events


def wait_for_space(flight: Flight, heading: str, advice: str) -> None:
    while not any(e.type == pygame.KEYDOWN and e.key == pygame.K_SPACE for e in next_frame()):
        flight.draw()
        write(LARGE, heading, 130)
        write(SMALL, advice, 185)


def main() -> None:
    best = int(BEST_FILE.read_text(encoding="utf-8")) if BEST_FILE.exists() else 0
    wait_for_space(Flight(), "Catch the stars", "Hold Space to rise. Keep out of the storms.")
    while True:
        flight = Flight()
        while not flight.is_struck():
            flight.update(pygame.key.get_pressed())
            flight.draw()
            write(LARGE, str(flight.score), 44)
            next_frame()
        THUD.play()
        if flight.score > best:
            best = flight.score
            BEST_FILE.write_text(str(best), encoding="utf-8")
        pygame.time.wait(600)
        pygame.event.clear(pygame.KEYDOWN)
        wait_for_space(flight, f"Stars: {flight.score}", f"Your best is {best}. Space flies again.")


if __name__ == "__main__":
    main()
