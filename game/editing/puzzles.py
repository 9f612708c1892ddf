"""Making a puzzle of a position: the solver proposes a goal and moves, and the author gives the words."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, NamedTuple

from game import catalog
from game.coach.advice import deeds
from game.core.errors import BadInput
from game.core.problems import fault
from game.core.setup import Setup
from game.core.state import State
from game.core.words import Phrase
from game.editing import positions
from game.editing.drafts import Draft
from game.editing.editing import Data
from game.events import is_final
from game.files.versions import heading
from game.lessons import script
from game.puzzles.proof import TurnSearch, needs_luck

WORDS = "title", "say", "idea", "solved", "trap"  # that the author may give


class Proposal(NamedTuple):
    fields: Data  # of a lesson's `puzzle`
    task: Phrase
    solution: tuple[Phrase, ...]
    tempting: tuple[Phrase, ...]  # none if every first move works


def propose(setup: Setup) -> Proposal | Phrase:
    """For the first aim in which the turn can gain anything with no luck; or else why there is no puzzle."""
    start, puzzling = catalog.start(setup), catalog.find(setup.game).puzzling
    view = start.view(start.current_player)
    for name, aim in puzzling.aims.items():
        try:
            found = TurnSearch(aim, start).run()
            best = found.best
            if needs_luck(aim, start, best):
                best = TurnSearch(aim, start, in_the_open=True).run().best
        except BadInput as error:
            return error.problems[0].phrase
        if not (goal := best.gain) or needs_luck(aim, start, best):
            continue
        failing = {move: gain for move, gain in found.by_first_move.items() if gain < goal}
        hasty = puzzling.tempting(start)
        trap = [hasty] if hasty in failing else sorted(failing, key=lambda move: -failing[move])[:1]
        fields: Data = {
            "goal": {"events": {aim.event.__name__: goal}} if aim.event else {"gain": goal},
            "solution": [*map(str, best.moves)],
        }
        return Proposal(
            fields | ({"obvious": [*map(str, trap)]} if trap else {}),
            Phrase(f"{setup.game}_solo.aim.{name}.task", count=goal),
            deeds(view, _as_far_as_seen(start, best.moves)),
            deeds(view, tuple(trap)) if trap else (),
        )
    return fault("puzzles.nothing_to_gain")


def _as_far_as_seen(start: State[Any], moves: Sequence[Hashable]) -> tuple[Hashable, ...]:
    """The coach has words for a plan, which ends where something comes to light."""
    state = start.copy()
    last = next((number for number, move in enumerate(moves, 1) if is_final(state.perform(move))), len(moves))
    return tuple(moves[:last])


def file_of(draft: Draft, proposal: Proposal, words: Mapping[str, str]) -> Data:
    given = {key: words[key] for key in WORDS if words.get(key, "").strip()}
    seat = draft.data["position"].get("current_player", 0)
    top = heading(script.FORMAT, script.MIGRATIONS) | {
        "game": draft.game,
        "title": given.pop("title", draft.name),
    }
    return (
        top
        | ({"seat": seat} if seat else {})
        | positions.table_of(draft)
        | {"puzzle": given | proposal.fields}
    )
