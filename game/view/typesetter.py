"""Measuring and rendering text."""

import pygame

from game import resources

# Letters that the typeface lacks, and the nearest that it has.
_STAND_INS = str.maketrans({"\u202f": "\u00a0"})
_CAP_HEIGHT = 0.7  # in ems
_MOST_WIDTHS = 4000
# Small letters snap to whole pixels and run together, so they are drawn large and shrunk.
_SMALL_PIXELS, _OVERSAMPLING = 20, 3


class Typesetter:
    def __init__(self, scale: float) -> None:
        pygame.font.init()
        self._folder = resources.font_folder()
        self._fonts: dict[bool, pygame.font.Font] = {}
        self._widths: dict[tuple[str, float, bool], float] = {}
        self._scale = scale

    def rescale(self, scale: float) -> None:
        self._scale = scale
        self._widths.clear()

    def measure(self, text: str, size: float, bold: bool) -> float:
        width = self._widths.get((text, size, bold))
        if width is None:
            if len(self._widths) > _MOST_WIDTHS:
                self._widths.clear()
            font, times = self._font(size, bold)
            width = font.size(text.translate(_STAND_INS))[0] / times / self._scale
            self._widths[text, size, bold] = width
        return width

    def render(self, text: str, size: float, colour: str, bold: bool) -> tuple[pygame.Surface, int]:
        """The words, and how far the middle of their capitals lies below the surface's top."""
        (font, times), ink = self._font(size, bold), pygame.Color(colour)
        surface = font.render(text.translate(_STAND_INS) or " ", True, ink[:3])
        if times > 1:
            surface = _shrunk(surface, times, ink)
        if ink.a < 255:
            surface.fill((255, 255, 255, ink.a), special_flags=pygame.BLEND_RGBA_MULT)
        return surface, round(font.get_ascent() / times - size * self._scale * _CAP_HEIGHT / 2)

    def _font(self, size: float, bold: bool) -> tuple[pygame.font.Font, int]:
        """The font, and how many times too large it is."""
        times = _OVERSAMPLING if size * self._scale < _SMALL_PIXELS else 1
        pixels = max(round(size * self._scale * times), 1)
        # One font of each weight, resized as needed: a font for every size would pile up.
        if bold not in self._fonts:
            name = resources.BOLD_FONT if bold else resources.REGULAR_FONT
            self._fonts[bold] = pygame.font.Font(self._folder and str(self._folder / name), pixels)
        font = self._fonts[bold]
        # pygame shrinks its default font, the stand-in for ours, when it first opens it.
        if font.point_size != pixels:
            font.point_size = pixels
        return font, times


def _shrunk(words: pygame.Surface, times: int, ink: pygame.Color) -> pygame.Surface:
    width, height = (-(-length // times) for length in words.get_size())
    padded = pygame.Surface((width * times, height * times), pygame.SRCALPHA)
    padded.fill((*ink[:3], 0))  # clear black would darken the letters' edges
    padded.blit(words, (0, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.transform.smoothscale(padded, (width, height))
