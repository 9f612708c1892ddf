"""The line above a table that says whose turn it is, and what they can do."""

from pygame import FRect

from game.core.words import Words, is_you
from game.play.client import Client
from scenes.table.log import shortened
from scenes.table.table import AnyTable
from scenes.ui.boxes import part
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.text import Stress, Style, Text, write


def turn_prompt(table: AnyTable, is_rival_thinking: bool) -> tuple[int, Text]:
    model, words = table.model, table.model.ui.words
    if result := model.client.result:
        headline = Stress(winners_line(words, model.client), theme.TEAL)
        return result.winners[0], (headline, " " + words.say(result.verdict))
    seat = model.view.current_player
    title, colour = model.turn_title(seat), theme.SEATS[model.seat.colour].on_paper
    waiting = words("table.thinking") if is_rival_thinking else ""
    waiting = words.say(model.hold) if model.hold else waiting
    rest = table.parts.text.instruction(model) if model.can_act else waiting
    return seat, (Stress(title if title.endswith("…") else title + ".", colour), " " + rest)


def draw_prompt(canvas: Canvas, table: AnyTable, rect: FRect, seat: int, text: Text) -> None:
    model = table.model
    panels.draw_panel(canvas, rect, panels.PAPER._replace(rim=theme.GOLD) if model.can_act else panels.PAPER)
    table.parts.draw.portrait(canvas, model.seats[seat], (rect.left + 36, rect.centery), 42)
    write(canvas, text, part(rect, 68, 3, -16, -3), Style(23))


def winners_line(words: Words, client: Client) -> str:
    names = [client.seats[seat].name for seat in client.winners]
    is_own = client.winners == client.own if client.plays else list(client.winners) == client.people
    if len(names) == 1 and (is_own or is_you(names[0])):
        return words("table.you_win")
    names = names if len(names) == 1 else [*map(shortened, names)]
    return words("table.wins", count=len(names), first=", ".join(names[:-1]), name=names[-1])
