"""`python -m gallery sheets` draws every screen; `readme`, the README's pictures; `advice`, the coach's."""

import argparse
import re
import sys
from itertools import product
from pathlib import Path

from gallery import advice, readme
from gallery.driver import Size
from gallery.sheets import Conditions, draw_all
from gallery.shots import SHOTS
from gallery.vision import VISIONS
from game import catalog
from game.core.words import LANGUAGES
from sprites.render.baker import SpriteBaker, without_a_window
from sprites.render.cache import SpriteCache

SIZES = [(1024, 640), (1920, 1080), (3840, 2160)]


def size(text: str) -> Size:
    if not (found := re.fullmatch(r"([1-9]\d{2,3})x([1-9]\d{2,3})", text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1920x1080")
    return int(found[1]), int(found[2])


def prefix(text: str) -> str:
    if not any(name.startswith(text) for name in SHOTS):
        raise argparse.ArgumentTypeError(f"no shot begins with {text!r}; there are {', '.join(SHOTS)}")
    return text


def text_scale(text: str) -> float:
    if not 1 <= float(text) <= 1.5:
        raise argparse.ArgumentTypeError("text is scaled by 1 to 1.5")
    return float(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m gallery", description=__doc__)
    commands = parser.add_subparsers(required=True)
    sheets = commands.add_parser("sheets", help="draw every screen, singly and on contact sheets")
    sheets.set_defaults(run=_sheets)
    sheets.add_argument("--only", nargs="+", type=prefix, default=[""], metavar="PREFIX")
    sheets.add_argument("--size", nargs="+", type=size, default=SIZES, metavar="WxH")
    sheets.add_argument("--lang", nargs="+", choices=LANGUAGES, default=list(LANGUAGES))
    sheets.add_argument("--text", type=text_scale, default=1, metavar="SCALE")
    sheets.add_argument("--vision", choices=VISIONS)
    sheets.add_argument("--out", type=Path, default=Path("build/gallery"))
    cards = commands.add_parser("advice", help="draw hints and review cards from real games")
    cards.set_defaults(run=_advice)
    cards.add_argument("--games", nargs="+", choices=catalog.GAMES, default=list(catalog.GAMES))
    cards.add_argument("--count", type=int, default=20, help="of each kind, in each game")
    cards.add_argument("--seed", type=int, default=1)
    cards.add_argument("--lang", choices=LANGUAGES, default="en")
    cards.add_argument("--out", type=Path, default=Path("build/advice"))
    pictures = commands.add_parser("readme", help="draw the README's pictures again")
    pictures.set_defaults(run=lambda options, sprite_cache: readme.draw(sprite_cache, options.out))
    pictures.add_argument("--out", type=Path, default=Path("docs"))
    return parser


def _sheets(options: argparse.Namespace, sprite_cache: SpriteCache) -> str | None:
    shots = {name: shot for name, shot in SHOTS.items() if name.startswith(tuple(options.only))}
    failed = []
    for pixels, language in product(options.size, options.lang):
        failed += draw_all(
            shots, sprite_cache, Conditions(pixels, language, options.text, options.vision), options.out
        )
    return f"These shots failed: {', '.join(dict.fromkeys(failed))}" if failed else None


def _advice(options: argparse.Namespace, sprite_cache: SpriteCache) -> str | None:
    found = (advice.shots(game, options.count, options.seed) for game in options.games)
    shots = {name: shot for each in found for name, shot in each.items()}
    failed = draw_all(shots, sprite_cache, Conditions((1920, 1080), options.lang), options.out)
    return f"These shots failed: {', '.join(failed)}" if failed else None


def main(arguments: list[str] | None = None) -> str | None:
    """Returns what went wrong, if anything did."""
    options = _parser().parse_args(arguments)
    without_a_window()
    try:
        trouble: str | None = options.run(options, SpriteCache(SpriteBaker(), synchronous=True))
    except OSError as error:
        return f"{error.filename}: cannot be written ({error.strerror})"
    return trouble


if __name__ == "__main__":
    sys.exit(main())
