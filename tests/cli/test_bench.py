import json

from maquinita.cli import main


def test_it_measures_each_game_on_the_boards_display(capsys):
    assert main(["bench", "--board", "oled-i2c", "--emulate", "--seconds", "0.2", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["size"], len(report["games"])) == ([128, 64], 3)
    assert all(
        game["bytes_a_frame"] > 0 and game["frames_a_second"] <= 60 for game in report["games"].values()
    )


def test_headless_it_tells_nothing_of_a_display(capsys):
    assert main(["bench", "--headless", "--board", "waveshare-lcd-1.3", "--seconds", "0.2"]) == 0
    out = capsys.readouterr().out
    assert "240x240" in out
    assert "median" in out
    assert "bus" not in out
