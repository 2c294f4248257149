"""The system that is installed to or examined: this machine, a mounted card or a scratch folder."""

import os
from pathlib import Path, PurePosixPath

from maquinita.errors import MaquinitaError
from maquinita.system.card import BOOT_FOLDERS

MOST_LINKS = 40  # the kernel's own limit
LARGEST_FILE = 1024 * 1024


class Root:
    """Finds names such as /etc/x as that system itself would, so no link leads out of its folder."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = (folder or Path("/")).resolve()
        self.is_live = folder is None  # else it is only files: no device is opened and no program run

    @property
    def is_booted(self) -> bool:
        """False in a chroot, where there is no systemd to talk to."""
        return self.is_live and self.exists("/run/systemd/system")

    def entry(self, name: str) -> Path:
        """Where the name itself is, even if it is a link."""
        path = PurePosixPath(name)
        return self.follow(str(path.parent)) / path.name

    def follow(self, name: str) -> Path:
        """Where the name leads."""
        here, left, links = self.folder, name.split("/")[::-1], 0
        while left:
            part = left.pop()
            if part == "..":
                here = here if here == self.folder else here.parent
            elif not os.path.islink(here / part):
                here /= part
            else:
                links += 1
                if links > MOST_LINKS:
                    raise MaquinitaError(f"{here / part}: this link leads in a circle. Fix or delete it.")
                target = os.readlink(here / part)
                left += target.split("/")[::-1]
                here = self.folder if target.startswith("/") else here
        return here

    def name_of(self, path: Path) -> str:
        """What that system calls a path inside its folder."""
        return f"/{path.relative_to(self.folder).as_posix()}"

    def exists(self, name: str) -> bool:
        return os.path.exists(self.follow(name))

    def config_txt(self) -> Path | None:
        for folder in BOOT_FOLDERS:
            path = self.follow(f"{folder}/config.txt")
            # On the card's Linux partition, /boot/config.txt only says where the real one has gone.
            if os.path.isfile(path) and b"has moved to /boot/firmware" not in (read_bytes(path) or b""):
                return path
        return None


def read_bytes(path: Path, limit: int = LARGEST_FILE) -> bytes | None:
    """A settings file's content, or None where there is no plain file."""
    if not os.path.isfile(path):  # also in a closed folder, like polkit's: a dry run needs no root
        return None
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise MaquinitaError(f"{path}: cannot read it ({error.strerror}). Try again with sudo.") from error
    if len(content) > limit:
        raise MaquinitaError(
            f"{path}: larger than the limit of {limit >> 20} MiB, so it is the wrong file. Move it away."
        )
    return content
