"""Megawatt's version. The wheel and the apps take theirs from here."""

VERSION = "0.2.0"
