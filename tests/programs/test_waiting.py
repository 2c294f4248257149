import sys
from contextlib import closing

import pygame

from maquinita.boards import Board
from maquinita.controls import open_controls


def test_looking_for_events_beside_a_program_frees_none_of_them():
    """On pygame 2.6.1, a `peek` that names no kinds does, and the console then crashes."""
    pygame.display.init()
    pygame.event.clear()
    event = pygame.event.Event(pygame.KEYDOWN, key=pygame.K_a)
    pygame.event.post(event)
    references = sys.getrefcount(event.dict)
    with closing(open_controls(Board())) as controls:
        controls.wait_briefly()
    after = sys.getrefcount(event.dict)
    assert after == references
    assert pygame.event.get(pygame.KEYDOWN) == [event]
