"""Copying a frame to the screen."""

import ctypes
from collections.abc import Sequence
from functools import cache

import pygame as pg

PLAIN_DRIVER = "x11"  # it shows pixels without OpenGL, so the processor copies each one


def flip(window: pg.Window, changed: Sequence[pg.Rect]) -> None:
    """Under the plain driver, only what has changed. SDL can do that, but pygame's `Window` cannot ask it."""
    if pg.display.get_driver() == PLAIN_DRIVER:
        sdl, numbers = _sdl(), [number for rect in changed for number in rect]
        handle = ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))
        sdl.SDL_UpdateWindowSurfaceRects(handle, (ctypes.c_int * len(numbers))(*numbers), len(changed))
    else:
        window.flip()


@cache
def _sdl() -> ctypes.CDLL:
    sdl = ctypes.CDLL(pg.display.__file__)  # its symbols include those of the SDL that pygame has loaded
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return sdl
