import pytest

from maquinita.errors import UsageError
from maquinita.programs import zero
from maquinita.programs.finding import find_program, find_programs
from tests.programs.playing import write

GAME = "import pygame\npygame.display.set_mode((9, 9))\n"
ZERO = "def draw():\n    screen.fill('red')\n"


@pytest.mark.parametrize(
    ("files", "main"),
    [
        ({"Main.py": GAME, "longer.py": GAME * 2}, "Main.py"),
        ({"window.py": GAME * 2, "go.py": "from window import *"}, "go.py"),
        ({"go.py": "from parts import window", "parts/window.py": GAME}, "go.py"),
        ({"one.py": GAME + "import two", "two.py": "import one"}, "one.py"),
        ({"draft.py": GAME * 2, "juego.py": GAME, "test_juego.py": "import juego"}, "juego.py"),
        ({"src/main.py": GAME, "pictures/a.png": b""}, "src/main.py"),
        ({"mine/main.py": GAME + "'../pictures/a.png'", "pictures/a.png": b""}, "mine/main.py"),
        ({"a.py": GAME, "main.py": GAME, "maquinita.toml": "main = 'A.PY'"}, "a.py"),
        ({"a.py": GAME + "if True print('it fails only when it is run')"}, "a.py"),
        ({"a.py": (GAME + "# año").replace("\n", "\r\n").encode("cp1252")}, "a.py"),
        ({"a.py": GAME + "x = " + "(" * 5000}, "a.py"),
    ],
)
def test_the_file_to_start(tmp_path, files, main):
    program = find_program(write(tmp_path, files) if "/" not in main else without_helper(tmp_path, files))
    assert (program.main, program.folder) == (tmp_path / main, tmp_path)


def without_helper(folder, files):
    (write(folder, files) / "saying.py").unlink()
    return folder


@pytest.mark.parametrize(
    "files",
    [
        {"sums.py": "print(1 + 1)"},
        {"sprites.py": "import pygame"},
        {"game.py": "from maquinita.kit import Game\n" + GAME},
        {"ana/main.py": GAME, "luis/main.py": GAME},
        {"main.py": b"\0\1\2"},
    ],
)
def test_what_is_no_program(tmp_path, files):
    assert find_program(without_helper(tmp_path, files)) is None


def test_finding_runs_nothing_and_tells_neighbours_apart(tmp_path):
    trap = f"open({str(tmp_path / 'ran')!r}, 'w')\n"
    write(tmp_path, {"ana.py": trap + GAME, "luis.py": trap + ZERO})
    assert {(each.title, each.zero) for each in find_programs(tmp_path)} == {("ana", False), ("luis", True)}
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("files", "title"),
    [
        ({"main.py": GAME}, "Mi juego"),
        ({"main.py": GAME + "pygame.display.set_caption(' El\\n gato ')"}, "El gato"),
        ({"main.py": GAME + "import c\npygame.display.set_caption(c.TITULO)", "c.py": "TITULO='Sol'"}, "Sol"),
        ({"main.py": ZERO + "TITLE = 'Salto'"}, "Salto"),
        ({"main.py": ZERO + "TITLE = 'Salto'", "maquinita.toml": "\ufeffTitle = 'Año'\r\n"}, "Año"),
    ],
)
def test_the_title(tmp_path, files, title):
    assert find_program(write(tmp_path / "Mi juego", files)).title == title


def test_a_pygame_program_with_a_draw_function_is_not_pygame_zero(tmp_path):
    text = "import pygame\nscreen = pygame.display.set_mode((9, 9))\n" + ZERO + "pygame.display.flip()"
    assert not find_program(write(tmp_path, {"main.py": text})).zero


@pytest.mark.parametrize(
    ("notes", "named"),
    [
        ("fps = 0", "'fps'"),
        ("main = '../other.py'", "'main'"),
        ("titel = 'x'", "'titel'"),
        ("[keys]\nb = 'spaec'", "'keys.b'"),
        ("[player2.keys]\nx = 'q'", "'player2.keys.x'"),
        ("title = ", "TOML"),
    ],
)
def test_faulty_notes_are_named(tmp_path, notes, named):
    with pytest.raises(UsageError, match=rf"maquinita\.toml.*{named}"):
        find_program(write(tmp_path, {"main.py": GAME, "maquinita.toml": notes}))


def test_a_failed_fetch_of_pygame_zero_leaves_nothing_and_says_why(tmp_path, monkeypatch):
    monkeypatch.setattr(zero, "folder", lambda: tmp_path / "zero")
    monkeypatch.setattr(zero, "find_spec", lambda name: None)
    with pytest.raises(Exception, match=r"could not be fetched.*pgzero"):
        zero.fetch("--isolated", "--no-index")
    assert zero.missing() == list(zero.REQUIREMENTS.values())


def test_pygame_zero_has_the_versions_that_the_project_pins(pytestconfig):
    assert {*zero.REQUIREMENTS.values()} <= {*(pytestconfig.rootpath / "constraints.txt").read_text().split()}
