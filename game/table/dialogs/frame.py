"""Lays out the topmost dialog: a title, rows that scroll, and a footer that doesn't."""

from collections.abc import Sequence

from game.table.geometry import Box
from game.table.pictures import Layer
from game.table.sheet import TOUCH, Element, Sheet
from game.table.stage import Row, Stage
from game.table.themes import SCRIM, Theme

_HEADER, _PADDING, _GAP, _RADIUS = 54, 16, 10, 18
_WIDTH, _WIDTH_WHEN_LOW = 420, 540
_LOW = 480


def _stack(sheet: Sheet, theme: Theme, rows: Sequence[Row], place: Box) -> float:
    y = place.y
    for row in rows:
        y += row(sheet, theme, Box(place.x, y, place.w, 0)) + _GAP
    return max(y - _GAP - place.y, 0)


class Frame:
    def __init__(self, stage: Stage) -> None:
        self._open = stage.dialogs[-1]
        self._theme = theme = stage.theme
        self._measure = stage.measure
        self.content = content = self._open.make(stage)
        # An end screen that a stray tap closed would be a result never seen.
        self.closes_outside = content.name != "end"
        room = stage.screen.safe_box.grown(-8)
        width = min(room.w, _WIDTH_WHEN_LOW if room.h < _LOW else _WIDTH)
        column = Box(room.centre[0] - width / 2, 0, width, 0).grown(-_PADDING, 0)

        self.body = Sheet(stage.measure, f"{content.name}-body")
        self.body_height = _stack(self.body, theme, content.rows, column.moved(0, 6)) + 14
        footer = _stack(Sheet(stage.measure), theme, content.footer, column)
        foot = footer + _PADDING + (6 if footer else -4)
        height = min(_HEADER + self.body_height + foot, room.h)
        self.box = Box(column.x - _PADDING, room.centre[1] - height / 2, width, height)
        self.window = Box(self.box.x, self.box.y + _HEADER, width, max(height - _HEADER - foot, 1))

        self.head = Sheet(stage.measure, f"{content.name}-head")
        self.head.fill(stage.screen.box, SCRIM)
        self.head.slab(self.box, theme.panel, _RADIUS)
        self._draw_header(stage)
        self.foot = Sheet(stage.measure, f"{content.name}-foot")
        _stack(self.foot, theme, content.footer, column.moved(0, self.window.bottom + 6))
        self._fixed = Layer(self.head.sprites + self.foot.sprites)
        self._scrolling = {element.identity for element in self.body.elements}
        self.overflows = self.head.overflows + self.body.overflows + self.foot.overflows
        self.scroll_to(self.scroll)

    @property
    def scroll(self) -> float:
        return self._open.scroll

    @property
    def scrolls(self) -> bool:
        return self._furthest > 0.5

    @property
    def _furthest(self) -> float:
        return max(self.body_height - self.window.h, 0)

    def can_scroll(self, way: int) -> bool:
        return self.scroll < self._furthest - 0.5 if way > 0 else self.scroll > 0.5

    def scroll_to(self, offset: float) -> None:
        self._open.scroll = min(max(offset, 0), self._furthest)

    def reveal(self, identity: str) -> None:
        for element in self.body.elements:
            if element.identity == identity:
                box = element.box.grown(12)
                self.scroll_to(min(max(self.scroll, box.bottom - self.window.h), box.y))

    def elements(self) -> list[Element]:
        down = self.window.y - self.scroll
        scrolled = [one._replace(box=one.box.moved(0, down)) for one in self.body.elements]
        return self.head.elements + scrolled + self.foot.elements

    def shows(self, element: Element, x: float, y: float) -> bool:
        return element.identity not in self._scrolling or self.window.contains(x, y)

    def is_near_view(self, element: Element) -> bool:
        is_near = self.window.grown(0, 2 * TOUCH).contains(*element.box.centre)
        return element.identity in self._scrolling and is_near

    def clip_for(self, identity: str) -> Box | None:
        return self.window if identity in self._scrolling else None

    def layers(self) -> list[Layer]:
        window, down = self.window, self.window.y - self.scroll
        in_view = Sheet(self._measure)
        in_view.sprites = [
            (picture, x, y + down)
            for picture, x, y in self.body.sprites
            if window.y - 200 < y + down < window.bottom + 40
        ]
        if self.scrolls:
            share = window.h / self.body_height
            thumb = Box(window.right - 8, window.y + self.scroll * share, 4, window.h * share)
            in_view.panel(thumb, self._theme.soft_ink + "88", 2)
            for y in (window.y, window.bottom - 1):
                in_view.fill(Box(window.x, y, window.w, 1), self._theme.well)
        return [self._fixed, Layer(in_view.sprites, window)]

    def _draw_header(self, stage: Stage) -> None:
        box, sheet, title = self.box, self.head, self.content.title
        is_nested = len(stage.dialogs) > 1
        button = Box(box.x + 6 if is_nested else box.right - TOUCH - 6, box.y + 6, TOUCH, TOUCH)
        words = Box(box.x, box.y + 6, box.w, TOUCH).grown(-TOUCH - 8, 0)
        sheet.label(title, words, self._theme.ink, 19, bold=True)
        sheet.describe(title, words, "heading")
        sheet.icon("back" if is_nested else "close", button.centre, self._theme.soft_ink, 20)
        label = stage.text("dialog.back" if is_nested else "dialog.close")
        sheet.control("close", button, label, stage.dismiss)
