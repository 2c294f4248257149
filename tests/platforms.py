"""The tests that apply only on Linux, and why. Elsewhere they are skipped."""

import sys
from fnmatch import fnmatchcase

BUSES = "the buses are Linux's device files"
INSTALLER = "the installer, the service and the doctor's checks are for a Pi"
SHELL = "it runs a Pi's shell scripts"
MEMORY = "macOS has no limit on a child's memory, and Wine does not enforce Windows' limit"

# A whole file is not even imported.
LINUX_FILES = {
    "tests/screens/panels/*": BUSES,
    "tests/system/test_doctor.py": INSTALLER,
    "tests/system/test_service.py": INSTALLER,
    "tests/system/test_notify.py": "systemd's socket",
    "tests/system/test_first_boot.py": SHELL,
    "tests/system/test_power.py": SHELL,
    "tests/system/test_stick.py": SHELL,
    "tests/controls/test_chips.py": BUSES,
    "tests/cli/test_doctor.py": INSTALLER,
    "tests/cli/test_install.py": INSTALLER,
    "tests/audio/test_cards.py": "ALSA's sound cards",
    "tests/storage/test_kills.py": "fork and SIGKILL",
}
LINUX_TESTS = {
    "tests/controls/test_pins.py::test_each_pin_presses_its_button*": BUSES,
    "tests/storage/test_disk_faults.py::test_a_copy_that_is_stopped_*": "it locks a folder",
    "tests/cli/test_card.py::test_the_wheel_runs_unpacked_*": SHELL,
    "tests/audio/test_speaker.py::test_with_no_device_nothing_is_printed*": "ALSA",
    "tests/process/test_child.py::test_a_fault_is_named_*out of memory*": MEMORY,
    "tests/shell/test_game_faults.py::test_a_slip_is_shown_*append(bytes*": MEMORY,
    "tests/programs/test_running.py::test_its_sound_follows_*": "it reads a file that SDL is writing",
    "tests/system/test_battery.py::test_only_the_machines_own_*": "the kernel's files",
    "tests/works/test_adding.py::test_a_power_cut_at_any_sync_*": "it syncs a folder",
}


def reason_to_skip(name, table):
    if sys.platform != "linux":
        return next(
            (f"Linux only: {why}" for pattern, why in table.items() if fnmatchcase(name, pattern)), None
        )
    return None
