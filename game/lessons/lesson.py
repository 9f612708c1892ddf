"""A lesson or a puzzle that has been read from its file, with its boards laid out."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from game import catalog
from game.bots import STAND_IN
from game.core.errors import BadInput
from game.core.setup import Setup
from game.core.words import Words
from game.files.documents import Document, Trail, blamed
from game.files.versions import upgraded
from game.files.yaml_files import read_yaml
from game.lessons.script import FORMAT, MIGRATIONS, Opening, Script
from game.play.match import Match
from game.play.seating import seated
from game.play.seats import COLOURS, Seat


@dataclass(frozen=True)
class Lesson:
    script: Script
    setups: Mapping[int, Setup]  # by the number of the step that starts from each, from 0
    document: Document

    def match(self, step: int, words: Words) -> Match:
        """The learner has the first colour from any seat. The rivals only ever follow the script."""
        players, learner = self.script.players, self.script.seat
        rival = words("learn.rival")
        seats = [
            Seat(
                name="" if not turn else rival if players == 2 else f"{rival} {turn}",
                colour=COLOURS[turn],
                bot=STAND_IN if turn else None,
            )
            for turn in range(players)
        ]
        return Match(self.setups[step], seated(seats, -learner % players, words))


def read_lesson(path: Path) -> Lesson:
    """Whether it can be played through is for `vetting` to say."""
    document = upgraded(read_yaml(path), FORMAT, MIGRATIONS).respelled(Script)
    script = document.validate(Script)

    def laid_out(board: Opening, trail: Trail) -> Setup:
        try:
            setup = catalog.prepare(
                script.game, script.players, script.seed, rules=script.rules, position=board.position
            )
            setup = setup if board.map is None else catalog.on_map(setup, path.parent / board.map)
            catalog.start(setup)
        except BadInput as error:
            part = blamed(error)
            if part[0] == "rules":  # which are for the whole lesson
                raise BadInput(f"{document.place(part)}: {error}") from None
            if board.map is None:
                raise BadInput(f"{document.place((*trail, *part))}: {error}") from None
            raise document.error((*trail, "map"), str(error)) from None
        return setup

    later = {n: laid_out(step, ("steps", n)) for n, step in enumerate(script.steps) if step.sets_a_board}
    return Lesson(script, {0: laid_out(script, ())} | later, document)
