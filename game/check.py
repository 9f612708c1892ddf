"""`megawatt check`: is each of these files one that Megawatt can use?"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple

from game import catalog
from game.bots import ratings
from game.career import challenges
from game.core.errors import BadInput, reading_from, refusal
from game.core.problems import Trail, described, fault, quoted
from game.core.words import LANGUAGES
from game.editing import positions
from game.files.documents import Document, leaves
from game.files.gathering import gathering, report
from game.files.names import is_hidden, is_misnamed_file, is_yaml, misnaming, yaml_files
from game.files.text import read_text
from game.files.yaml_files import read_yaml
from game.lessons import script, vetting
from game.lessons.lesson import read_lesson
from game.net import files as hosted
from game.net import tickets
from game.play import records
from game.puzzles import bank
from game.storage import component_sets, preferences, progress
from game.storage.recovery import replayed

NAMES_ITS_GAME = rf"(?im)^game: +\W?({'|'.join(catalog.GAMES)})\b"
STANDS_ALONE = f"(?i){script.FORMAT}|{challenges.FORMAT}|{bank.FORMAT}|{positions.FORMAT}"
LESSON_SIGNS = rf"(?im){script.FORMAT}|^(steps|puzzle):"


class Verdict(NamedTuple):
    """One line of the report: what a good file holds, or one of a file's problems."""

    is_good: bool
    line: str
    is_problem: bool = False


class Kind(NamedTuple):
    matches: Callable[[Path], bool]
    summary: Callable[[Path], str]  # raises BadInput for a bad file


def check(paths: Sequence[Path]) -> Iterator[Verdict]:
    for path in (each for given in paths for each in _lessons_in(given) or [given]):
        try:
            with reading_from(path):
                kind = next(kind for kind in KINDS if kind.matches(path))
                with gathering() as warnings:
                    summary = kind.summary(path)
        except BadInput as error:
            yield from (Verdict(False, str(problem), is_problem=True) for problem in error.problems)
        else:
            yield from (Verdict(True, str(warning), is_problem=True) for warning in warnings)
            yield Verdict(True, f"{path}: {summary}")


def _is_yaml(path: Path) -> bool:
    return path.is_dir() or is_yaml(path) or is_misnamed_file(path)


def _lessons_in(folder: Path) -> list[Path]:
    """Lessons, challenges and puzzles stand alone, while a folder of anything else is one whole."""
    with suppress(OSError):
        files = [path for path in sorted(folder.iterdir()) if not is_hidden(path.name) and path.is_file()]
        if any(_is_yaml(path) and _has(STANDS_ALONE, path) for path in files):
            return list(filter(_is_yaml, files))
    return []


def _is_words(path: Path) -> bool:
    folder = path.resolve() if path.is_dir() else path.resolve().parent
    if not _is_yaml(path) or folder.name.lower() not in map(str.lower, LANGUAGES):
        return False
    files = filter(is_yaml, folder.iterdir()) if path.is_dir() else [path]
    return not any(_has(NAMES_ITS_GAME, file) for file in files)  # a set's folder may be called `en` too


def _is_weights(path: Path) -> bool:
    return is_yaml(path) and path.resolve().parent.name == "weights" and not _has(NAMES_ITS_GAME, path)


def _has(pattern: str, path: Path) -> bool:
    with suppress(BadInput):
        return bool(re.search(pattern, read_text(path)))
    return False


def _names_format(name: str, path: Path) -> bool:
    with suppress(BadInput):
        found = re.search("megawatt-(record|settings|progress|table|server|ticket)", read_text(path).lower())
        return found is not None and found[0] == name  # the first, since a name or a line of chat may be one
    return False


def _is_table(path: Path) -> bool:
    """It holds a record, whose `format` may come first."""
    return _has(rf'(?i)"format"\s*:\s*"\s*{hosted.TABLE_FORMAT}', path)


def _is_lesson(path: Path) -> bool:
    """By its keys too, so that one whose `format` is missing is told so."""
    return _is_yaml(path) and _has(LESSON_SIGNS, path)


def _words(path: Path) -> str:
    documents = map(read_yaml, yaml_files(path) if path.is_dir() else [path])
    phrases = [_phrase(each, *leaf) for each in documents for leaf in leaves(each.mapping())]
    return f"words, {len(phrases)} phrases"


def _phrase(document: Document, trail: Trail, value: Any) -> Any:
    if not isinstance(value, str):
        document.report(trail, fault("value.needs_quotes", found=described(value)))
        return value
    try:
        list(Formatter().parse(value))
    except ValueError:
        document.report(trail, fault("value.braces", found=quoted(value)))
    return value


def _weights(path: Path) -> str:
    document = read_yaml(path)
    rows = dict(leaves(document.mapping()))
    units = len(str(next(iter(rows.values()), "")).split())
    for trail, row in rows.items():
        if not re.fullmatch(rf"(-?[0-9]+ ){{{units}}}", " ".join(str(row).split()) + " "):
            document.report(trail, fault("value.not_weights", found=quoted(row), units=units))
    return f"a bot's weights, {len(rows)} rows of {units}"


def _network(path: Path) -> str:
    from game.bots.weights import read_with_names  # with NumPy, which other files do without

    network, inputs, _ = read_with_names(path)
    return f"a bot's weights, {len(inputs)} inputs and {len(network.layers)} layers"


def _is_ratings(path: Path) -> bool:
    return is_yaml(path) and _has(r"(?m)^anchor_rating:", path)


def _ratings(path: Path) -> str:
    levels = read_yaml(path).validate(ratings.Ratings).levels
    return f"the bots' ratings, {sum(map(len, levels.values()))} measured"


def _tileset(path: Path) -> str:
    raise refusal(path, fault("map.tileset_alone"))


def _components(path: Path) -> str:
    found = component_sets.inspect(path)
    if found.components is None:
        raise BadInput(*found.problems)
    box = found.components.model_dump(by_alias=True)
    # The pieces with ids, such as tiles or cards, make the longest table, if there is any.
    tables = [(len(value), key) for key, value in box.items() if isinstance(value, dict)]
    pieces = ", {} {}".format(*max(tables)) if tables else ""
    return f"components for {found.game}, {quoted(found.name)}{pieces}"


def _map(path: Path) -> str:
    name = str(catalog.game_of_map(path))
    setups = catalog.setups_on_map(name, path)
    suited, position = [str(setup.players) for setup in setups], setups[-1].position or {}
    held = ", ".join(f"{key}: {len(value)}" for key, value in position.items() if isinstance(value, dict))
    counts = " or ".join(suited).replace(" or ", ", ", max(0, len(suited) - 2))
    return f"a map for {name} ({held}), for {counts} players"


def _settings(path: Path) -> str:
    file = preferences.FORMAT.read(path)
    return f"settings, language {file.settings.language}, {len(file.setups)} remembered set-ups"


def _progress(path: Path) -> str:
    marks = progress.FORMAT.read(path).lessons.values()
    return f"progress, {sum(mark.done for mark in marks)} lessons and puzzles done"


def _table(path: Path) -> str:
    table = hosted.read_table(path)
    held = f"{len(table.roster.members)} members, {len(table.match.steps)} actions"
    return f"a hosted table of {table.match.setup.game}, {table.phase}, {held}"


def _server(path: Path) -> str:
    return f"a server's file, for port {hosted.SERVER.read(path).port}"


def _ticket(path: Path) -> str:
    ticket = tickets.FORMAT.read(path)
    return f"a ticket to a {'table' if ticket.table else 'club'} at {', '.join(ticket.addresses)}"


def _lesson(path: Path) -> str:
    if not is_yaml(path):
        report(misnaming(path))
    vetting.vet(lesson := read_lesson(path))
    written = lesson.script
    named = f"for {written.game}, {quoted(script.spoken(written.title, 'en'))}"
    if written.puzzle is None:
        return f"a lesson {named}, {len(written.steps)} steps"
    vetting.vet_trap(lesson, written.puzzle)
    return f"a puzzle {named}, solved in {len(vetting.solution_of(lesson, written.puzzle))} moves"


def _position(path: Path) -> str:
    draft, document = positions.read(path)
    if problems := positions.checked(draft, positions.box_of(draft)).problems:
        raise BadInput(*positions.placed(problems, document))
    return f"a position for {draft.game}, {quoted(draft.name)}, {draft.data['players']} players"


def _challenge(path: Path) -> str:
    if not is_yaml(path):
        report(misnaming(path))
    brief = challenges.read_challenge(path).brief
    return (
        f"a challenge for {brief.game}, {quoted(script.spoken(brief.title, 'en'))}, {len(brief.stars)} stars"
    )


def _puzzles(path: Path) -> str:
    shelf = bank.prove(path)
    return f"{len(shelf.puzzles)} puzzles for {shelf.game}, each with one solution"


def _record(path: Path) -> str:
    match = replayed(records.read(path))
    stage = "finished" if match.is_over else f"in round {match.state.round}"
    scores = zip(match.seats, match.state.scores, strict=True)
    players = ", ".join(f"{quoted(seat.name)} {score}" for seat, score in scores)
    return f"a game of {match.setup.game}, {len(match.steps)} actions, {stage}; {players}"


# The first kind that matches a path checks it.
KINDS = (
    Kind(_is_words, _words),
    Kind(lambda path: _is_yaml(path) and _has(rf"(?im){challenges.FORMAT}|^stars:", path), _challenge),
    Kind(lambda path: _is_yaml(path) and _has(rf"(?im){bank.FORMAT}|^puzzles:", path), _puzzles),
    Kind(lambda path: _is_yaml(path) and _has(f"(?i){positions.FORMAT}", path), _position),
    Kind(_is_lesson, _lesson),
    Kind(_is_ratings, _ratings),
    Kind(_is_weights, _weights),
    Kind(lambda path: path.suffix == ".bin" and path.resolve().parent.name == "weights", _network),
    Kind(lambda path: path.suffix.lower() == ".tsx", _tileset),
    Kind(component_sets.is_set, _components),
    Kind(lambda path: catalog.game_of_map(path) is not None, _map),
    Kind(partial(_names_format, preferences.FORMAT.name), _settings),
    Kind(partial(_names_format, progress.FORMAT.name), _progress),
    Kind(_is_table, _table),
    Kind(partial(_names_format, hosted.SERVER.name), _server),
    Kind(partial(_names_format, tickets.FORMAT.name), _ticket),
    Kind(lambda path: True, _record),
)
