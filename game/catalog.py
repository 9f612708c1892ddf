"""The table of games: the only shared module that knows them by name."""

from dataclasses import replace
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from data import FOLDER
from game.core.box import FEWEST_PLAYERS, MOST_PLAYERS
from game.core.chance import BITS, SystemChance, checked_seed, fresh_seed
from game.core.errors import BadInput, quoted, unknown
from game.core.game import Game
from game.core.problems import fault
from game.core.setup import Setup
from game.core.state import State
from game.core.words import Phrase
from game.files.documents import Model, joined
from game.files.names import yaml_files
from game.files.shapes import folded
from game.files.yaml_files import read_yaml

# Each module has a `GAME`, and is imported when it is first played.
GAMES = {
    "eletrika": ".eletrika.entry",
    "gizmos": ".gizmos.entry",
}


def known(name: str) -> str:
    """The game's name as the table spells it, from any letter case."""
    if not isinstance(name, str) or folded(name) not in GAMES:
        raise unknown("game", name, GAMES)
    return folded(name)


def find(name: str) -> Game:
    game: Game = import_module(GAMES[known(name)], __package__).GAME
    return game


@cache
def shipped_components(name: str) -> Model:
    model, folder = find(name).components, FOLDER / name
    return joined(map(read_yaml, yaml_files(folder)), str(folder)).validate(model)


def changes(name: str, components: Model) -> list[Phrase]:
    """How a set of components differs from the shipped box."""
    return list(find(name).changes(shipped_components(name), components))


def prepare(
    name: str,
    players: int = 2,
    seed: int | None = None,
    *,
    deal: Any = None,
    rules: Any = None,
    position: Any = None,
    components: Model | None = None,
) -> Setup:
    """A set-up with nothing left to chance. `components` takes the place of the shipped box."""
    game, name = find(name), known(name)
    if type(players) is not int or not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        raise BadInput(fault("seats.count", fewest=FEWEST_PLAYERS, most=MOST_PLAYERS, found=quoted(players)))
    seed = fresh_seed() if seed is None else checked_seed(seed)
    box = shipped_components(name) if components is None else components
    setup = Setup(name, players, seed, box, {} if rules is None else rules, deal, position)
    return setup if deal is not None else replace(setup, deal=game.shuffle(setup, None))


def dealt_in_secret(setup: Setup) -> Setup:
    """The same set-up with a deal that no seed gives, so that nobody can work it out from what they see."""
    chance = SystemChance()
    return replace(setup, seed=chance.below(BITS), deal=find(setup.game).shuffle(setup, chance))


def on_map(setup: Setup, path: Path) -> Setup:
    """The same set-up, starting from the board in a map file."""
    if (maps := find(setup.game).maps) is None:
        raise BadInput(fault("map.not_played", game=setup.game))
    return replace(setup, position=maps.read(path, setup))


def setups_on_map(name: str, path: Path) -> list[Setup]:
    """One for each number of players that a map suits. BadInput if it suits none."""
    setups, errors = [], []
    for players in range(FEWEST_PLAYERS, MOST_PLAYERS + 1):
        try:
            setups.append(on_map(prepare(name, players, seed=0), path))
        except BadInput as error:
            errors.append(error.problems)
    if not setups:
        # The count that the map was drawn for has the fewest problems, or else those that others share.
        raise BadInput(*min(reversed(errors), key=lambda problems: (len(problems), -errors.count(problems))))
    return setups


def game_of_map(path: Path) -> str | None:
    """The game whose maps are files of this kind, if there is one."""
    takers = (name for name in GAMES if (maps := find(name).maps) and maps.suffix == path.suffix.lower())
    return next(takers, None)


def landscapes(name: str) -> list[Path]:
    """The starting maps that come with a game."""
    maps = find(name).maps
    return sorted(maps.landscapes.glob(f"*{maps.suffix}")) if maps else []


def maps_in(folder: Path, name: str) -> list[Path]:
    """A game's maps in a folder of the user's, and in the folders just inside it."""
    found = sorted([*folder.glob("*.*"), *folder.glob("*/*.*")])
    return [path for path in found if game_of_map(path) == name and not path.name.startswith(".")]


def start(setup: Setup) -> State[Any]:
    return find(setup.game).start(setup)
