"""Everything on screen but the cards' pictures: laid out afresh after each change."""

from game.table.banners import draw_banner, draw_notices
from game.table.board_drawing import draw_slots
from game.table.dialogs.frame import Frame
from game.table.hand import Hand
from game.table.offers import current_banner
from game.table.pictures import Felt, Layer
from game.table.sheet import Element, Sheet
from game.table.stage import Stage
from game.table.status import draw_status
from game.table.themes import ON_FELT, ON_GOLD, PRESSED
from game.table.toolbar import draw_toolbar

_FOCUS_RING = 3


class Surface:
    def __init__(self, hand: Hand) -> None:
        self._stage = stage = hand.stage
        self.takes_moves = stage.session.game.takes_moves and not (stage.dialogs or stage.playback)
        under, foot = Sheet(stage.measure, "table"), Sheet(stage.measure, "banner")
        banner = current_banner(stage)
        floor = stage.board.layout.field.bottom
        stage.board.keep_above(draw_banner(foot, stage, banner) - 6 if banner else floor, stage.now)
        under.put(Felt(stage.theme.felt), 0, 0)
        draw_slots(under, stage.board, stage.deck, stage.text)
        draw_status(under, stage)
        under.elements += hand.elements(self.takes_moves) + foot.elements
        draw_toolbar(under, stage)
        self.under_cards = Layer(under.sprites + foot.sprites)

        self.dialog = Frame(stage) if stage.dialogs else None
        self.notices = Sheet(stage.measure, "notice")
        draw_notices(self.notices, stage)
        self._table_elements = under.elements
        self.overflows = under.overflows + foot.overflows + self.notices.overflows
        if self.dialog:
            self.overflows += self.dialog.overflows
        self._keep_focus()

    @property
    def elements(self) -> list[Element]:
        """Where they now lie on screen. Under a dialog, the table has none."""
        return self.dialog.elements() if self.dialog else self._table_elements

    @property
    def controls(self) -> list[Element]:
        return [element for element in self.elements if element.is_control]

    def find(self, identity: str) -> Element | None:
        return next((one for one in self.controls if one.identity == identity), None)

    def button_at(self, x: float, y: float) -> Element | None:
        for element in self.controls:
            shows = self.dialog is None or self.dialog.shows(element, x, y)
            if shows and not element.is_card and element.box.contains(x, y):
                return element
        return None

    def activate(self, identity: str) -> None:
        element = self.find(identity)
        if element and element.run:
            element.run()

    def focus_on(self, identity: str, is_visible: bool = True) -> None:
        self._stage.focus, self._stage.shows_focus = identity, is_visible
        if self.dialog and is_visible:
            self.dialog.reveal(identity)

    def can_scroll(self, way: int) -> bool:
        return self.dialog is not None and self.dialog.can_scroll(way)

    def scroll_by(self, distance: float) -> None:
        if self.dialog:
            self.dialog.scroll_to(self.dialog.scroll + distance)

    def is_near_view(self, element: Element) -> bool:
        return self.dialog is None or self.dialog.is_near_view(element)

    def marks(self, pressed: str) -> Layer:
        """The pressed control's shade, and the focus ring."""
        stage = self._stage
        focused = stage.focus if stage.shows_focus else ""
        if not pressed and not focused:
            return Layer()
        sheet = Sheet(stage.measure)
        if (element := self.find(pressed)) and element.run:
            sheet.panel(element.box, PRESSED, 12)
        if element := self.find(focused):
            # Two rings, so that one of them stands out on any ground.
            radius = stage.deck.radius + 2 if element.is_card else 13
            sheet.panel(element.box.grown(_FOCUS_RING), ON_FELT, radius + 1, _FOCUS_RING + 1)
            sheet.panel(element.box.grown(1), ON_GOLD, radius - 1, _FOCUS_RING)
        clip = self.dialog.clip_for(pressed or focused) if self.dialog else None
        return Layer(sheet.sprites, clip)

    def _keep_focus(self) -> None:
        stage = self._stage
        if self.find(stage.focus):
            return
        if self.dialog:
            stage.focus = self.dialog.content.first_focus
        elif stage.focus:
            stage.focus = _pile_holding(self._stage, stage.focus)


def _pile_holding(stage: Stage, lost_focus: str) -> str:
    """A covered card that becomes a top one is then its pile's element."""
    for spot in stage.board.spread.spots:
        if f"card:{spot.card}" == lost_focus:
            return f"pile:{spot.pile}"
    return "pile:stock"
