"""Making the apps that players download. `docs/building.md` describes it."""

from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
WORK = ROOT / "build" / "apps"  # what is slow to make is kept here between builds
DIST = ROOT / "dist"
PAINTED, ICONS = WORK / "painted", WORK / "icons"
