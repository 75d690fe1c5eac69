"""Clearing the screen, so that the next person at the keyboard sees nothing of the last."""

import ctypes
import os
import sys

CLEAR = "\x1b[2J\x1b[3J\x1b[H"  # The screen and the scrollback.
_STANDARD_OUTPUT = -11
_OBEY_CODES = 0x1 | 0x4  # ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING.


def clear() -> None:
    if _obeys_codes():
        print(CLEAR, end="", flush=True)
    else:
        sys.stdout.flush()
        os.system("cls")


def _obeys_codes() -> bool:
    """The classic Windows console has to be asked to, and in its legacy mode it refuses."""
    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        console, mode = kernel.GetStdHandle(_STANDARD_OUTPUT), ctypes.c_ulong()
        if kernel.GetConsoleMode(console, ctypes.byref(mode)):
            return bool(kernel.SetConsoleMode(console, mode.value | _OBEY_CODES))
    return True
