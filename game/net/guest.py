"""A guest's side of the conversation. It knows no socket, and takes nothing from its host unchecked."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from game import plain
from game.core.box import Box
from game.core.errors import require
from game.files.gathering import gathering
from game.files.json_files import parse_json
from game.files.limits import MOST_ACTIONS, MOST_RECORD_VALUES
from game.net import answers, updates
from game.net.answers import Change, Finished, Room, Sync
from game.net.plan import read_components
from game.net.values import Malformed, Player, decoded
from game.play import records
from game.play.client import Client
from game.play.match import Match
from game.play.messages import SeenStep, Update
from game.play.records import Record
from game.storage.recovery import replayed, with_shipped_bots


class Synced(NamedTuple):
    number: int  # of the game at this table
    box: Box
    update: Update
    shared: int | None  # how many of its steps the guest knew, or None if it knew nothing of this game


@dataclass(frozen=True)
class Recalled:
    """The steps that were asked for, in the inbox of an onlooker's client that stands before the first."""

    steps: range
    client: Client


class Ended(NamedTuple):
    record: Record
    match: Match


Heard = (
    answers.Refused | answers.Declined | answers.Knocking | answers.Unsaved | answers.Chat | answers.Tables
    | Room | Synced | Update | Recalled | Ended
)  # fmt: skip


class Guest:
    """What a host has told one guest, over any number of connections."""

    def __init__(self) -> None:
        self.room: Room | None = None
        self.number = 0
        self.steps: list[SeenStep] = []
        self._game: tuple[Box, Update] | None = None

    def hear(self, text: str) -> Heard:
        """Raises Malformed, having changed nothing."""
        answer = decoded(text, answers.ANSWERS)
        try:
            match answer:
                case Room():
                    return self._room(answer)
                case Sync():
                    return self._sync(answer)
                case Change():
                    return self._change(answer)
                case answers.Recalled():
                    return self._recalled(answer)
                case Finished():
                    return self._finished(answer)
        except (ValueError, LookupError) as error:  # a view that could not be may fail as it is rebuilt
            raise Malformed(str(error)) from error
        return answer

    def _room(self, room: Room) -> Room:
        members = [each.id for each in room.members]
        named = {room.you, *room.lend_votes, *room.rematch_votes}
        named |= {chair.member for chair in room.seats if chair.member is not None}
        last = self.room or room
        checks = [
            (len({*members}) == len(members) and named <= {*members}, "its members are wrong"),
            (max(room.turn or 0, room.lendable or 0) < len(room.seats), "it names a seat that is not there"),
            ((room.game, len(room.seats)) == (last.game, len(last.seats)), "it is of another table"),
        ]
        require("room", checks)
        self.room = room
        return room

    def _sync(self, sync: Sync) -> Synced:
        if (room := self.room) is None:
            raise Malformed("a sync comes after a room")
        update = updates.read_sync(sync, allows_hints=room.options.hints)
        view, steps = update.view, list(update.history or ())
        require(
            "sync", [((view.game, view.players) == (room.game, len(room.seats)), "it is of another game")]
        )
        box = Box(room.game, view.players, read_components(room.game, sync.components), sync.rules)
        shared = None
        if self._game and sync.number == self.number:
            pairs = enumerate(zip(steps, self.steps, strict=False))
            shared = next((at for at, (new, old) in pairs if new != old), min(len(steps), len(self.steps)))
            require("sync", [(box == self._game[0], "its box has changed")])
        self.number, self.steps, self._game = sync.number, steps, (box, update)
        return Synced(sync.number, box, update, shared)

    def _change(self, change: Change) -> Update:
        box, last = self._playing()
        update = updates.read_change(change, last, self.steps)
        require("update", [(len(self.steps) < MOST_ACTIONS, "the game is too long")])
        if update.history is not None:
            self.steps = list(update.history)
        elif update.step:
            self.steps.append(update.step)
        self._game = box, update
        return update

    def _recalled(self, sent: answers.Recalled) -> Recalled:
        box, last = self._playing()
        span = range(sent.start, sent.start + len(sent.views) - 1)
        first, *later = (plain.view_from_data(each, last.view) for each in sent.views)
        is_sound = span.stop <= len(self.steps) and all(
            each.players == box.players for each in (first, *later)
        )
        require("recalled", [(is_sound, "it is not of this game")])
        notes = tuple(each for each in last.notes if each.at <= span.start)
        still = replace(
            last,
            own=(),
            step=None,
            history=None,
            notes=notes,
            result=None,
            can_undo=False,
            take_back_seat=None,
            consents=(),
        )
        start = replace(still, view=first, history=tuple(self.steps[: span.start]))
        client = Client(box, start, plays=False, sees_all=False)
        client.inbox.extend(
            replace(still, view=view, step=self.steps[at]) for at, view in zip(span, later, strict=True)
        )
        return Recalled(span, client)

    def _finished(self, sent: Finished) -> Ended:
        """The record must replay to the very game that this guest saw."""
        _, last = self._playing()
        with gathering():
            record = records.from_document(parse_json(sent.record, "record", MOST_RECORD_VALUES))
        checks = [
            (last.result is not None, "the game is not over"),
            (len(record.actions) == len(self.steps), "it has other actions"),
            (tuple(Player.of(each).seat for each in record.seats) == last.seats, "it has other players"),
        ]
        require("record", checks)
        match = replayed(record)
        end = match.state.view(last.view.seat)
        is_same = all(
            seen.action in (step.action, step.before.announced(step.action))
            for seen, step in zip(self.steps, match.steps, strict=True)
        )
        checks = [
            (match.is_over and tuple(match.resigned) == last.resigned, "it does not end so"),
            (is_same and plain.view_to_data(end) == plain.view_to_data(last.view), "it is of another game"),
        ]
        require("record", checks)
        match.seats = with_shipped_bots(match.seats)
        return Ended(record, match)

    def _playing(self) -> tuple[Box, Update]:
        if self._game is None:
            raise Malformed("no game has begun")
        return self._game
