"""Reads from a program's syntax tree what it listens to, and gives each button a job."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from maquinita.boards.keys import KEY_ALIASES, KEY_NAMES
from maquinita.kit.buttons import Button
from maquinita.programs.finding import Program, Source, last_name, with_imports
from maquinita.programs.notes import BUTTONS, STICK, KeyMap, Seat

Steering = dict[Button, str]

CONSTANTS = {ending.upper(): name for name, ending in KEY_NAMES.items()}
CONSTANTS |= {f"KP{digit}": f"keypad {digit}" for digit in range(10)}
CHARACTERS = {" ": "space", "\r": "enter", "\x1b": "escape", **KEY_ALIASES}
ARROWS = ("up", "down", "left", "right")
USUAL_STEERING = (ARROWS, *map(tuple, ("wsad", "zsqd", "ikjl")), tuple(f"keypad {digit}" for digit in "8246"))
MAIN_KEYS = ("space", "z", "x", "left ctrl", "right ctrl", "f", "enter")  # likeliest first
START_KEYS = ("enter", "1", "c", "y", "s", "r")
RARE_KEYS = r"escape|[qnpm0]|f\d+|backspace|delete|tab|keypad \d"
LEFT_HAND = r"[qwertasdfgzxcvb1-5]|space|tab|left \w+"
QUITS = r"(?im)^(\w+\.)*(quit|exit)\(|^(self\.)?(run|running|corriendo|ejecutando) = False"
MOUSE = r"MOUSEBUTTON|MOUSEMOTION|\bmouse\.get_(pos|pressed|rel|just)|def on_mouse_"
RIGHT_CLICK = r"button *== *3|BUTTON_RIGHT|mouse\.RIGHT|get_pressed\(\)\[2\]"
JOYSTICK = r"JOY(AXIS|HAT|BUTTON)|\.get_(axis|hat|button)\("


class Use(NamedTuple):
    """Keys that are tested together, and the code that they lead to."""

    keys: list[str]
    body: list[ast.stmt]


class Needs:
    """What a program listens to. A key has the name that a board file gives it."""

    def __init__(self, program: Program) -> None:
        sources = with_imports(Source(program.main))
        text = "\n".join(source.text for source in sources)
        code = re.sub(r"(?m)^\s*#.*", "", text)
        nodes = [node for source in sources for node in sorted(source.nodes, key=_place)]
        self._notes, self._zero = program.notes, program.zero
        self._uses = [use for node in nodes if (use := self._use(node))]
        self.keys = list(dict.fromkeys(key for node in nodes for key in self._keys_named(node)))
        self.mouse = bool(re.search(MOUSE, code))
        self.clicks = ["click"] * self.mouse + ["right click"] * bool(re.search(RIGHT_CLICK, code))
        self.text = bool(re.search(r"\.unicode\b|TEXTINPUT|def on_key_down\(.*unicode", code))
        self.joystick = bool(re.search(JOYSTICK, code))
        self.hat = self.joystick and not re.search("JOYAXIS|get_axis", code)
        self.numpy = program.zero or bool(re.search(r"\b(numpy|surfarray|sndarray)\b", code))
        # With no clock, steps of less than a pixel were tuned for a much faster loop.
        small_steps = ".tick(" not in code and re.search(r"[-+=:,] *0?\.\d", code)
        self.fps = program.notes.fps or (480 if small_steps else 120)
        self._pad_buttons = sorted({*re.findall(r"(?:get_button\(|button *== *)(\d)\b", code)}) or ["0", "1"]
        self.steerings = self._find_steerings()
        steering = {key for keys in self.steerings for key in keys.values()}
        self.steering_keys = sorted(steering)
        self.for_two = len(self.steerings) > 1 and not self._alike() and not self._complementary()
        self._action_keys = [key for key in self.keys if key not in steering and not self._quits(key)]
        self.start_keys = [key for key in START_KEYS if key in self._action_keys]

    def key_map(self) -> KeyMap:
        """maquinita.toml has the last word."""
        first, second = self._with_keys() if self.steerings or not self.joystick else self._with_joystick()
        chosen, chosen_second = self._notes.keys
        if first == second:
            second = second | chosen
        return first | chosen, second | chosen_second

    def _with_joystick(self) -> KeyMap:
        seat: Seat = dict.fromkeys(STICK, ("hat" if self.hat else "joystick",))
        seat |= _on_buttons([(f"button {number}",) for number in self._pad_buttons])
        return seat, dict(seat)

    def _with_keys(self) -> KeyMap:
        steerings = self.steerings or [{} if self.mouse else dict(zip(STICK, ARROWS, strict=True))]
        one, other = steerings[0], steerings[:2][-1]
        first: Seat = {way: (key,) for way, key in one.items()}
        second: Seat = {way: (key,) for way, key in other.items()}
        keys = second_keys = sorted(self._action_keys, key=_rank)
        if self.for_two:
            keys, second_keys = _share(keys, first_on_the_left=any(map(_is_left, one.values())))
        elif one != other and not self._alike():
            first = second = {way: first.get(way, ()) + second.get(way, ()) for way in one | other}
        if self.mouse:
            first = {way: (*first.get(way, ()), "pointer") for way in STICK}
        if self.mouse and not self.for_two:  # the second stick only aims
            second, second_keys = dict.fromkeys(STICK, ("pointer",)), []
        return first | self._buttons(keys), second | self._buttons(second_keys)

    def _alike(self) -> bool:
        """As in `if keys[K_LEFT] or keys[K_a]`."""
        one, other = self.steerings[:2]
        return any({one.get(way), other[way]} <= {*use.keys} for way in other for use in self._uses)

    def _complementary(self) -> bool:
        """Two sets that one player needs, such as WASD in play and two arrows in a menu."""
        one, other = self.steerings[:2]
        return ({*other.values()} == {"up", "down"} and Button.LEFT in one) or one.keys().isdisjoint(other)

    def _buttons(self, keys: list[str]) -> Seat:
        jobs: list[tuple[str, ...]] = [
            (key,) for key in keys if not re.fullmatch(r"backspace|keypad \d", key)
        ]
        main = jobs[0][0] if jobs else "escape"
        if self.mouse and main in MAIN_KEYS:
            jobs = [(main, "click"), *jobs[1:2], *((click,) for click in reversed(self.clicks)), *jobs[2:]]
        elif self.mouse:
            jobs = [*((click,) for click in self.clicks), *jobs]
        elif re.fullmatch(RARE_KEYS, main):
            jobs.insert(0, ("space",))  # for "press any key"
        return _on_buttons(jobs)

    def _find_steerings(self) -> list[Steering]:
        """Each set of direction keys, the fullest first."""
        found: list[Steering] = []
        free = set(self.keys)
        for usual in USUAL_STEERING:
            up, down, left, right = usual
            has_a_pair = {up, down} <= free or {left, right} <= free
            if has_a_pair or (usual is ARROWS and free & {*usual}):
                found.append({way: key for way, key in zip(STICK, usual, strict=True) if key in free})
                free -= {*usual}
        moved: dict[str, Steering] = {}  # other keys, by what they move
        for use in self._uses:
            for thing, way in _moves(use.body):
                if use.keys[0] in free - {"space", "enter"}:
                    moved.setdefault(thing, {}).setdefault(way, use.keys[0])
        found += [keys for keys in moved.values() if len({*keys.values()}) == len(keys) > 1]
        return sorted(found, key=lambda keys: (-len(keys), min(map(self.keys.index, keys.values()))))

    def _quits(self, key: str) -> bool:
        bodies = [use.body for use in self._uses if key in use.keys]
        simple = ast.Expr | ast.Assign
        lines = ["\n".join(ast.unparse(line) for line in body if isinstance(line, simple)) for body in bodies]
        return key not in MAIN_KEYS and any(re.search(QUITS, text) for text in lines)

    def _use(self, node: ast.AST) -> Use | None:
        if not isinstance(node, ast.If):
            return None
        keys = [key for part in ast.walk(node.test) for key in self._keys_named(part)]
        return Use(keys, node.body) if keys else None

    def _keys_named(self, node: ast.AST) -> list[str]:
        names: list[str | None] = []
        if last_name(node).startswith("K_"):
            names = [CONSTANTS.get(last_name(node)[2:].upper())]
        elif self._zero and isinstance(node, ast.Attribute) and last_name(node.value) in ("keys", "keyboard"):
            names = [CONSTANTS.get(node.attr.upper())]
        elif isinstance(node, ast.Compare) and last_name(node.left) in ("key", "unicode"):
            for part in (part for side in node.comparators for part in ast.walk(side)):
                match part:  # as in `event.key == ord("a")`, or `== 32`
                    case ast.Constant(value=str(letter)) if len(letter) == 1:
                        names.append(CHARACTERS.get(letter, letter.lower()))
                    case ast.Constant(value=int(code)) if 0 < code < 127:
                        names.append(CHARACTERS.get(chr(code), chr(code)))
        return [name for name in names if name and name in KEY_NAMES]


def _place(node: ast.AST) -> tuple[int, int]:
    return getattr(node, "lineno", 0), getattr(node, "col_offset", 0)


def _moves(body: list[ast.stmt]) -> Iterator[tuple[str, Button]]:
    """`paddle.y -= 5` moves the paddle up."""
    for line in body:
        if isinstance(line, ast.AugAssign) and isinstance(line.op, ast.Add | ast.Sub):
            target = ast.unparse(line.target)
            if axis := re.search(r"(?i)(?:(x|left|right)|y|top|bottom)(?=\d?$)", target):
                less, more = (Button.LEFT, Button.RIGHT) if axis[1] else (Button.UP, Button.DOWN)
                thing = target[: axis.start()] + target[axis.end() :]
                yield thing, less if isinstance(line.op, ast.Sub) else more


def _rank(key: str) -> int:
    if key in MAIN_KEYS:
        return MAIN_KEYS.index(key)
    return 30 if re.fullmatch(RARE_KEYS, key) else 20 if key == "r" else 10


def _is_left(key: str) -> bool:
    return re.fullmatch(LEFT_HAND, key) is not None


def _share(keys: list[str], first_on_the_left: bool) -> tuple[list[str], list[str]]:
    """Two players at one keyboard each fire with a key on their own side."""
    usual = [key for key in keys if _rank(key) < 20]
    own = [key for key in usual if _is_left(key) == first_on_the_left][:1]
    others = [key for key in usual if _is_left(key) != first_on_the_left][:1]
    rest = [key for key in keys if key not in own + others]
    return (own + rest, others + rest) if own and others else (keys, keys)


def _on_buttons(jobs: list[tuple[str, ...]]) -> Seat:
    return dict(zip(BUTTONS[len(STICK) :], jobs, strict=False))
