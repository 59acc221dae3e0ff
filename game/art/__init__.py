"""The deck, the icons and the emblem, as SVG text in the subset that nanosvg draws."""
