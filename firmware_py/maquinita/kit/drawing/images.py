"""Makes pixels of image files."""

import warnings
from pathlib import Path

import pygame
from PIL import Image, ImageChops, ImageOps, ImageStat
from pygame import Surface

from maquinita.errors import UsageError
from maquinita.files.reading import UNREADABLE, file_size
from maquinita.words import Text

LARGEST_FILE_MB = 32
MOST_MEGAPIXELS = 17  # once decoded; a JPEG is reduced while it is decoded, so it may have many more
KEPT_SIDES_PX = (480, 1440)  # a photograph is reduced to one of these as it is read
MOST_KEPT_PIXELS = 12_000_000
CONTRAST = 64  # of 255: what tells a figure from its paper, and a detail from its figure

BROKEN = Text(
    "{path} is damaged, or is no picture that can be read. Open it in a drawing program and save it as PNG.",
    "{path} está dañado, o no es una imagen. Ábrelo en un programa de dibujo y guárdalo como PNG.",
)
TOO_LARGE = Text(
    "{path} is too large. An image can have {mb} MB and {mp} megapixels at most: make it smaller.",
    "{path} es demasiado grande. El máximo es de {mb} MB y {mp} megapíxeles: reduce la imagen.",
)

_kept: dict[tuple[Path, int, int], Image.Image] = {}  # the one used longest ago comes first


def from_file(path: Path, box: tuple[int, int], mono: bool) -> Surface:
    image = _cached(path, KEPT_SIDES_PX[max(box) > KEPT_SIDES_PX[0]])
    scale = min(box[0] / image.width, box[1] / image.height)
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    if mono:
        image = _one_bit(image, size)
    else:  # enlarged pixels stay square, not blurred
        image = image.resize(size, Image.Resampling.NEAREST if scale >= 1 else Image.Resampling.LANCZOS)
    return pygame.image.frombytes(image.tobytes(), size, "RGBA")


def _cached(path: Path, side: int) -> Image.Image:
    """A file is read again when it has been saved anew, as a game's cover is."""
    if file_size(path) > LARGEST_FILE_MB * 2**20:
        raise _too_large(path)
    key = path, path.stat().st_mtime_ns, side
    image = _kept[key] = _kept.pop(key) if key in _kept else _read(path, side)
    while sum(each.width * each.height for each in list(_kept.values())) > MOST_KEPT_PIXELS:
        del _kept[next(iter(_kept))]
    return image


def _too_large(path: Path) -> UsageError:
    return UsageError(TOO_LARGE.format(path=path, mb=LARGEST_FILE_MB, mp=MOST_MEGAPIXELS))


def _read(path: Path, side: int) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path) as file:
            file.draft(None, (side, side))
            if file.width * file.height > MOST_MEGAPIXELS * 10**6:
                raise Image.DecompressionBombError
            image = ImageOps.exif_transpose(file) or file  # a phone stores its photographs on their side
            if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
                image = image.convert("I").point(lambda grey: grey / 256)
            image = image.convert("RGBA")
    except Image.DecompressionBombError:
        raise _too_large(path) from None
    except PermissionError as error:
        raise UsageError(UNREADABLE.format(path=path, cause=error.strerror)) from error
    except (OSError, SyntaxError, ValueError) as error:
        raise UsageError(BROKEN.format(path=path)) from error
    image.thumbnail((side, side))
    return image


def _one_bit(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """The figure is lit, whether it is light or dark, and its details are black."""
    figure, grey = _figure(image), image.convert("L")
    usual = ImageStat.Stat(grey, figure).median[0]
    details = ImageChops.darker(figure, grey.point(lambda level: 255 * (abs(level - usual) > CONTRAST)))
    resampling = Image.Resampling.NEAREST if size[0] >= image.width else Image.Resampling.BOX
    cover = figure.resize(size, resampling)
    # Half of what the figure covers in the pixels that it touches, so that thin pencil lines survive.
    least = max(1, sum(cover.tobytes()) / max(1, sum(cover.histogram()[1:])) / 2)
    detail = details.resize(size, resampling).point(lambda level: min(255, 2 * level))
    lit = ImageChops.subtract(cover, detail).point(lambda level: 255 * (level > 0))
    return Image.merge("RGBA", (lit, lit, lit, cover.point(lambda level: 255 * (level >= least))))


def _figure(image: Image.Image) -> Image.Image:
    """A mask of what is not see-through or, in an image with no such part, of what is not the paper."""
    solid = image.getchannel("A").point(lambda alpha: 255 * (alpha >= 128))
    if ImageStat.Stat(solid).extrema[0][0] == 0:
        return solid
    colours = image.convert("RGB")
    border = Image.new("L", image.size, 255)
    border.paste(0, (1, 1, max(1, image.width - 1), max(1, image.height - 1)))
    paper = Image.new("RGB", image.size, tuple(ImageStat.Stat(colours, border).median))
    red, green, blue = ImageChops.difference(colours, paper).split()
    gaps = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    marked = gaps.point(lambda gap: 255 * (gap > CONTRAST))
    return marked if marked.getbbox() else solid
