"""Choices shown as pictures with their names: one card of a ring, tiles, pills and letters."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import Color, Rect, Surface

from maquinita.kit import Button, Direction, Sprite, Text
from maquinita.kit.drawing import Canvas
from maquinita.kit.drawing.shapes import rounded_box
from maquinita.shell.look import FAINT, GOLD, INK, PALE, PLATE, WHITE, icons
from maquinita.shell.look.hints import Hint, add_target, draw_hint, key_width
from maquinita.shell.look.page import is_tight, labelled, night, page, pictures_due, side_arrows

MOST_DOTS = 12
LEAP = 5  # cards that up and down move by at least, in a ring too long for dots


class Card(NamedTuple):
    title: Text | str
    picture: Sprite | None
    is_icon: bool = False  # drawn small, on a plate
    best: int | None = None
    trouble: Text | str | None = None  # shown in place of the picture
    author: Text | str = ""
    make_picture: Callable[[Sprite, tuple[int, int]], Surface] | None = None  # in place of the canvas


def ring_step(index: int, way: Direction, count: int) -> int:
    return (index + way.dx + way.dy * (max(LEAP, count // 10) if count > MOST_DOTS else 1)) % count


def card_picture(canvas: Canvas, card: Card, area: Rect, edge: str) -> None:
    radius = 3 if canvas.tiny else area.height // 14
    rim = 1 if canvas.tiny else max(2, canvas.line // 7)
    canvas.box(area.inflate(2 * rim, 2 * rim), edge, radius=radius + rim, line=canvas.mono)
    if not canvas.mono:
        canvas.box(area, PLATE, radius=radius)
    if card.picture and card.is_icon:
        size = area.height * 4 // 5 if canvas.mono else area.height * 2 // 3
        canvas.sprite(card.picture, *area.center, size)
    elif sprite := card.picture:
        make = card.make_picture or canvas.picture
        picture = canvas.keep(
            ("card", sprite, area.size), lambda: _rounded(canvas, make(sprite, area.size), area, radius)
        )
        canvas.put(picture, *area.center, "center")
    if card.author:
        strip = Rect(0, 0, area.width, max(9, min(canvas.line * 3 // 4, area.height // 4)))
        strip.midbottom = area.midbottom
        canvas.box(strip, INK, radius=0 if canvas.mono else radius)
        canvas.text(card.author, *strip.center, strip.height, PALE, width=strip.width - 2)


def _rounded(canvas: Canvas, drawing: Surface, area: Rect, radius: int) -> Surface:
    picture = rounded_box(area.size, Color("white"), radius, 0, not canvas.mono)
    place = drawing.get_rect(center=picture.get_rect().center)
    if place.width < area.width - 2 or place.height < area.height - 2:
        return drawing
    picture.blit(drawing, place, special_flags=pygame.BLEND_RGBA_MIN)
    return picture.subsurface(place.clip(picture.get_rect()))


def single_card(canvas: Canvas, room: Rect, card: Card, index: int, count: int) -> None:
    """One card of a ring, with its name and best score below it."""
    line = canvas.line
    if card.trouble:
        labelled(canvas, icons.WARNING, card.title, room.centerx, room.top + line, line, GOLD)
        below = Rect(line, room.top + 2 * line, room.width - 2 * line, room.height - 3 * line)
        canvas.paragraph(card.trouble, below)
        _dots(canvas, room.centerx, room.bottom - line // 2, index, count)
        return
    words_height = line * 7 // 2 + 3
    width = min(room.width - 3 * line, (room.height - words_height - line // 2) * 8 // 5) // 8 * 8
    width = width // 64 * 64 if canvas.mono and width >= 64 else width
    area = Rect(0, 0, width, width * 5 // 8)
    area.midtop = (room.centerx, room.top + (room.height - area.height - words_height + line // 2) // 2)
    card_picture(canvas, card, area, GOLD)
    add_target(canvas, area)
    side_arrows(canvas, area.inflate(line * 7 // 4, 0), line)
    title_height = line * 5 // 4 if canvas.large else line
    canvas.text(card.title, area.centerx, area.bottom + line + 1, title_height, width=room.width - line // 2)
    if card.best:
        labelled(canvas, icons.TROPHY, str(card.best), area.centerx, area.bottom + line * 9 // 4, line, GOLD)
    _dots(canvas, area.centerx, area.bottom + line * 13 // 4, index, count)


def card_page(
    canvas: Canvas, title: Text | str | None, hints: Sequence[Hint], card: Card, index: int, count: int
) -> None:
    """A whole screen for one card. On the smallest screens, the card's name is the title."""
    if not is_tight(canvas):
        single_card(canvas, page(canvas, title, hints), card, index, count)
    elif card.trouble:
        canvas.paragraph(card.trouble, page(canvas, card.title, arrows=True))
    else:
        _tight_card(canvas, hints[0], card)


def _tight_card(canvas: Canvas, hint: Hint, card: Card) -> None:
    night(canvas)
    canvas.text(card.title, canvas.width // 2, 0, anchor="midtop")
    area = Rect(0, 0, 64, 40)
    area.center = (canvas.width // 2, canvas.height // 2 - 1)
    card_picture(canvas, card, area, GOLD)
    add_target(canvas, area)
    side_arrows(canvas, area.inflate(24, 0), 9)
    if card.best:
        canvas.sprite(icons.TROPHY, 4, canvas.height - 5, 9)
        canvas.text(str(card.best), 10, canvas.height - 5, anchor="midleft")
    width = key_width(canvas, hint.key, 9) + canvas.text_width(hint.does) + 7
    draw_hint(canvas, hint, canvas.width - width, canvas.height - 5, 9)


def _dots(canvas: Canvas, x: int, y: int, index: int, count: int) -> None:
    if count > MOST_DOTS:
        canvas.text(f"{index + 1}/{count}", x, y, max(9, canvas.line * 2 // 3), PALE)
        return
    pitch = canvas.line * 2 // 3
    for dot in range(count):
        chosen = dot == index
        colour = GOLD if chosen else WHITE if canvas.mono else FAINT
        canvas.disc(x + (dot - (count - 1) / 2) * pitch, y, pitch * 2 // 3 if chosen else pitch // 3, colour)


def button_plate(canvas: Canvas, area: Rect, lit: bool, radius: int, edge: int) -> None:
    canvas.box(area, INK if lit else PLATE, radius=radius)
    if lit:
        canvas.box(area, GOLD, radius=radius, line=max(1, edge))


def tiles(canvas: Canvas, room: Rect, cards: Sequence[Card], chosen: int, age: int) -> Rect:
    """Side by side, each an icon on a plate, and on a large screen its name. Returns the row's area."""
    pitch = min((room.width - canvas.line // 2) // len(cards), room.height * 5 // 6 + 4, canvas.line * 6)
    row = Rect(0, 0, pitch * len(cards), pitch * 5 // 6)
    row.center = room.centerx, room.centery + (0 if canvas.tiny else canvas.line // 4)
    for place, card in enumerate(cards):
        tile, lit = Rect(0, 0, row.height, row.height), place == chosen
        tile.center = row.left + pitch * place + pitch // 2, row.centery
        tile.inflate_ip(pitch // 8 * lit, pitch // 8 * lit)
        add_target(canvas, tile, item=place)
        if not pictures_due(canvas, age, 1 + place // 2):
            continue
        button_plate(canvas, tile, lit, pitch // 6, pitch // 24)
        if card.picture:
            size = min(17, row.height - 3) if canvas.mono else tile.height * 2 // 3
            canvas.sprite(card.picture, *tile.center, size)
        if canvas.large:
            y, width = row.bottom + canvas.line, pitch - canvas.line // 4
            canvas.text(card.title, tile.centerx, y, 0, GOLD if lit else WHITE, width=width)
    return row


def pills_height(canvas: Canvas) -> int:
    return 11 if canvas.tiny else canvas.line * 3 // 2


def pills(
    canvas: Canvas, cards: Sequence[Card], chosen: int | None, bottom: int, first_item: int = 0
) -> None:
    """A row of choices, each an icon and a word. Where the words do not fit, only the chosen has them."""
    small = canvas.tiny
    height = canvas.line if small or canvas.large else canvas.line * 5 // 6
    pad, gap = (2, 1) if small else (height * 2 // 3 if canvas.large else height // 3, height // 3)
    icon = height + (2 if small else height // 4)
    words = [canvas.text_width(card.title, height) for card in cards]
    if sum(words) + len(cards) * (icon + 2 * pad + gap) - gap > canvas.width:
        words = [width if place == (chosen or 0) else 0 for place, width in enumerate(words)]
    widths = [2 * pad + (icon + width if width else height) for width in words]
    area = Rect((canvas.width - sum(widths) - gap * (len(cards) - 1)) // 2, 0, 0, pills_height(canvas))
    area.bottom = bottom
    for place, card in enumerate(cards):
        area.width, lit = widths[place], place == chosen
        button_plate(canvas, area, lit, 3 if small else area.height // 2, height // 8)
        if card.picture:
            canvas.sprite(card.picture, area.left + pad + height // 2, area.centery, 7 if small else height)
        if words[place]:
            colour = GOLD if lit else WHITE if small else PALE
            canvas.text(card.title, area.left + pad + icon, area.centery, height, colour, anchor="midleft")
        add_target(canvas, area, item=first_item + place)
        area.x += area.width + gap


def letter_tile(canvas: Canvas, tile: Rect, letter: str, size: int, slot: int, chosen: bool) -> None:
    """The chosen one has an arrow above and below."""
    canvas.box(tile, GOLD if chosen else PLATE, radius=size // 6)
    canvas.text(letter, *tile.center, max(9, size), INK if chosen else WHITE)
    if chosen:
        line, gap = canvas.line, canvas.line * 2 // 3
        for button, y, turn in ((Button.UP, tile.top - gap, 90), (Button.DOWN, tile.bottom + gap, -90)):
            arrow = canvas.sprite(icons.ARROW, tile.centerx, y, line, turn=turn)
            add_target(canvas, arrow.inflate(line, 0), button, slot)


def draw_stars(canvas: Canvas, count: int, x: int, y: int, size: int) -> None:
    for star in range(3):
        sprite = icons.STAR_WON if star < count else icons.STAR_MISSED
        canvas.sprite(sprite, x + (star - 1) * (size + 1), y, size)
