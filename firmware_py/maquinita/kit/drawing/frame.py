"""The console's half of a canvas: it keeps pictures, and repaints only what differs. Not for games."""

from collections.abc import Callable, Collection, Hashable
from itertools import compress, count
from operator import ne
from typing import Any, NamedTuple, Protocol, TypeVar
from weakref import WeakValueDictionary

from pygame import Rect, Surface

Paint = Surface | tuple[int, int, int]  # a picture, or a plain colour
Area = tuple[int, int, int, int]  # left, top, width and height
Item = tuple[Paint, Area]

MOST_CHANGES = 240  # beyond this, one whole repaint is quicker
LEAST_CACHE_BYTES = 512 * 1024
BYTES_AN_ENTRY = 400  # besides its pixels

PictureT = TypeVar("PictureT", bound=Surface)


class Cache:
    """Keeps pictures that were costly to make, and drops those that are no longer drawn."""

    def __init__(self, budget_bytes: int) -> None:
        self.recent: dict[Hashable, Any] = {}  # read it directly where a call would cost too much
        self._older: dict[Hashable, Surface] = {}  # holds references, so that `_referenced` keeps these
        # A dropped picture is not made again while anything else refers to it.
        self._referenced: WeakValueDictionary[Hashable, Any] = WeakValueDictionary()
        self._budget_bytes = budget_bytes
        self._made_bytes = 0

    def get(self, key: Hashable, make: Callable[[], PictureT]) -> PictureT:
        picture: PictureT | None = self.recent.get(key)
        if picture is None:
            picture = self._referenced.get(key)
            if picture is None:
                picture = make()
                self._made_bytes += picture.get_width() * picture.get_height() * 4 + BYTES_AN_ENTRY
                self._referenced[key] = picture
            self.recent[key] = picture
        return picture

    def trim(self) -> None:
        """Between frames: each time the budget is spent, drops what went unused since the time before."""
        if self._made_bytes > self._budget_bytes:
            self._older, self.recent, self._made_bytes = self.recent, {}, 0

    def clear(self) -> None:
        self._older, self.recent, self._made_bytes = {}, {}, 0

    def take_over(self, other: "Cache") -> None:
        """The other's pictures stay for two more trims, or for as long as anything refers to them."""
        self._referenced.update(other._referenced)
        self.recent.update(other.recent)
        self._made_bytes += other._made_bytes


class Written(NamedTuple):
    text: str
    area: Rect
    whole: bool


Group = tuple[object, list[Item], list[Written]]  # the canvas's settings, and what was drawn with them


class Frame:
    def __init__(self, size: tuple[int, int]) -> None:
        self.surface = Surface(size, 0, 32)
        self.items: list[Item] = []  # of the frame under way, from the bottom up
        self.written: list[Written] = []  # the texts of the last finished frame
        self.writing: list[Written] = []
        self.owner: Hashable = None  # the play that is drawing: each has its own `keep` keys
        self.groups: dict[Hashable, Group] = {}  # by their call
        self.last_groups: dict[Hashable, Group] = {}
        self.prepared: set[Surface] = set()  # the newest view's: references make the cache keep them
        self.cache = Cache(max(LEAST_CACHE_BYTES, size[0] * size[1] * 4))
        self._whole = self.surface.get_rect()
        self._shown: list[Item] | None = None
        self._areas: list[Rect] = []  # of the shown items

    def prepare(self, picture: Surface) -> None:
        self.prepared.add(picture)
        pixel = self.surface.get_at((0, 0))
        self.surface.blit(picture, (0, 0), (0, 0, 1, 1))  # SDL encodes RLE at the first blit onto a surface
        self.surface.set_at((0, 0), pixel)

    def take_over(self, hidden: "Frame") -> None:
        """Its pictures, and also its surface, as they are encoded for that one."""
        self.cache.take_over(hidden.cache)
        self.prepared = hidden.prepared
        hidden.surface.blit(self.surface, (0, 0))
        self.surface = hidden.surface

    def finish(self) -> list[Rect]:
        """Ends the frame: `surface` is now up to date. Returns where it changed."""
        self.written, self.writing = self.writing, []
        self.last_groups, self.groups = self.groups, {}
        self.cache.trim()
        items, shown = self.items, self._shown
        self.items, self._shown = [], items
        if shown is not None and len(items) == len(shown):  # the usual frame: things only moved
            areas, changed = self._areas, []
            for index in compress(count(), map(ne, items, shown)):
                old = areas[index]
                new = areas[index] = Rect(items[index][1])
                if old.colliderect(new):
                    changed.append(old.union(new))
                else:
                    changed += old, new
            if not changed:
                return []
            patches = _patches(changed, self._whole)
        else:
            self._areas = [Rect(area) for _, area in items]
            patches = _patches([self._whole] if shown is None else _differing(shown, items), self._whole)
        self._repaint(items, patches)
        return patches

    def _repaint(self, items: list[Item], patches: list[Rect]) -> None:
        surface, areas = self.surface, self._areas
        covered = bool(items) and _is_opaque(items[0][0]) and areas[0].contains(self._whole)
        for patch in patches:
            surface.set_clip(patch)
            if not covered:
                surface.fill(0)
            for index in patch.collidelistall(areas):
                paint = items[index][0]
                if type(paint) is tuple:
                    surface.fill(paint, areas[index].clip(patch))
                else:
                    surface.blit(paint, areas[index])  # type: ignore[arg-type]
        surface.set_clip(None)

    def hold(self) -> object:
        """While the result is referred to, the pictures of the frame under way are kept."""
        return self.items

    def forget(self) -> None:
        """Drops every kept picture, and a frame that was left half drawn."""
        self.cache.clear()
        self.groups, self.last_groups, self.prepared = {}, {}, set()
        self.items.clear()
        self.writing.clear()


def _is_opaque(paint: Paint) -> bool:
    return isinstance(paint, tuple) or (paint.get_alpha() is None and paint.get_colorkey() is None)


def _differing(before: list[Item], after: list[Item]) -> list[Area]:
    differing = set(before).symmetric_difference(after)
    kept_before = [item for item in before if item not in differing]
    kept_after = [item for item in after if item not in differing]
    if kept_before != kept_after:  # the same things, in another order
        for old, new in zip(kept_before, kept_after, strict=False):
            if old != new:
                differing.update((old, new))
        differing.update(kept_before[len(kept_after) :], kept_after[len(kept_before) :])
    return sorted(area for _, area in differing)


def _patches(changed: Collection[Rect | Area], whole: Rect) -> list[Rect]:
    """Rectangles that cover the changes and do not overlap."""
    if len(changed) > MOST_CHANGES:
        return [whole.copy()]
    patches: list[Rect] = []
    for patch in filter(None, map(whole.clip, changed)):
        while (touching := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(touching))
        patches.append(patch)
    return patches


class HasFrame(Protocol):
    _frame: Frame


def frame_of(canvas: HasFrame) -> Frame:
    return canvas._frame
