"""The tables' colours. Tests hold every pair of ink and ground to WCAG AA."""

from typing import NamedTuple

from game.table.pictures import Colour

GOLD = "#f4d47c"
ON_GOLD = "#2a2208"
ON_FELT = "#ffffff"
SOFT_ON_FELT = "#e2ebe6"
DISABLED_ON_FELT = "#ffffff55"
WELL_IN_FELT = "#00000030"
LINE_ON_FELT = "#ffffff38"
NOTICE = "#10151af2"
SCRIM = "#00000080"
PRESSED = "#8888884d"

# How the felt's colour is multiplied, under the lamp and in the far corners.
FELT_BRIGHTEST, FELT_DARKEST = 1.16, 0.66


class Theme(NamedTuple):
    felt: Colour
    back: Colour
    primary: Colour
    ornament: Colour = "#f6e3b4"
    on_primary: Colour = "#ffffff"
    panel: Colour = "#fbf8ef"
    well: Colour = "#ece7d8"
    ink: Colour = "#1d2622"
    soft_ink: Colour = "#535d58"


THEMES = {
    "felt": Theme(felt="#17603f", back="#9c1f31", primary="#17603f"),
    "ocean": Theme(felt="#175680", back="#a8431f", primary="#175680", well="#e4e8e6"),
    "night": Theme(
        felt="#1b212c",
        back="#34406b",
        primary=GOLD,
        ornament="#d9c58f",
        on_primary=ON_GOLD,
        panel="#252c38",
        well="#353e4e",
        ink="#eef1f6",
        soft_ink="#b4bdcb",
    ),
}
