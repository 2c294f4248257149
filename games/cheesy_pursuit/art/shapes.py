"""A few words for writing SVG. Characters are drawn in a box of 100 by 100."""

INK = "#3a2018"
PINK = "#ff9fb2"
WHITE = "#ffffff"
SHADOW = '<ellipse cx="50" cy="89" rx="{}" ry="7" fill="#2a1208" opacity=".3"/>'


def svg(*parts: str, box: str = "0 0 100 100") -> str:
    _, _, width, height = box.split()
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" width="{width}" height="{height}">'
        f'<g stroke-linejoin="round" stroke-linecap="round">{"".join(parts)}</g></svg>'
    )


def _paint(fill: str, edge: float) -> str:
    return f'fill="{fill}" stroke="{INK}" stroke-width="{edge}"' if edge else f'fill="{fill}"'


def shape(path: str, fill: str, edge: float = 0) -> str:
    return f'<path d="{path}" {_paint(fill, edge)}/>'


def oval(x: float, y: float, across: float, down: float, fill: str, edge: float = 0) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}" {_paint(fill, edge)}/>'


def block(x: float, y: float, width: float, height: float, round_: float, fill: str, edge: float = 0) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{round_}" {_paint(fill, edge)}/>'


def line(path: str, width: float = 2.4, colour: str = INK) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def limb(path: str, width: float, colour: str) -> str:
    """A thick line with an outline: a leg or a tail."""
    return line(path, width + 5, INK) + line(path, width, colour)


def placed(
    *parts: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, flip: bool = False
) -> str:
    across = -scale if flip else scale
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({across} {scale})">{"".join(parts)}</g>'


def faint(opacity: float, *parts: str) -> str:
    return f'<g opacity="{opacity}">{"".join(parts)}</g>'


def layered(size: tuple[int, int], *layers: tuple[str, int, int]) -> str:
    """Pixel drawings laid one on another, each with its left and top."""
    rows = [["."] * size[0] for _ in range(size[1])]
    for drawing, left, top in layers:
        for y, row in enumerate(drawing.split(), top):
            for x, letter in enumerate(row, left):
                if letter != "." and 0 <= x < size[0] and 0 <= y < size[1]:
                    rows[y][x] = letter
    return " ".join("".join(row) for row in rows)
