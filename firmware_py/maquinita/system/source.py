"""The project's own files, in a clone or in an installed wheel, and the wheel that is made of them."""

import base64
import contextlib
import hashlib
import importlib.util
import io
import os
import re
import subprocess
import tomllib
import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import Any

from maquinita import __version__
from maquinita.errors import MaquinitaError

MARKER = "systemd/maquinita.service"
WHEEL_NAME = f"maquinita-{__version__}-py3-none-any.whl"
# What the product is made of. A clone's folders may hold more, such as a teacher's notes.
PRODUCT_FILE = re.compile(
    r"""[\w/]+\.py | \w+/py\.typed | [\w/-]+\.svg
    | \w+/([\w/-]+/)?(art|drawing|look|starter)/[\w/.-]+\.txt | \w+/levels/mazes/\w+/[\w-]+\.txt
    | \w+/(boards/products|levels/journey)/[\w.-]+\.toml
    | systemd/[\w-]+\.(service|mount|conf|rules|sh|dts|dtbo)""",
    re.VERBOSE | re.ASCII,
)


def project_folder() -> Path:
    """The clone, or the wheel's copy of the clone's files other than the packages."""
    clone = Path(__file__).resolve().parents[3]  # first: an editable install's copy may be old
    if os.path.isfile(clone / MARKER):
        return clone
    for distribution in metadata.distributions(name="maquinita"):
        for file in distribution.files or ():
            if file.match(MARKER) and os.path.isfile(found := str(file.locate())):
                return Path(found).parents[1]
    raise MaquinitaError(f"This copy of Maquinita lacks its {MARKER}. Install it again.")


def project_file(name: str) -> bytes:
    """With Linux's line ends, which git on Windows may have changed."""
    content = (project_folder() / name).read_bytes()
    return content if b"\0" in content else content.replace(b"\r\n", b"\n")


def own_wheel() -> tuple[bytes, list[Path]]:
    """Maquinita's wheel, and the files that were left out of it. The same files give the same bytes.

    A build tool would need the network, and would pack whatever lies in the folders.
    """
    project, settings = project_folder(), tomllib.loads(project_file("pyproject.toml").decode())
    parts = settings["tool"]["hatch"]["build"]["targets"]["wheel"]
    untracked, left_out = _untracked(project), []
    files: dict[str, bytes] = {}

    def product_in(folder: Path) -> Iterator[tuple[str, Path]]:
        for file in sorted(folder.rglob("*")):
            name = file.relative_to(folder.parent).as_posix()
            if PRODUCT_FILE.fullmatch(name) and file not in untracked:
                yield name, file
            elif file.is_file() and not re.search(r"/(\.|__pycache__)", name):
                left_out.append(file)

    for package in parts["packages"]:
        folder = project / package if (project / package).is_dir() else _installed(Path(package).name)
        files |= {name: file.read_bytes() for name, file in product_in(folder)}
    for shared in parts["shared-data"]:
        for name in dict(product_in(project / shared)) if (project / shared).is_dir() else [shared]:
            files[f"maquinita-{__version__}.data/data/share/maquinita/{name}"] = project_file(name)
    return _as_wheel(files, settings["project"]), left_out


def _untracked(project: Path) -> set[Path]:
    """Empty for a folder that was downloaded without git."""
    if (project / ".git").exists():
        command = ["git", "ls-files", "-z", "--others", "firmware_py", "games", "systemd"]
        with contextlib.suppress(OSError):
            names = subprocess.run(command, cwd=project, capture_output=True).stdout
            return {project / os.fsdecode(name) for name in names.split(b"\0")}
    return set()


def _installed(package: str) -> Path:
    spec = importlib.util.find_spec(package)
    if spec is None or spec.origin is None:
        raise MaquinitaError(f"This copy of Maquinita lacks its package {package}. Install it again.")
    return Path(spec.origin).parent


def _as_wheel(files: dict[str, bytes], project: dict[str, Any]) -> bytes:
    info = f"maquinita-{__version__}.dist-info"
    texts = {
        "WHEEL": "Wheel-Version: 1.0\nGenerator: maquinita\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "METADATA": f"Metadata-Version: 2.1\nName: maquinita\nVersion: {__version__}\n"
        + "".join(f"Requires-Dist: {needed}\n" for needed in project["dependencies"]),
        "entry_points.txt": f"[console_scripts]\nmaquinita = {project['scripts']['maquinita']}\n",
    }
    files = files | {f"{info}/{name}": text.encode() for name, text in texts.items()}
    packed, record = io.BytesIO(), ""
    with zipfile.ZipFile(packed, "w") as wheel:
        for name, content in sorted(files.items()):
            digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
            record += f"{name},sha256={digest},{len(content)}\n"
            wheel.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
        wheel.writestr(zipfile.ZipInfo(f"{info}/RECORD"), f"{record}{info}/RECORD,,\n")
    return packed.getvalue()
