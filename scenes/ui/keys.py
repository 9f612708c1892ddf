"""Keys as the scenes see them: those of a Latin layout's main block, and never a system's shortcut."""

import sys

import pygame as pg

COMMAND = pg.KMOD_CTRL | pg.KMOD_GUI
ALTERNATE = pg.KMOD_ALT | pg.KMOD_MODE  # AltGr is either, or on Windows Ctrl with Alt
MODIFIERS = {*range(pg.K_LCTRL, pg.K_RGUI + 1), pg.K_MODE, pg.K_CAPSLOCK, pg.K_NUMLOCK}
WITH_COMMAND = {pg.K_z, pg.K_MINUS, pg.K_EQUALS}  # undo and zoom, as in other programs

NUMBER_PAD = {getattr(pg, f"K_KP_{digit}"): ord(digit) for digit in "0123456789"} | {
    pg.K_KP_ENTER: pg.K_RETURN
}
DIGITS_BY_PLACE = dict(enumerate(b"1234567890", pg.KSCAN_1))
LETTERS_BY_PLACE = dict(enumerate(b"abcdefghijklmnopqrstuvwxyz", pg.KSCAN_A))
FIRST_NON_LATIN, FIRST_NAMED_KEY = 0x370, 1 << 30


def latin_key(event: pg.Event) -> int:
    """A Latin layout keeps its own letters. On any other, a key is known by its place (its scancode)."""
    key: int = event.key
    place = getattr(event, "scancode", 0)
    if key == pg.K_UNKNOWN or FIRST_NON_LATIN <= key < FIRST_NAMED_KEY:
        key = LETTERS_BY_PLACE.get(place, key)
    return NUMBER_PAD.get(key, key if 0 < key < 0x80 else DIGITS_BY_PLACE.get(place, key))


def full_screen_key() -> str:
    """The one to tell the player of. On a Mac, F11 shows the desktop."""
    return "Option+Return" if sys.platform == "darwin" else "F11"


def is_mac_full_screen(event: pg.Event) -> bool:
    """Ctrl+Cmd+F. The system acts on it, except that SDL disables it while our own full screen is on."""
    if event.type != pg.KEYDOWN or latin_key(event) != pg.K_f:
        return False
    return bool(event.mod & pg.KMOD_CTRL and event.mod & pg.KMOD_GUI)


def translated(event: pg.Event) -> pg.Event | None:
    """The event that the scenes get for this one, or None for a key combination that is not ours."""
    if event.type not in (pg.KEYDOWN, pg.KEYUP):
        return event
    key, held = latin_key(event), event.mod & (COMMAND | ALTERNATE)
    if held and event.type == pg.KEYDOWN and key not in MODIFIERS:
        is_command = not event.mod & (ALTERNATE | pg.KMOD_SHIFT)
        if is_command and key == pg.K_v:
            return pg.Event(pg.TEXTINPUT, text=pg.scrap.get_text())
        if key == pg.K_RETURN and not held & ~pg.KMOD_ALT:
            key = pg.K_F11
        elif not (is_command and key in WITH_COMMAND):
            return None
    return pg.Event(event.type, event.dict | {"key": key})
