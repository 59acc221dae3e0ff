"""Measuring and rendering text."""

import pygame

from game import resources

# Letters that the typeface lacks, and the nearest that it has.
_STAND_INS = str.maketrans({"\u202f": "\u00a0"})
_CAP_HEIGHT = 0.7  # in ems
_MOST_WIDTHS = 4000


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
            width = self._font(size, bold).size(text.translate(_STAND_INS))[0] / self._scale
            self._widths[text, size, bold] = width
        return width

    def render(self, text: str, size: float, colour: str, bold: bool) -> tuple[pygame.Surface, int]:
        """The words, and how far the middle of their capitals lies below the surface's top."""
        font, ink = self._font(size, bold), pygame.Color(colour)
        surface = font.render(text.translate(_STAND_INS) or " ", True, ink[:3])
        if ink.a < 255:
            surface.fill((255, 255, 255, ink.a), special_flags=pygame.BLEND_RGBA_MULT)
        return surface, round(font.get_ascent() - size * self._scale * _CAP_HEIGHT / 2)

    def _font(self, size: float, bold: bool) -> pygame.font.Font:
        """One font of each weight, resized as needed: a font for every size would pile up."""
        pixels = max(round(size * self._scale), 1)
        if bold not in self._fonts:
            name = resources.BOLD_FONT if bold else resources.REGULAR_FONT
            self._fonts[bold] = pygame.font.Font(self._folder and str(self._folder / name), pixels)
        font = self._fonts[bold]
        # pygame shrinks its default font, the stand-in for ours, when it first opens it.
        if font.point_size != pixels:
            font.point_size = pixels
        return font
