"""Sets of components: YAML laid over a game's shipped box. `docs/components.md` describes them."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field

from data import FOLDER
from game import catalog
from game.core.errors import BadInput, refusal
from game.core.problems import Problem, Trail, fault, not_known, quoted
from game.core.words import Words, entries
from game.files.bundles import MAC_EXTRAS, is_zip, yaml_members
from game.files.documents import Document, Model, Place, joined
from game.files.gathering import carrying_on, gathering
from game.files.limits import LARGEST_FILE, MOST_FILES, MOST_YAML_VALUES, past_limit
from game.files.names import is_hidden, is_misnamed_file, is_yaml
from game.files.shapes import Vocabulary, folded, in_english, keys_of, tidied, unless_blank
from game.files.text import text_of
from game.files.versions import Migration, upgraded
from game.files.yaml_files import parse_yaml
from game.storage.home import components_folder

FORMAT = "megawatt-components"
MIGRATIONS: tuple[Migration, ...] = ()
EXAMPLES = FOLDER / "examples"
REMOVE = "remove"


class ComponentSet(NamedTuple):
    id: str  # to remember it by, such as `examples/great-lakes`
    name: str
    path: Path
    game: str | None  # None if the set is too broken to tell
    components: Model | None  # for `catalog.prepare`; None if there is an error
    problems: tuple[Problem, ...] = ()  # only warnings, if it has components

    def title(self, words: Words) -> str:
        """Its name, which for a shipped example is in the player's language."""
        key = f"components.example.{self.path.name}"
        is_translated = self.path.parent == EXAMPLES and key in entries(words.language, "components")
        return words(key) if is_translated else self.name


class _Heading(Model):
    game: Vocabulary | None = None
    name: Annotated[str | None, BeforeValidator(tidied), AfterValidator(unless_blank)] = None
    replace: list[Vocabulary] = Field(default_factory=list)  # keys that start empty, not as shipped


def available(game: str) -> list[ComponentSet]:
    """The shipped examples, then the user's sets. One too broken to name its game is listed for all."""
    paths = [path for folder in (EXAMPLES, components_folder()) for path in _sets_in(folder)]
    return [found for found in map(inspect, paths) if found.game in (game, None)]


def load(path: Path, game: str) -> Model:
    """The components of a folder, a zip or a single file. A bad set raises BadInput."""
    game = catalog.known(game)
    found = inspect(path)
    if found.components is None:
        raise BadInput(*found.problems)
    if found.game != game:
        raise refusal(path, fault("set.other_game", found=found.game, game=game))
    return found.components


def inspect(path: Path) -> ComponentSet:
    """The set, with its problems."""
    found = ComponentSet(f"{path.parent.name}/{path.name}", path.name, path, None, None)
    try:
        with gathering() as warnings:
            heading, changes = _read(path)
            game = _game_of(heading, changes)
            found = found._replace(name=heading.name or path.name, game=game)
            components = _laid_over_the_box(changes, game, heading.replace)
    except BadInput as error:
        return found._replace(problems=error.problems)
    return found._replace(components=components, problems=tuple(warnings))


def as_written(path: Path, game: str) -> tuple[str, dict[str, Any]]:
    """The set's name, and the whole box that it makes, right or wrong."""
    with gathering():
        heading, changes = _read(path)
        return heading.name or path.stem, catalog.find(game).editing.in_full(
            _box_of(changes, game, heading.replace).data
        )


def within(document: Document, game: str) -> Model:
    """The components of a set that is written inside another file, under `components`."""
    with gathering():
        inner = document.part("components")
        heading, changes = _headed(replace(inner, data=dict(inner.mapping())))
        return _laid_over_the_box(changes, game, heading.replace)


def shipped_in_full(game: str) -> dict[str, Any]:
    box = catalog.shipped_components(game).model_dump(mode="json", by_alias=True)
    return catalog.find(game).editing.in_full(box)


def is_set(path: Path) -> bool:
    """Whether it has the form of one."""
    return path.is_dir() or is_zip(path) or is_yaml(path) or is_misnamed_file(path)


def _sets_in(folder: Path) -> list[Path]:
    with suppress(OSError):
        shown = (path for path in folder.iterdir() if not is_hidden(path.name) and path.name != MAC_EXTRAS)
        return sorted(filter(is_set, shown))
    return []


def _read(path: Path) -> tuple[_Heading, Document]:
    return _headed(joined(_documents(path), str(path)))


def _headed(whole: Document) -> tuple[_Heading, Document]:
    whole = upgraded(replace(whole, data={"format": FORMAT, "version": 1} | whole.data), FORMAT, MIGRATIONS)
    given = {key: whole.data.pop(key) for key in keys_of(_Heading) if key in whole.data}
    heading = _Heading()
    for key, value in given.items():  # one by one, so that a bad name does not hide the game
        with carrying_on():
            part = replace(whole, data={key: value}).respelled(_Heading).validate(_Heading)
            heading = heading.model_copy(update={key: getattr(part, key)})
    return heading, whole


def _documents(path: Path) -> list[Document]:
    files = yaml_members(path)
    if not 0 < len(files) <= MOST_FILES:
        raise refusal(path, fault("set.files", found=len(files), limit=MOST_FILES))
    if sum(file.size for file in files) > LARGEST_FILE:
        raise past_limit("set", LARGEST_FILE, Place(str(path)))
    documents: list[Document] = []
    unread: list[Problem] = []
    for file in files:
        try:
            documents.append(parse_yaml(text_of(file.read(), str(file.path)), str(file.path)))
        except BadInput as error:
            unread += error.problems
        if sum(len(document.places) for document in documents) > MOST_YAML_VALUES:
            raise past_limit("values", MOST_YAML_VALUES, Place(str(path)))
    if unread:  # what is missing from the other files may be in these
        raise BadInput(*unread)
    return documents


def _game_of(heading: _Heading, changes: Document) -> str:
    """As the set says, or else the one game that has such keys, as with a copy of a shipped file."""
    if heading.game in catalog.GAMES:
        return heading.game
    if heading.game is not None:
        raise changes.error(("game",), not_known("game", heading.game, catalog.GAMES))
    keys = {game: set(keys_of(catalog.find(game).components)) for game in catalog.GAMES}
    games = [game for game in keys if changes.data.keys() & keys[game]]
    if len(games) > 1:  # games may have a key in common
        games = [game for game in games if changes.data.keys() <= keys[game]]
    if len(games) != 1:
        raise changes.error(("game",), fault("set.no_game", choices=", ".join(catalog.GAMES)))
    return games[0]


def _laid_over_the_box(changes: Document, game: str, replaced: list[str]) -> Model:
    return _box_of(changes, game, replaced).validate(catalog.find(game).components)


def _box_of(changes: Document, game: str, replaced: list[str]) -> Document:
    model, box = catalog.find(game).components, shipped_in_full(game)
    for key in replaced:
        if key not in keys_of(model):
            changes.report(("replace",), not_known("key", key, keys_of(model)))
        elif key not in changes.data:
            changes.report(("replace",), fault("set.not_replaced", key=key))
        else:
            box.pop(key, None)
    _change(box, changes.data, (), changes)
    return replace(changes, data=box).respelled(model)


def _change(box: dict[str, Any], changes: dict[str, Any], trail: Trail, document: Document) -> None:
    spellings = {folded(key): key for key in box}
    given: dict[str, str] = {}
    for typed, value in changes.items():
        key = spellings.get(folded(typed)) or spellings.get(in_english(typed), typed)
        if (earlier := given.setdefault(key, typed)) != typed:
            said = fault("key.repeated", key=quoted(typed), line=document.place((*trail, earlier)).line)
            document.report((*trail, typed), said)
        if isinstance(value, str) and folded(value) == REMOVE:
            if key not in box:
                document.report((*trail, key), fault("set.not_removed", key=quoted(key)))
            box.pop(key, None)
        elif isinstance(value, dict) and isinstance(box.get(key), dict):
            _change(box[key], value, (*trail, key), document)
        else:
            box[key] = value
