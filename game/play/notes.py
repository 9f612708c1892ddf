"""A match's journal as clients get it, for the log."""

from game.bots import OPPONENTS
from game.core.words import Phrase
from game.play.journal import Incident, Player
from game.play.match import Match
from game.play.messages import Departure, Note, seats_at
from game.play.seating import bot_title, is_typed
from game.play.seats import Seat


def notes_of(match: Match) -> tuple[Note, ...]:
    """Oldest first. Each calls a seat by the name that it had at the time."""
    names, notes = [seat.name for seat in match.seats], list[Note]()
    for incident in reversed(match.journal):
        if incident.was:
            names[incident.seat] = incident.was.name
        if words := _said(incident, names[incident.seat]):
            note = Note(incident.at, incident.seat, words)
            notes += [note] if notes[-1:] != [note] else []  # take-backs in a row are told once
    return tuple(reversed(notes))


def departures_of(match: Match) -> tuple[Departure, ...]:
    return tuple(
        Departure(each.at, each.seat, Seat(name=was.name, colour=match.seats[each.seat].colour, bot=was.bot))
        for each in match.journal
        if (was := each.was) and each.alters_the_contest
    )


def names_at(match: Match, step: int) -> list[str]:
    """Of those who sat at the table when the step of that number was made."""
    return [seat.name for seat in seats_at(step, match.seats, departures_of(match))]


def _said(incident: Incident, name: str) -> Phrase | None:
    key, was, now = f"match.note.{incident.what}", incident.was, incident.now
    match incident.what:
        case "take_back" | "resignation" | "learning":
            return Phrase(key, name=name)
        case "rename" if now:
            return Phrase(key, old=name, new=now.name)
        case "hand_over" if was and now and now.bot and was.name == now.name:
            return Phrase("match.note.stand_in", bot=bot_title(now.bot), name=name)
        case "hand_over" if was and now and was.bot and now.bot is None and was.name == now.name:
            return Phrase("match.note.back", name=name)
        case "hand_over" | "bot_failure" if was and now:
            return Phrase(key, name=_called(was, now), new=_called(now, was))
    return None


def _called(player: Player, other: Player) -> Phrase | str:
    """A bot goes by its level where its name would not tell it from the other player, or from a person."""
    if player.bot is None:
        return player.name
    if player.name == other.name:
        return bot_title(player.bot)
    if is_typed(player.name, player.bot):
        if player.bot in OPPONENTS:
            return Phrase("rivals.named", name=player.name, level=Phrase(f"rivals.{player.bot}.level"))
        return Phrase("match.named_bot", name=player.name, bot=bot_title(player.bot))
    return player.name
