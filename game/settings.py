"""What a player can choose about the application."""

from typing import Literal

from pydantic import Field

from game.files.documents import Model


class Settings(Model):
    language: Literal["en", "pt-BR"] = "en"
    volume: float = Field(default=0.8, ge=0, le=1)  # of pieces and signals
    ambience: float = Field(default=0.6, ge=0, le=1)  # the volume of the background
    speed: float = Field(default=1, ge=0, le=4)  # of animations; 0 is off
    reduce_motion: bool = False  # nothing travels or loops; things fade where they are
    text_scale: float = Field(default=1, ge=1, le=1.5)
    full_screen: bool = False
    aids: bool = True  # previews and advice
    auto_end: bool = True  # moves that decide nothing, such as ending a spent turn, make themselves
    confirm: bool = False  # ask before a move that cannot be undone
    name: str = ""  # the last one given at a table across computers
    looks_nearby: bool = False  # whether the Join screen looks for tables as it opens
    profile: str = ""  # the id of the one in use
    tips_seen: list[str] = []  # by the first profile, before it kept its own
