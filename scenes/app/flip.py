"""Copying a frame to the screen."""

import ctypes
from collections.abc import Sequence
from functools import cache

import pygame as pg

X11 = "x11"  # the game does without OpenGL under this driver, so the processor copies each pixel


def flip(window: pg.Window, changed: Sequence[pg.Rect]) -> None:
    """Under X11, copy only what has changed. SDL can do that, but pygame's `Window` cannot ask it."""
    if pg.display.get_driver() != X11:
        window.flip()
        return
    sdl, numbers = _sdl(), [number for rect in changed for number in rect]
    handle = ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))
    if sdl.SDL_UpdateWindowSurfaceRects(handle, (ctypes.c_int * len(numbers))(*numbers), len(changed)) < 0:
        raise pg.error(pg.get_error())  # as `Window.flip` would


@cache
def _sdl() -> ctypes.CDLL:
    sdl = ctypes.CDLL(pg.display.__file__)  # its symbols include those of the SDL that pygame has loaded
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return sdl
