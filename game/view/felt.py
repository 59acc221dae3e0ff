"""The cloth: a fine grain, lit from above the middle of the table."""

import math

import pygame

from game.rules.deals import splitmix64
from game.table.themes import FELT_BRIGHTEST, FELT_DARKEST

_CELLS = 1500
_LEVELS = 48
_GRAIN = 6  # how much a speck may add to each channel


def weave_felt(felt: pygame.Surface, colour: str, scale: float) -> None:
    """Tiles of even brightness, whose steps the grain hides. Shading each pixel is far slower."""
    width, height = felt.get_size()
    cell = max(round(math.sqrt(width * height / _CELLS)), 8)
    grain = _grain(felt, cell + 16, max(round(scale * 0.6), 1))
    base = pygame.Color(colour)[:3]
    tiles = []
    for level in range(_LEVELS):
        light = FELT_BRIGHTEST + (FELT_DARKEST - FELT_BRIGHTEST) * level / (_LEVELS - 1)
        tile = grain.copy()
        shade = [min(max(round(part * light) - _GRAIN // 2, 0), 255) for part in base]
        tile.fill(shade, special_flags=pygame.BLEND_RGB_ADD)
        tiles.append(tile)
    across = [(x, ((x + cell / 2) / width - 0.5) ** 2 * 1.3) for x in range(0, width, cell)]
    for y in range(0, height, cell):
        down = ((y + cell / 2) / height - 0.36) ** 2 * 1.6
        for x, aside in across:
            # Each cell starts elsewhere in its tile, so that no pattern shows.
            shift = hash((x, y))
            tile = tiles[min(int((aside + down) * _LEVELS), _LEVELS - 1)]
            felt.blit(tile, (x, y), (shift & 15, shift >> 4 & 15, cell, cell))


def _grain(like: pygame.Surface, side: int, speck: int) -> pygame.Surface:
    specks = side // speck + 1
    numbers = splitmix64(1)
    noise = b"".join(next(numbers).to_bytes(8, "big") for _ in range(specks * specks // 8 + 1))
    small = pygame.image.frombytes(noise[: specks * specks], (specks, specks), "P")
    small.set_palette([(index * _GRAIN // 255,) * 3 for index in range(256)])
    grain = pygame.Surface((side, side), 0, like)
    grain.blit(pygame.transform.scale_by(small, speck), (0, 0))
    return grain
