"""The user's folders. `MEGAWATT_HOME` moves them all."""

import os
from pathlib import Path

import platformdirs

JOINED = "joined"  # in the home: the way back to each table at another computer


def home_folder() -> Path:
    """For saves and settings."""
    return Path(os.environ.get("MEGAWATT_HOME") or platformdirs.user_data_path("megawatt", appauthor=False))


def cache_folder() -> Path:
    """For what can be made again."""
    if os.environ.get("MEGAWATT_HOME"):
        return home_folder() / "cache"
    return platformdirs.user_cache_path("megawatt", appauthor=False)


def games_folder() -> Path:
    """For the record of each game, saved or finished."""
    return home_folder() / "games"


def reviews_folder() -> Path:
    """For the coach's review of each game."""
    return home_folder() / "reviews"


def logs_folder() -> Path:
    """For the reports of unexpected errors."""
    return home_folder() / "logs"


def maps_folder() -> Path:
    """For the user's own boards, which set-up offers."""
    return home_folder() / "maps"


def components_folder() -> Path:
    """For the user's sets of components, a folder each."""
    return home_folder() / "components"


def lessons_folder() -> Path:
    """For the user's own lessons and puzzles."""
    return home_folder() / "lessons"


def positions_folder() -> Path:
    """For positions that the user has set up."""
    return home_folder() / "positions"


def drafts_folder() -> Path:
    """For what the editors have not saved."""
    return home_folder() / "drafts"


def challenges_folder() -> Path:
    """For the user's own challenges."""
    return home_folder() / "challenges"


def profiles_folder() -> Path:
    """For the progress of every profile but the first."""
    return home_folder() / "profiles"


def private_folder(folder: Path) -> Path:
    """Makes a folder that other users of the computer cannot look into."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def exports_folder() -> Path:
    """For records that are to be found and sent to someone."""
    if os.environ.get("MEGAWATT_HOME"):
        return home_folder() / "exports"
    return platformdirs.user_documents_path() / "Megawatt"
