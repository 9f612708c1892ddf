"""A player's puzzles: their rating, the next one to suit it, and their own mistakes come back."""

from typing import Any, NamedTuple

from game.career import skill
from game.career.profiles import Profiles
from game.career.skill import Skill
from game.coach.reviews import Review, Turn
from game.core.chance import Chance, stream
from game.play.match import Match
from game.puzzles import bank
from game.puzzles.bank import RatedPuzzle
from game.storage.progress import Mistake, Progress, ProgressFile, Reviewed, Try

BEGINNER = Skill(900, 300)
EASIER_BY = 70  # than the player's rating, so that about three in five are solved
NEAREST = 8  # puzzles, among which the next is drawn
MOST_REVIEWS, MOST_MISTAKES = 200, 200  # that are remembered


class OwnMistake(NamedTuple):
    key: str
    record_id: str
    at: int  # how many actions came before it
    kind: str | None


def puzzle_skill(progress: Progress, game: str) -> Skill:
    """Each first try is a game between the player and the puzzle."""
    found = BEGINNER
    for tried in progress.of_game("puzzles", game).values():
        found = skill.after(found, int(not tried.solved), [(tried.rating, int(tried.solved))])
    return found


def note_try(progress: Progress, game: str, puzzle: RatedPuzzle, *, solved: bool) -> None:
    key, tried = f"{game}/{puzzle.id}", Try(rating=puzzle.rating, solved=solved)
    progress.change(lambda file: {"puzzles": file.puzzles | {key: file.puzzles.get(key, tried)}})


def next_puzzle(progress: Progress, game: str, other_than: RatedPuzzle | None = None) -> RatedPuzzle:
    """A new puzzle while there are any, then one that was failed, and then any."""
    tries, aim = progress.of_game("puzzles", game), puzzle_skill(progress, game).rating - EASIER_BY
    puzzles = [each for each in bank.shipped(game) if each != other_than]
    fresh = [each for each in puzzles if str(each.id) not in tries]
    if not fresh:
        failed = [each for each in puzzles if not tries[str(each.id)].solved]
        return Chance(stream(other_than.id if other_than else 0, "old puzzle")).choice(failed or puzzles)
    nearest = sorted(fresh, key=lambda each: abs(each.rating - aim))[:NEAREST]
    return Chance(stream(len(tries), "next puzzle")).choice(nearest)


def note_review(match: Match, review: Review) -> None:
    """Notes a finished game's review in the profile of each person who played it throughout."""
    profiles = Profiles()
    changed = {each.seat for each in match.journal if each.was and each.alters_the_contest}
    for seat in set(match.people) - changed if match.is_over else ():
        if progress := profiles.owner(match.seats, seat):
            _note_own_part(progress, f"{match.setup.game}/{match.id}", review, seat)


def note_solved(match: Match, turn: Turn) -> None:
    key = f"{match.setup.game}/{match.id}/{turn.at}"
    if (progress := Profiles().owner(match.seats, turn.seat)) and key in progress.file.mistakes:
        progress.drop("mistakes", key)


def _note_own_part(progress: Progress, key: str, review: Review, seat: int) -> None:
    """Only the first review of a game counts, so that a solved mistake never comes back."""
    accuracy = review.seats[seat].accuracy
    if accuracy is None or key in progress.file.reviews:
        return
    errors = {
        turn.at: (turn.verdict.kind, round(turn.loss, 3)) for turn in review.errors(seat) if turn.verdict
    }
    kinds = dict.fromkeys(kind for kind, _ in errors.values() if kind)
    losses = {kind: round(sum(loss for each, loss in errors.values() if each == kind), 3) for kind in kinds}
    reviewed = Reviewed(accuracy=round(accuracy, 1), losses=losses)
    mistakes = {f"{key}/{at}": Mistake(kind=kind, loss=loss) for at, (kind, loss) in errors.items()}

    def noted(file: ProgressFile) -> dict[str, Any]:
        return {
            "reviews": dict([*(file.reviews | {key: reviewed}).items()][-MOST_REVIEWS:]),
            "mistakes": dict([*(file.mistakes | mistakes).items()][-MOST_MISTAKES:]),
        }

    progress.change(noted)


def own_mistakes(progress: Progress, game: str, kind: str | None = None) -> list[OwnMistake]:
    """The mistakes yet to be solved, of one kind or of any, the costliest first."""
    found = sorted(progress.of_game("mistakes", game).items(), key=lambda each: -each[1].loss)
    parts = ((key, *key.rpartition("/")[::2], mistake.kind) for key, mistake in found)
    return [
        OwnMistake(f"{game}/{key}", record_id, int(at), its_kind)
        for key, record_id, at, its_kind in parts
        if at.isascii() and at.isdecimal() and kind in (None, its_kind)
    ]


def costliest_kind(progress: Progress, game: str) -> tuple[str, float] | None:
    """The kind of mistake that has lost most, with the chance of winning that it loses a game."""
    reviews, totals = progress.of_game("reviews", game).values(), dict[str, float]()
    for kind, loss in (each for review in reviews for each in review.losses.items()):
        totals[kind] = totals.get(kind, 0) + loss / len(reviews)
    return max(totals.items(), key=lambda each: each[1], default=None)
