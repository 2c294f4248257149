import itertools
import math
import re
import runpy
from pathlib import Path
from xml.etree import ElementTree

import pytest

from maquinita.boards import built_in, built_in_names, read_board
from maquinita.boards.model import DRIVERS
from maquinita.boards.pins import POSITIONS, uses
from maquinita.boards.reading import SCHEMA
from maquinita.boards.wiring import header_svg, tables, wires

ROOT = Path(__file__).parents[2]
HARDWARE = ROOT / "hardware"


def test_the_committed_wiring_is_current():
    committed = {path.name: path.read_text("utf-8") for path in (HARDWARE / "wiring").iterdir()}
    assert committed == runpy.run_path(HARDWARE / "generate.py")["files"](), "run hardware/generate.py"


@pytest.mark.parametrize("name", built_in_names())
def test_every_pin_in_use_is_drawn_and_supplies_are_on_supply_pins(name):
    board = built_in(name)
    wired = wires(board)
    assert {POSITIONS[position] for position in wired} >= {use.gpio for use in uses(board)}
    for position, wire in wired.items():
        what = POSITIONS[position]
        assert (wire.kind == "ground") == (what == "GND")
        assert (what == "5V") == (wire.to == "amplifier VIN")


def test_active_high_buttons_share_3v3_not_ground(read):
    wired = wires(read('board = "cabinet"\n[buttons]\nactive_low = false'))
    assert (wired[17].to, 39 in wired) == ("buttons' common wire", False)


def test_the_handhelds_battery_reaches_its_pin_only_through_the_diode():
    board = read_board(HARDWARE / "handheld.toml")
    rows = {row.split()[1]: row for row in tables(board).splitlines() if row.startswith("|")}
    assert re.search("GPIO13.*diode's anode.*cathode.*low-battery", rows["33"])
    assert ("battery supply" in rows["2"], "battery supply" in rows["20"]) == (True, True)
    picture = ElementTree.fromstring(header_svg(board))
    [y] = [int(element.get("y")) - 5 for element in picture if element.text == "33"]
    [wire] = [element for element in picture if f"(-108 {y})" in element.get("transform", "")]
    assert [part.get("d")[-1] for part in wire if part.get("fill")] == ["Z"]  # the diode's triangle
    assert "Never leave out the diode" in "".join(picture.itertext())


@pytest.mark.parametrize(
    ("text", "position", "through", "said"),
    [
        ("[power]\nlow_battery = 13\nlow_battery_active_low = false", 33, "shifter", "level shifter"),
        ('[sound]\noutput = "pwm"\npwm_pins = 18', 12, "filter", "270 ohms"),
        ('board = "cabinet-2p"', 23, "switch", "player 2 button UP"),
        ('board = "cabinet-2p"', 34, "", "player 2's common wire"),
        ('board = "adafruit-joy-bonnet"\n[stick]\naddress = 0x4A', 3, "", "ADDR pin goes to its SDA"),
        ('board = "adafruit-arcade-bonnet"', 5, "", "A0 to GND, A1 to 3V3, A2 to 3V3"),
    ],
)
def test_each_part_on_a_wire_is_in_the_table_and_the_picture(text, position, through, said, read):
    board = read(text)
    assert wires(board)[position].through == through
    assert said in tables(board)
    assert said in " ".join(element.text or "" for element in ElementTree.fromstring(header_svg(board)))


def test_a_users_text_stays_text(read):
    title = "</text><script>&amp; 'ñ'"
    board = read(f'board = "cabinet"\ntitle = "{title}"\n[labels]\nb = "<a>|"')
    picture = ElementTree.fromstring(header_svg(board))
    assert {title, "button B (<a>|)"} <= {element.text for element in picture}
    assert r"button B (\<a\>\|)" in tables(board)


def test_the_panel_is_in_millimetres_fits_the_paper_and_leaves_room_for_the_nuts():
    panel = ElementTree.parse(HARDWARE / "panel.svg").getroot()
    _, _, width, height = map(int, panel.get("viewBox").split())
    assert (panel.get("width"), panel.get("height")) == (f"{width}mm", f"{height}mm")
    assert width <= 279 - 20  # the narrower of A4 and Letter each way, less the margins
    assert height <= 210 - 20
    named = {element.get("id"): element for element in panel.iter() if element.get("id")}
    assert named.pop("ruler-across").get("d").endswith("h200")
    assert named.pop("ruler-down").get("d").endswith("v100")
    holes = {name: [float(hole.get(key)) for key in ("cx", "cy", "r")] for name, hole in named.items()}
    sizes = dict.fromkeys("bevm", 30) | dict.fromkeys(("stick", "start", "back"), 24)
    assert {name: 2 * hole[2] for name, hole in holes.items()} == sizes
    for one, other in itertools.combinations(holes.values(), 2):
        assert math.dist(one[:2], other[:2]) - one[2] - other[2] >= 10


def test_the_reference_names_every_key_driver_and_board_and_its_examples_read(read):
    page = (ROOT / "docs" / "boards.md").read_text("utf-8")
    names = {*itertools.chain(*SCHEMA.values()), *DRIVERS, *built_in_names()}
    assert [name for name in names if f"`{name}`" not in page] == []
    for example in re.findall(r"```toml\n(.*?)```", page, re.DOTALL):
        read(example)
