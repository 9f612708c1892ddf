"""The command line. Each command imports only what it needs."""

import argparse
import gc
import glob
import os
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

LARGEST_SIDE = 8192


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        complain([f"{message} (see {self.prog} --help)"])
        self.exit(2)


def size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{3,4})[x×](\d{3,4})", text.strip().lower())
    if not found or not all(100 <= int(side) <= LARGEST_SIDE for side in found.groups()):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a size like 1920x1080, 100 to {LARGEST_SIDE} a side"
        )
    return int(found[1]), int(found[2])


def names(text: str) -> list[str]:
    """A stray comma is ignored. Only `module:Class` keeps its letter case."""
    given = filter(None, map(str.strip, text.split(",")))
    return [name if ":" in name else name.lower() for name in given]


def picture_path(text: str) -> Path:
    if Path(text).suffix.lower() not in (".png", ".jpg", ".jpeg"):
        raise argparse.ArgumentTypeError(f"{text!r} should end in .png")
    return Path(text)


def is_path(word: str) -> bool:
    """No command has a dot or a slash in its name."""
    return not word.startswith("-") and (bool(Path(word).suffix) or Path(word).name != word)


def matching(path: Path) -> list[Path]:
    """Windows leaves `*` and `?` for each program to expand."""
    if os.path.lexists(path):
        return [path]
    return sorted(map(Path, glob.glob(str(path).replace("[", "[[]")))) or [path]  # noqa: PTH207


# What more than one command takes.
SHARED: dict[str, dict[str, Any]] = {
    "game": {"type": str.lower, "metavar": "GAME"},
    "record": {"type": Path, "metavar": "RECORD"},
    "--seed": {"type": int, "metavar": "N"},
    "--size": {"type": size, "metavar": "WxH"},
    "--lang": {"metavar": "L", "help": "en or pt-BR"},
    "--components": {"type": Path, "metavar": "DIR", "help": "a folder or a zip of custom components"},
    "--map": {"type": Path, "metavar": "FILE", "help": "start from a board drawn in Tiled"},
}


def parser() -> Parser:
    from game.version import VERSION

    about = "Play Eletrika and Gizmos. With no command, opens the menu; with a record's path, that record."
    top = Parser(prog="megawatt", description=about)
    top.add_argument("--version", action="version", version=f"Megawatt {VERSION}")
    top.set_defaults(run=lambda _: menu([]), size=None, lang=None)
    commands = top.add_subparsers(title="commands", metavar="COMMAND")

    def add(run: Callable[[argparse.Namespace], None], does: str, *shared: str) -> Parser:
        # An abbreviation would stop working once a later option began the same way.
        command = commands.add_parser(run.__name__, help=does, allow_abbrev=False)
        command.set_defaults(run=run)
        for name in shared:
            command.add_argument(name, **SHARED[name])
        return command

    set_up = "game", "--seed", "--components", "--map"

    command = add(play, "go straight into a game", *set_up, "--size", "--lang")
    command.add_argument("--players", type=names, default="human,easy", help="2 to 4 seats: human, or a bot")

    add(replay, "watch a record", "record", "--size", "--lang")

    command = add(review, "grade every turn of a record", "record", "--lang")
    command.add_argument("--json", action="store_true", help="report as JSON")

    command = add(arena, "play bots against each other", *set_up)
    command.add_argument("--bots", type=names, required=True, help="2 to 4: a level, or module:Class")
    command.add_argument("--games", type=int, default=100, metavar="N")
    command.add_argument("--think", type=float, metavar="S", help="seconds a turn, for bots that search")
    command.add_argument("--jobs", type=int, metavar="N", help="processes; one for each core by default")
    command.add_argument("--records", type=Path, metavar="DIR", help="write each game's record here")
    command.add_argument("--json", action="store_true", help="report as JSON")

    command = add(serve, "host tables with no window", "--components", "--map")
    command.add_argument("game", nargs="?", help="open one table of it", **SHARED["game"])
    command.add_argument("--players", type=names, help="2 to 4 seats: guest, or a level")
    command.add_argument("--listen", metavar="HOST:PORT", help="every interface and port 27460 by default")
    command.add_argument("--address", action="append", metavar="HOST[:PORT]", help="to name in invitations")

    command = add(join, "take a seat at a table, or return to it", "--size", "--lang")
    command.add_argument("invitation", metavar="INVITATION")
    command.add_argument("--name", metavar="N")
    command.add_argument("--bot", metavar="B", help="play with no window: a level, or module:Class")

    command = add(tileset, "make the tilesets and a template for drawing in Tiled", "game", "--components")
    command.add_argument("folder", type=Path, metavar="DIR")

    command = add(check, "validate records, maps, components, lessons, settings and words")
    command.add_argument("files", type=Path, nargs="+", metavar="FILE")

    command = add(render, "draw a record's table as a picture", "record", "--size", "--lang")
    command.set_defaults(size=(1920, 1080))
    command.add_argument("out", type=picture_path, metavar="OUT.png")
    command.add_argument("--move", type=int, metavar="N", help="after this many actions; the end by default")
    return top


def menu(files: Sequence[str]) -> None:
    require_pygame_ce()
    from scenes.app import launch

    launch.menu([Path(file) for file in files])


def play(args: argparse.Namespace) -> None:
    require_pygame_ce()
    from scenes.app import launch

    launch.play(args.game, args.players, args.seed, args.size, args.lang, args.components, args.map)


def replay(args: argparse.Namespace) -> None:
    require_pygame_ce()
    from scenes.app import launch

    launch.replay(args.record, args.size, args.lang)


def review(args: argparse.Namespace) -> None:
    from game.coach import command

    print(command.review(args.record, args.lang, as_json=args.json))


def render(args: argparse.Namespace) -> None:
    require_pygame_ce()
    from scenes.app import launch

    launch.render(args.record, args.out, args.move, args.size, args.lang)


def tileset(args: argparse.Namespace) -> None:
    require_pygame_ce()
    from scenes.app import launch

    launch.tileset(args.game, args.folder, args.components)
    print(f"{args.folder}: open template.tmx in Tiled")


def arena(args: argparse.Namespace) -> None:
    from game import arena

    def show(report: arena.Report) -> None:
        print(report.to_json() if args.json else report.table())

    options = args.seed, args.think, args.jobs, args.records, args.components, args.map
    try:
        show(arena.run(args.game, args.bots, args.games, *options))
    except arena.Interrupted as interruption:
        show(interruption.report)
        raise


def serve(args: argparse.Namespace) -> None:
    from game.net import serving

    serving.serve(args.game, args.players, args.components, args.map, args.listen, args.address or ())


def join(args: argparse.Namespace) -> None:
    if args.bot is None:
        require_pygame_ce()
        from scenes.app import launch

        launch.join(args.invitation, args.name, args.size, args.lang)
        return
    from game.net.bot_guest import join_as_bot

    print(join_as_bot(args.invitation, args.name, args.bot) or "This game is over, and in the library.")


def check(args: argparse.Namespace) -> None:
    from game import check

    all_good = True
    for is_good, line, is_problem in check.check([each for path in args.files for each in matching(path)]):
        print(line, file=sys.stderr if is_problem else sys.stdout)
        all_good &= is_good
    if not all_good:
        sys.exit(1)


def require_pygame_ce() -> None:
    import pygame

    if not getattr(pygame, "IS_CE", False):
        cure = "run `pip uninstall pygame` and then `pip install --force-reinstall pygame-ce`"
        complain([f"plain pygame has replaced pygame-ce; {cure}"])
        sys.exit(1)


def complain(lines: Sequence[str]) -> None:
    from scenes.app.last_words import say

    say(lines)


def run_command(args: argparse.Namespace) -> int:
    from game.core.errors import BadInput

    try:
        args.run(args)
    except BadInput as error:
        complain([str(problem) for problem in error.problems])
        return 2
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # the search for them slows a start
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Installed, this folder is not on the path, and the other packages are found from it.
    sys.path.insert(0, str(Path(__file__).resolve().parent))
    given = sys.argv[1:] if argv is None else argv
    has_command = not all(map(is_path, given))  # an icon gives nothing, or what was dropped on it
    if not has_command:
        gc.disable()  # until the window is open: imports make many objects, and little garbage
    try:
        from game.console import safe_output

        with safe_output():
            if has_command:
                return run_command(parser().parse_args(given))
            menu(given)
            return 0
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from scenes.app.last_words import explained, say

        if isinstance(error, ModuleNotFoundError) and not getattr(sys, "frozen", False):
            say([f"{error}; run `pip install -r requirements.txt`"])
            return 1
        if has_command and sys.__stderr__ is not None:
            raise
        say(explained(error), may_be_from_icon=True)
        return 2


if __name__ == "__main__":
    sys.exit(main())
