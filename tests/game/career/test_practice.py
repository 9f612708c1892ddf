from datetime import date, timedelta

import pytest

from game import catalog
from game.career import daily, practice
from game.career.profiles import Profiles
from game.coach.reviewer import reviewing
from game.puzzles import bank
from game.storage.progress import Progress
from tests.game.career.games import with_two_slips

either_game = pytest.mark.parametrize("game", catalog.GAMES)
DAY = date(2027, 3, 12)


@either_game
def test_each_day_has_its_own_deal_and_no_puzzle_comes_twice_in_a_lap(game):
    count = len(bank.shipped(game))
    days = [date.fromordinal(DAY.toordinal() // count * count) + timedelta(n) for n in range(count)]
    assert len({daily.puzzle_of(game, day).id for day in days}) == count
    assert len({daily.deal_of(game, day).seed for day in days[:20]}) == len(days[:20])


def test_a_date_gives_the_same_deal_everywhere():
    assert [daily.deal_of(game, DAY).seed for game in catalog.GAMES] == [542859901, 619584126]


def test_the_champions_result_is_the_same_each_time():
    *going, first = daily.experts_game("gizmos", DAY, "casual")
    *_, second = daily.experts_game("gizmos", DAY, "casual")
    assert first.lead is not None
    assert (first, {each.lead for each in going}) == (second, {None})


@either_game
def test_solving_brings_harder_puzzles_and_failing_easier_ones(game):
    def ratings(progress, *, solved):
        for _ in range(3):
            practice.note_try(progress, game, puzzle := practice.next_puzzle(progress, game), solved=solved)
            yield puzzle.rating

    solver, failer = Progress("solver"), Progress("failer")
    assert [*ratings(solver, solved=True)][-1] > [*ratings(failer, solved=False)][-1]
    assert len(solver.file.puzzles) == len(failer.file.puzzles) == 3


def test_only_the_first_try_counts():
    progress, puzzle = Progress(), bank.shipped("gizmos")[0]
    practice.note_try(progress, "gizmos", puzzle, solved=False)
    before = practice.puzzle_skill(progress, "gizmos")
    practice.note_try(progress, "gizmos", puzzle, solved=True)
    assert practice.puzzle_skill(progress, "gizmos") == before < practice.BEGINNER


def test_with_none_left_a_failed_one_comes_again():
    progress, puzzles = Progress(), bank.shipped("gizmos")
    progress.set(
        puzzles={f"gizmos/{p.id}": practice.Try(rating=p.rating, solved=p != puzzles[1]) for p in puzzles}
    )
    assert practice.next_puzzle(progress, "gizmos") == puzzles[1]


def test_reviewed_mistakes_come_back_until_they_are_solved():
    match = with_two_slips("Ana", "Bia")
    *_, review = reviewing(match, 0)
    ana, errors = Profiles().add("Ana"), review.errors(0)

    def waiting():
        return sorted(each.at for each in practice.own_mistakes(Progress(ana.id), "gizmos"))

    practice.note_review(match, review)
    assert waiting() == [turn.at for turn in errors] and len(errors) == 2
    kind, _ = practice.costliest_kind(Progress(ana.id), "gizmos")
    assert kind == "gizmos.unused_gizmo"
    practice.note_solved(match, errors[0])
    practice.note_review(match, review)
    assert waiting() == [turn.at for turn in errors[1:]]
    assert not Progress().file.reviews
