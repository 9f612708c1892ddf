"""Opening a friend's code."""

from functools import partial

import pygame as pg

from game.career import codes, sharing
from game.core.errors import BadInput
from game.play.match import Match
from game.storage.progress import Progress
from scenes.app.app import App
from scenes.app.dialog import Message, Question
from scenes.learn.classroom import Visit
from scenes.learn.puzzle import PuzzleScene
from scenes.library.typing_sheet import TypingSheet
from scenes.play.play import PlayScene
from scenes.solo.puzzle import RatedPuzzleScene


def paste(app: App, progress: Progress) -> None:
    """With no code on the clipboard, it asks for one to be typed."""
    if codes.CODE.search((text := pg.scrap.get_text())[: codes.LONGEST_TEXT].upper()):
        open_code(app, progress, text)
    else:
        app.push(TypingSheet(app, "solo.code.typing", "", partial(open_code, app, progress)))


def open_code(app: App, progress: Progress, text: str) -> None:
    try:
        code = codes.parse(text)
        if code.kind == "deal":
            _offer(app, sharing.match_of(code, progress.file.name, app.words))
        elif code.kind == "puzzle":
            app.push(RatedPuzzleScene(app, progress, code.game, sharing.rated_puzzle_of(code)))
        else:
            chapter = sharing.chapter_of(code)
            assert chapter.lesson.script.puzzle
            visit = Visit(chapter, 0, progress, lambda: app.stack[-1].leave(), "learn.button.go_on")
            app.push(PuzzleScene(app, visit, chapter.lesson.script.puzzle))
    except BadInput as error:
        app.push(Message(app, "solo.code.refused", cause=error.sentence))


def _offer(app: App, match: Match) -> None:
    game, seats = app.words(f"{match.setup.game}.name"), ", ".join(seat.name for seat in match.seats)
    app.push(Question(app, "solo.code.deal", lambda: app.push(PlayScene(app, match)), game=game, seats=seats))
