import os
import time

import pytest

from maquinita.system.battery import Battery, Charge, Filter, Sample, read_sample


def supply(root, name, **files):
    folder = root / "sys/class/power_supply" / name
    folder.mkdir(parents=True)
    for file, value in {"type": "Battery", **files}.items():
        (folder / file).write_text(f"{value}\n")
    return folder


def charges(*percents, status="Discharging"):
    samples = Filter()
    return [samples.add(None if percent is None else Sample(percent, status)) for percent in percents]


def test_only_the_machines_own_battery_counts(tmp_path):
    supply(tmp_path, "hid-pad-battery", scope="Device", capacity=90, status="Discharging")
    supply(tmp_path, "charger", type="Mains", capacity=90, online=0)
    supply(tmp_path, "empty-bay", present=0, capacity=90)
    supply(tmp_path, "misread", capacity=-121)
    (supply(tmp_path, "unreadable") / "capacity").mkdir()
    assert read_sample(tmp_path) is None
    supply(tmp_path, "battery", capacity=37)  # a MAX17040 has no status
    assert read_sample(tmp_path) == Sample(37, "Unknown")
    supply(tmp_path, "second", scope="System", capacity=104, status="Full")
    assert read_sample(tmp_path) == Sample(100, "Full")


@pytest.mark.parametrize("percents", [(0, 60, 60, 60), (60, 0, 60, 60, 0, 60), (0, None, 0, None, 0), (0, 0)])
def test_a_bad_sample_neither_warns_nor_powers_off(percents):
    assert not any(charge.critical for charge in charges(*percents))
    assert not any(charge.low for charge in charges(*percents)[:5])


def test_a_draining_battery_is_low_and_then_critical():
    drained = charges(*range(20, -1, -1))
    assert [charge.level for charge in drained if charge.low] == list(range(15, 0, -1))
    assert [charge.level for charge in drained if charge.critical] == [3, 2, 1]


def test_the_warning_does_not_come_and_go():
    assert [charge.low for charge in charges(15, 15, 15, 17, 17, 19, 20, 20)[2:]] == [True] * 5 + [False]


@pytest.mark.parametrize("status", ["Charging", "Not charging", "Full"])
def test_on_the_charger_nothing_is_low(status):
    assert charges(3, 3, 3, 2, 2, 2, status=status)[-1] == Charge(2, True, False, False)


def test_one_wrong_status_does_not_power_off():
    samples = Filter()
    assert not any(samples.add(Sample(2, status)).critical for status in ["Charging"] * 3 + ["Discharging"])


def test_a_gauge_that_cannot_see_the_charger_powers_off_only_a_falling_battery():
    assert not any(charge.critical for charge in charges(0, 0, 0, 1, 1, 1, 0, 1, 2, 2, 2, status="Unknown"))
    assert charges(5, 5, 5, 4, 4, 4, status="Unknown")[-1].critical


def test_a_gauge_that_stops_answering_is_soon_gone():
    assert [charge and charge.level for charge in charges(50, None, None, None)] == [50, 50, 50, None]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_a_gauge_that_blocks_holds_up_no_caller(tmp_path):
    gauge = supply(tmp_path, "battery", status="Charging") / "capacity"
    os.mkfifo(gauge)
    battery = Battery(tmp_path)
    with gauge.open("w") as bus:  # returns once the thread is reading
        assert battery.charge is None
        battery.close()
        bus.write("80\n")
    deadline = time.monotonic() + 30
    while not battery.charge and time.monotonic() < deadline:
        time.sleep(0.005)
    assert battery.charge == Charge(80, True, False, False)
