"""Users' files: where they are, reading them and writing them."""

from maquinita.files.folders import user_folder
from maquinita.files.reading import read_text
from maquinita.files.toml import Keys
from maquinita.files.writing import replacing, sync_folder, write_atomically

__all__ = ["Keys", "read_text", "replacing", "sync_folder", "user_folder", "write_atomically"]
