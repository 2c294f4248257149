import pytest

from tests.screens.panels.rig import Rig


@pytest.fixture
def rig(monkeypatch):
    rig = Rig(monkeypatch)
    yield rig
    rig.release()
