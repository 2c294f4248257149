"""The drawings. Figures face right in a box of 48 units, of which a cell takes the middle 34."""

INK = "#14213d"
YELLOW = "#ffd21f"
RED = "#f0433a"
PALETTE = {
    "y": YELLOW,
    "Y": "#fff3a6",
    "g": "#e8930c",
    "r": RED,
    "w": "#ffffff",
    "k": INK,
    "c": "#8ff0ff",
    "s": "#cdd9e8",
    "p": "#e36bf0",
    "b": "#a85f2a",
    "t": "#b39c8c",
    "d": "#6e5a55",
}


def svg(shapes: str, width: int = 48, height: int = 48, outline: float = 1.6) -> str:
    """Shapes get a dark outline unless they say otherwise."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
        f'<g stroke="{INK}" stroke-width="{outline}" stroke-linejoin="round" stroke-linecap="round">'
        f"{shapes}</g></svg>"
    )


def shape(path: str, fill: str) -> str:
    return f'<path d="{path}" fill="{fill}"/>'


def patch(path: str, fill: str, opacity: float = 1) -> str:
    """A shape with no outline."""
    return f'<path d="{path}" fill="{fill}" stroke="none" opacity="{opacity}"/>'


def line(path: str, colour: str = INK, width: float = 1.6) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def tube(path: str, colour: str, width: float) -> str:
    """A thick line with an outline."""
    return line(path, INK, width + 3) + line(path, colour, width)


def ball(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def dot(x: float, y: float, radius: float, fill: str = INK, opacity: float = 1) -> str:
    """A ball with no outline."""
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="none" opacity="{opacity}"/>'


def placed(shapes: str, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False) -> str:
    """A figure with its centre at (x, y), turned by degrees clockwise."""
    across = -scale if flip else scale
    moves = f"translate({x} {y}) rotate({turn}) scale({across} {scale}) translate(-24 -24)"
    return f'<g transform="{moves}">{shapes}</g>'
