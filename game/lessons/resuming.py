"""Opening a lesson where a learner left it, in the game that they have played so far."""

from contextlib import suppress

from game.core.errors import BadInput
from game.core.words import Words
from game.lessons.course import Chapter
from game.lessons.walk import Walk
from game.storage.progress import Progress


def resumed(chapter: Chapter, progress: Progress, words: Words) -> Walk:
    """If the chapter could not be finished after the learner's own moves, it follows the hand's."""
    lesson, mark = chapter.lesson, progress[chapter.key]
    earlier = progress[chapter.key_before] if chapter.key_before else None
    walk = Walk(lesson, words)
    if earlier and earlier.done and earlier.moves:
        with suppress(BadInput):
            trial = (own := Walk(lesson, words, before=earlier.moves)).copy()
            while not trial.is_finished:
                trial.go_on()
            walk = own
    walk.skip_to(mark.step, mark.under_way)
    return walk


def note_place(chapter: Chapter, progress: Progress, walk: Walk) -> None:
    if walk.is_finished:
        progress.note_done(chapter.key, walk.moves)
    else:
        progress.note_step(chapter.key, walk.number, walk.moves if walk.number else [])
