"""Text is drawn as wide as it was measured, and in its own colour."""

import pytest

from game.view.typesetter import Typesetter

WORDS = "Score à l’été\u202f: 1\u00a0910"


@pytest.mark.parametrize("scale", [1, 1.5, 3])
@pytest.mark.parametrize("size", [10, 11.5, 21])
def test_words_take_the_width_measured_which_the_pixel_ratio_hardly_changes(size, scale):
    typesetter = Typesetter(scale)
    width = typesetter.measure(WORDS, size, False)
    surface, _ = typesetter.render(WORDS, size, "#ffffff", False)
    assert surface.get_width() == pytest.approx(width * scale, abs=1)
    assert width == pytest.approx(Typesetter(8).measure(WORDS, size, False), rel=0.04)


def test_small_letters_have_no_dark_fringe():
    surface, _ = Typesetter(1).render(WORDS, 11, "#ffffff", False)
    width, height = surface.get_size()
    pixels = [surface.get_at((x, y)) for x in range(width) for y in range(height)]
    assert min(pixel.g for pixel in pixels if pixel.a) >= 250
