import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from maquinita.system.card import boot_folder
from maquinita.system.config_txt import first_line_after_block, with_block
from tests.system.fakes import put

PIECES = [b"\n", b"\r\n", b"\r", b"\xef\xbb\xbf", b"[pi4]", b"dtparam=spi=on", b"# caf\xe9", b" ", b"\x1a"]
files = st.lists(st.sampled_from(PIECES), max_size=8).map(b"".join)
SPI, I2C = ["dtparam=spi=on"], ["dtparam=i2c_arm=on", "dtparam=i2c_arm_baudrate=400000"]


@settings(max_examples=300)
@given(files)
@example(b"a=1\r")
def test_any_file_comes_back_byte_for_byte(original):
    installed = with_block(original, SPI)
    assert installed.startswith(original)
    assert with_block(installed, SPI) == installed
    assert with_block(installed, I2C) == with_block(original, I2C)
    assert with_block(installed, []) == original


@given(files, files.filter(bool), files)
def test_later_edits_on_both_sides_stay(original, after, before):
    edited = before + b"\n" + with_block(original + b"\n", SPI) + after
    assert with_block(with_block(edited, I2C), []) == before + b"\n" + original + b"\n" + after


def test_a_later_line_is_not_glued_to_an_unended_one():
    edited = with_block(b"a=1", SPI) + b"b=2\n"
    assert first_line_after_block(edited) == "b=2"
    assert with_block(edited, []) == b"a=1\nb=2\n"


def test_the_block_is_for_all_models_and_in_the_files_line_ends():
    installed = with_block(b"[cm4]\r\notg_mode=1\r\n", SPI)
    assert b"\r\n[all]\r\ndtparam=spi=on\r\n" in installed
    assert installed.count(b"\n") == installed.count(b"\r\n")


def test_the_block_is_found_after_notepad_has_saved_the_file():
    resaved = b"\xef\xbb\xbf" + with_block(b"", SPI).replace(b"\n", b"\r\n")
    assert with_block(resaved, []) == b"\xef\xbb\xbf"


def test_no_line_is_longer_than_the_firmware_reads():
    assert max(map(len, with_block(b"a", I2C).splitlines())) <= 98


@pytest.mark.parametrize(
    "damaged",
    [b"# BEGIN maquinita\nmine=1\n", b"# END maquinita\n# BEGIN maquinita\n", "a=1".encode("utf-16")],
)
def test_a_file_that_cannot_be_edited_safely_is_refused(damaged):
    with pytest.raises(ValueError, match=r"one pair|plain text"):
        with_block(damaged, SPI)


def test_the_boot_folder_is_where_config_txt_is(tmp_path):
    assert boot_folder(tmp_path) is None
    for name in ("boot", "boot/firmware"):
        put(tmp_path, f"{name}/config.txt")
        assert boot_folder(tmp_path) == tmp_path / name
