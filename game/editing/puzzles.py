"""Making a puzzle of a position: the solver proposes goals and moves, and the author gives the words."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from game import catalog
from game.coach.advice import deeds
from game.coach.coaching import Advice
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
from game.puzzles.proof import TurnSearch, needs_luck, played
from game.puzzles.puzzling import Aim


class Proposal(NamedTuple):
    fields: Data  # of a lesson's `puzzle`
    task: Phrase
    solution: Advice  # how it begins
    tempting: Advice | None  # none if every first move works

    @property
    def words(self) -> tuple[str, ...]:
        """The keys of the texts that the author may give."""
        return "title", "say", "idea", "solved", *(["trap"] if self.tempting else [])


def propose(setup: Setup) -> Iterator[list[Proposal] | Phrase]:
    """The goals that the turn can reach with no luck, growing aim by aim; or else why there is no puzzle."""
    start, proposals = catalog.start(setup), list[Proposal]()
    why_none = fault("puzzles.nothing_to_gain")
    try:
        for name, aim in catalog.find(setup.game).puzzling.aims.items():
            if proposals := [*proposals, *_proposals(start, name, aim)]:
                yield proposals
    except BadInput as error:
        why_none = error.problems[0].phrase
    if not proposals:
        yield why_none


def _proposals(start: State[Any], name: str, aim: Aim) -> Iterator[Proposal]:
    """One for each goal, from the highest down."""
    found = TurnSearch(aim, start).run()
    best = found.best
    if needs_luck(aim, start, best):
        best = TurnSearch(aim, start, in_the_open=True).run().best
        if needs_luck(aim, start, best):
            return
    view, hasty = start.view(start.current_player), catalog.find(start.game).puzzling.tempting(start)
    beginnings = [best.moves[: count + 1] for count in range(len(best.moves))]
    gains = {moves: played(aim, start, moves)[0] for moves in beginnings}
    for goal in range(best.gain, 0, -1):
        solution = next(moves for moves, gain in gains.items() if gain >= goal)
        failing = {move: gain for move, gain in found.by_first_move.items() if gain < goal}
        trap = [hasty] if hasty in failing else sorted(failing, key=lambda move: -failing[move])[:1]
        fields: Data = {
            "goal": {"events": {aim.event.__name__: goal}} if aim.event else {"gain": goal},
            "solution": [*map(str, solution)],
        }
        yield Proposal(
            fields | ({"obvious": [*map(str, trap)]} if trap else {}),
            Phrase(f"{start.game}_solo.aim.{name}.task", count=goal),
            Advice(seen := _as_far_as_seen(start, solution), deeds(view, seen), ()),
            Advice(tuple(trap), deeds(view, tuple(trap)), ()) if trap else None,
        )


def _as_far_as_seen(start: State[Any], moves: Sequence[Hashable]) -> tuple[Hashable, ...]:
    """The coach has words for a plan, which ends where something comes to light."""
    state = start.copy()
    last = next((number for number, move in enumerate(moves, 1) if is_final(state.perform(move))), len(moves))
    return tuple(moves[:last])


def file_of(draft: Draft, proposal: Proposal, words: Mapping[str, str]) -> Data:
    given = {key: words[key] for key in proposal.words if words.get(key, "").strip()}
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
