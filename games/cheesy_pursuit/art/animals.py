"""Puts the cats and the mice together from the parts in animals.svg, and makes the cats walk."""

from functools import cache, partial

from cheesy_pursuit.art import DRAWINGS, INK, PEN, shadow
from cheesy_pursuit.cats import BIG_CAT
from maquinita.kit import PixelSheet, Sprite, SvgSheet

PARTS, PIXELS = SvgSheet("animals.svg"), PixelSheet("animals.txt")
part, placed, oval, shape, line = PARTS.part, PEN.placed, PEN.oval, PEN.shape, PEN.line
limb = partial(PEN.tube, edge=2.5)

WALK = (0, 1, 2, 1)  # strides: one foot forward, feet together, the other foot
FURS = {  # lit, shaded, and the stripes or spots
    "yellow_cat": ("#ffb929", "#e2921a", "#d9690f"),
    "spotted_cat": ("#fbfaf7", "#c9c6d2", "#26222e"),
    "big_cat": ("#8d86a8", "#6c6588", "#4a4363"),
    "napping_cat": ("#c9a58f", "#a8836d", "#7d5a48"),
}
SICK = "#a9d97a"
SHUT_LEFT_EYE = "#3a2019"  # a colour of its own, because on the spotted cat's black patch it must be white

MOUSE_POSES = {  # its body, head and face, and the head's place and tilt
    "sit": ("sit", "head", "sit", 51, 40, 0),
    "swish": ("swish", "head_alert", "sit", 51, 40, 0),
    "blink": ("sit", "head", "blink", 51, 40, 0),
    "hop": ("hop", "head", "hop", 58, 40, -8),
    "bite": ("sit", "head", "bite", 51, 40, 0),
    "chew": ("swish", "head", "chew", 51, 42, 0),
    "sick": ("sit", "head_drooping", "sick", 51, 40, 0),
    "scared": ("arms_up", "head", "scared", 51, 40, 0),
    "cheer": ("arms_up", "head", "bite", 51, 40, -6),
    "sad": ("sit", "head_drooping", "sad", 51, 42, 0),
}
MOUSE_FURS = (  # for each player: lit, shaded, the belly and the scarf
    ("#cdd5e8", "#a5afcc", "#f6f3ff", "#2f8ff0"),
    ("#f5c592", "#d69c62", "#ffeed6", "#1fa84f"),
)


def _repainted(picture: str, drawn: tuple[str, ...], wanted: tuple[str, ...]) -> str:
    for old, new in zip(drawn, wanted, strict=False):
        picture = picture.replace(old, new)
    return picture


# The cats. Their poses are "across", "up", "down", "pounce", "smug" and "flee".


def _head(coat: str, pose: str) -> str:
    if coat == "spotted_cat":
        head = part("head_spotted") + part(f"face_{pose}").replace(SHUT_LEFT_EYE, "white")
    else:
        head = _repainted(part("head_striped"), FURS["yellow_cat"], FURS[coat]) + part(f"face_{pose}")
    head = head.replace(FURS[coat][0], SICK) if pose == "flee" else head
    return head + part("crown") if coat == BIG_CAT else head


def _paw(coat: str, x: float, y: float, *, claws: bool = False) -> str:
    sharp = shape("M-8 4l1 10 4-8ZM-2 6l2 10 2-10ZM8 4l-1 10-4-8Z", "white", 1.4)
    toes = sharp if claws else line("M-3 3v4M3 3v4", INK, 1.8)
    return placed(oval(0, 0, 9.5, 8.5, FURS[coat][0], 2.6), toes, x=x, y=y)


def _markings(coat: str, stripes: str, *spots: tuple[float, float, float]) -> str:
    if coat == "spotted_cat":
        return "".join(oval(x, y, size, size * 0.85, FURS[coat][2]) for x, y, size in spots)
    return line(stripes, FURS[coat][2], 4)


def _tail(coat: str, path: str, x: float, y: float) -> str:
    return limb(path, FURS[coat][0], 8) + oval(x, y, 4.6, 4.6, FURS[coat][2])


def _figure(coat: str, pose: str, stride: int) -> str:
    fur, shade, _ = FURS[coat]
    swing, bob = 1 - stride, stride % 2 * 2
    if pose in ("across", "flee"):
        step, tip = 7 * swing, 12 + 3 * swing
        return "".join((
            _tail(coat, f"M20 60Q5 52 9 38T{tip} 20", tip, 20),
            limb(f"M31 70L{31 - step} 86h3M68 70L{68 + step} 86h3", shade, 9),
            limb(f"M23 70L{21 + step} 88h3M57 70L{57 - step} 88h3", fur, 9),
            oval(44, 64 - bob, 31, 17, fur, 2.6),
            _markings(coat, "M22 56l2 9M31 52l2 12M40 66l1 5", (26, 60, 7), (42, 72 - bob, 5)),
            placed(_head(coat, pose), x=63, y=42 + bob, scale=0.98, turn=2 * swing),
        ))  # fmt: skip
    if pose == "down":
        tip = 50 + 12 * swing
        return "".join((
            _tail(coat, f"M50 26Q{50 - 8 * swing} 14 {tip} 8", tip, 8),
            oval(50, 45, 25, 25, fur, 2.6), _markings(coat, "M42 27h16M44 34h12", (53, 29, 7)),
            _paw(coat, 30, 84 + 5 * swing), _paw(coat, 70, 84 - 5 * swing),
            placed(_head(coat, pose), x=50, y=59 + bob, scale=1.04, turn=3 * swing),
        ))  # fmt: skip
    if pose == "up":
        tip = 82 + 4 * swing
        return "".join((
            _tail(coat, f"M56 84Q{tip} 96 {tip} 78", tip, 78),
            _paw(coat, 34, 87 + 3 * swing), _paw(coat, 60, 87 - 3 * swing),
            oval(48, 68, 23, 20, fur, 2.6),
            _markings(coat, "M29 73h9M67 73h-9M44 81h8", (38, 76, 7), (59, 73, 5)),
            limb(f"M30 64L12 {52 - 8 * swing}M68 64L88 {52 + 8 * swing}", fur, 10),
            placed(_head(coat, pose), x=50, y=39 + bob, turn=3 * swing),
        ))  # fmt: skip
    if pose == "pounce":
        return "".join((
            _tail(coat, "M70 50Q93 44 90 18", 90, 18), oval(50, 50, 30, 22, fur, 2.6),
            limb("M28 54L15 72M72 54L85 72", fur, 11),
            _paw(coat, 14, 76, claws=True), _paw(coat, 86, 76, claws=True),
            placed(_head(coat, pose), x=50, y=41, scale=1.05),
        ))  # fmt: skip
    tip = 9 + 3 * swing
    return "".join((
        _tail(coat, f"M32 85Q6 88 {tip} 62", tip, 62),
        shape("M34 52Q18 78 28 90H72Q82 78 66 52Z", fur, 2.6),
        _markings(coat, "M30 70l8 2M70 70l-8 2", (36, 72, 7), (63, 74, 5)),
        _paw(coat, 40, 88), _paw(coat, 60, 88), placed(_head(coat, pose), x=51, y=40, turn=4 * swing),
    ))  # fmt: skip


def _small_cat(coat: str) -> str:
    """Both coats are hollow in the journey's small cells, so that neither looks like the mouse."""
    return PIXELS["cat_small"][0].translate(str.maketrans("st", "#o" if coat == "spotted_cat" else "o#"))


@cache
def cat(coat: str, pose: str, stride: int) -> Sprite:
    fleeing = pose == "flee"
    if coat == BIG_CAT:  # while it flees, and is harmless, every other row is left out
        sizes = PIXELS.frames("big_cat")[stride]
        pixels = [" . ".join(size.split()[::2]) if fleeing else size for size in sizes]
    else:
        [large] = PIXELS.frames("cat_across" if fleeing else f"cat_{pose}")[stride // 2]
        large = large.translate(str.maketrans("fets", "#o#o" if coat == "spotted_cat" else "o##o"))
        pixels = [large, PIXELS["cat_small_fleeing"][0] if fleeing else _small_cat(coat)]
    # It has no shadow: see-through pixels are slow to draw, and a cat is drawn anew in every frame.
    return Sprite(PEN.picture(_figure(coat, pose, stride)), mono=pixels, halo=True)


@cache
def cat_icon(coat: str, pose: str = "down") -> Sprite:
    picture = PEN.picture(placed(_head(coat, pose), x=50, y=58, scale=1.34))
    pixels = PIXELS["big_cat_icon"] if coat == BIG_CAT else _small_cat(coat)
    return Sprite(picture, mono=pixels, colour=FURS[coat][0])


@cache
def napping_cat(asleep: bool) -> Sprite:
    return Sprite(PARTS["napping_cat" if asleep else "waking_cat"], mono=PIXELS.frames("napping_cat")[asleep])


# The mice. The second player's is brown, and wears a cook's hat.


def _mouse_head(pose: str, seat: int) -> str:
    _, head, face, *_ = MOUSE_POSES[pose]
    parts = part(f"mouse_{head}") + part("hat") * seat + part(f"mouse_face_{face}")
    return parts.replace(MOUSE_FURS[0][0], SICK) if pose == "sick" else parts


def _mouse_picture(seat: int, *parts: str) -> str:
    return _repainted(PEN.picture(*parts), MOUSE_FURS[0], MOUSE_FURS[seat])


@cache
def mouse(pose: str, seat: int) -> Sprite:
    """No default: `cache` would make two sprites of it, and the view would prepare only one."""
    body, _, _, x, y, tilt = MOUSE_POSES[pose]
    head = placed(_mouse_head(pose, seat), x=x, y=y, turn=tilt)
    picture = _mouse_picture(seat, shadow(20 if pose == "hop" else 28, 89), part(f"mouse_body_{body}"), head)
    pixels = PIXELS.frames(f"mouse_{pose}")[seat] + PIXELS.frames("mouse_small")[seat]
    return Sprite(picture, mono=pixels, halo=True)


@cache
def mouse_in_hole(seat: int = 0) -> Sprite:
    head = placed(_mouse_head("sit", seat), x=49, y=69, scale=0.82)
    picture = _mouse_picture(seat, DRAWINGS.part("hole"), head)
    return Sprite(picture, mono=PIXELS.frames("mouse_in_hole")[seat])


@cache
def mouse_icon(seat: int = 0) -> Sprite:
    picture = _mouse_picture(seat, placed(_mouse_head("sit", seat), x=49, y=61, scale=1.26))
    if seat:
        return Sprite(picture, mono=PIXELS["mouse_icon_in_hat"], colour=MOUSE_FURS[1][0])
    palette = {"#": MOUSE_FURS[0][0], "p": "#ff9fb2"}
    return Sprite(picture, mono=PIXELS["mouse_icon"], tiny=PIXELS["mouse_icon_in_colour"], palette=palette)
