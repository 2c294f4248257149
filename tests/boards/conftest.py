import pytest

from maquinita.boards import read_board


@pytest.fixture(autouse=True)
def no_system_config(tmp_path, monkeypatch):
    monkeypatch.setattr("maquinita.boards.SYSTEM_CONFIG", tmp_path / "etc" / "config.toml")


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "mine.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_board(path)

    return read
