"""The twelve court figures.

Every part is drawn in the same space: x = 0 is the middle of the card and y runs down it, with the
brim of a hat at 56, the eyes at 76, the chin at 109 and the waist at 175. Nothing rises above 12,
and heads that turn look left.
"""
