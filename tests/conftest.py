import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from tests.platforms import LINUX_FILES, LINUX_TESTS, reason_to_skip

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
if sys.platform == "win32":
    os.environ["SDL_RENDER_DRIVER"] = "software"  # SDL would try Direct3D, which needs a real window

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=HealthCheck,
)
settings.load_profile("seeded")


class SkippedFile(pytest.Module):
    def collect(self):
        pytest.skip(reason_to_skip(self.nodeid, LINUX_FILES))


def pytest_pycollect_makemodule(module_path, parent):
    file = SkippedFile.from_parent(parent, path=module_path)
    return file if reason_to_skip(file.nodeid, LINUX_FILES) else None


def pytest_runtest_setup(item):
    if reason := reason_to_skip(item.nodeid, LINUX_TESTS):
        pytest.skip(reason)


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """No test sees the real user's files, language or service manager."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("USERPROFILE", str(home))
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(home / "data"))  # platformdirs reads it
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / "config"))
    monkeypatch.setenv("LANG", "C.UTF-8")
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "NOTIFY_SOCKET", "WATCHDOG_USEC", "MAQUINITA_SERVICE"):
        monkeypatch.delenv(name, raising=False)
