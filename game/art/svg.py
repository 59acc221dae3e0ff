"""Small builders of SVG text. nanosvg has no <use>, so a repeated part is written out again."""

from collections.abc import Iterable

Point = tuple[float, float]

ROUND_ENDS = 'stroke-linecap="round" stroke-linejoin="round"'


def document(width: int, height: int, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}">{body}</svg>'
    )


def shape(path: str, colour: str) -> str:
    """A filled path that takes the outline of the group around it, if that has one."""
    return f'<path d="{path}" fill="{colour}"/>'


def patch(path: str, colour: str) -> str:
    """A filled path that never has an outline."""
    return f'<path d="{path}" fill="{colour}" stroke="none"/>'


def wash(path: str, colour: str, opacity: float) -> str:
    """A patch that lets what is under it show through."""
    return f'<path d="{path}" fill="{colour}" fill-opacity="{opacity:g}" stroke="none"/>'


def line(path: str, colour: str, width: float) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:g}" {ROUND_ENDS}/>'


def oval(x: float, y: float, radius: float, y_radius: float | None = None) -> str:
    """Path data for a circle or an ellipse."""
    arc = f"a{radius:g} {y_radius or radius:g} 0 0 1"
    return f"M{x - radius:g} {y:g}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0Z"


def dots(centres: Iterable[Point], radius: float) -> str:
    return "".join(oval(x, y, radius) for x, y in centres)


def lozenges(centres: Iterable[Point], half_width: float, half_height: float) -> str:
    w, h = half_width, half_height
    return "".join(f"M{x:g} {y - h:g}l{w} {h} {-w} {h} {-w} {-h}Z" for x, y in centres)


def box(x: float, y: float, width: float, height: float, radius: float) -> str:
    """Path data for a rounded rectangle."""
    r, across, down = radius, width - 2 * radius, height - 2 * radius
    arc = f"a{r} {r} 0 0 1"
    return (
        f"M{x + r} {y}h{across}{arc} {r} {r}v{down}{arc} {-r} {r}"
        f"h{-across}{arc} {-r} {-r}v{-down}{arc} {r} {-r}Z"
    )


def placed(body: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x:g} {y:g}) rotate({turn:g}) scale({scale:g})">{body}</g>'


def widened(body: str, factor: float) -> str:
    return f'<g transform="scale({factor:g} 1)">{body}</g>'


def flipped(body: str) -> str:
    return widened(body, -1)


def paired(body: str) -> str:
    """The drawing and its reflection in x = 0."""
    return body + flipped(body)


def radial(body: str, count: int) -> str:
    """The drawing repeated evenly around the origin."""
    return "".join(placed(body, 0, 0, turn=360 * step / count) for step in range(count))


def symmetric(half: str) -> str:
    """Close half an outline with its reflection in x = 0, so that no seam runs down the middle.

    `half` uses absolute M, L, Q and C only, one segment to a letter, with spaces between numbers.
    """
    way_back: list[str] = []
    start = ""
    for segment in half.replace("L", "|L").replace("Q", "|Q").replace("C", "|C").split("|"):
        command, numbers = segment[0], segment[1:].split()
        *controls, end = (
            f"{-float(x):g} {y}" for x, y in zip(numbers[::2], numbers[1::2], strict=True)
        )
        if start:
            way_back.append(command + " ".join([*reversed(controls), start]))
        start = end
    return f"{half}L{start}{''.join(reversed(way_back))}Z"
