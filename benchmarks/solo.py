"""Ratings, a player's page and the puzzles' proofs: python -m benchmarks.solo [ratings] [page] [proofs]"""

import os
import sys
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from unittest.mock import patch

from gallery.driver import Driver
from gallery.games import finished
from game.bots import OPPONENTS, USUAL_RIVAL
from game.bots.ratings import rating_of
from game.career import skill
from game.career.practice import MOST_REVIEWS
from game.catalog import GAMES
from game.play import records
from game.puzzles import bank
from game.settings import Settings
from game.storage.progress import Progress, Reviewed
from scenes.solo.player import PlayerScene
from sprites.render.baker import SpriteBaker, without_a_window
from sprites.render.cache import SpriteCache

GAMES_PLAYED, NEAR, PLAYERS = 20, 150, 500
OPENINGS = 9


def simulated(game: str, true_rating: float, chance: Random) -> skill.Skill:
    """A player who begins with the usual rival, and then takes the one that is offered."""
    found, rival, beaten = skill.NEWCOMER, USUAL_RIVAL, set[str]()
    for _ in range(GAMES_PLAYED):
        theirs = rating_of(game, rival)
        assert theirs
        has_won = chance.random() < 1 / (1 + 10 ** ((theirs.rating - true_rating) / 400))
        found = skill.after(found, int(not has_won), [(theirs.rating, int(has_won))])
        beaten |= {rival} if has_won else set()
        rival = skill.closest_rival(game, found, beaten) or rival
    return found


def shares_near(game: str, players: int) -> dict[str, float]:
    """By level: how many of the players who are as strong as it are rated near to it."""
    chance, shares = Random(1), {}
    for level in OPPONENTS:
        if true := rating_of(game, level):
            ratings = (simulated(game, true.rating, chance).rating for _ in range(players))
            shares[level] = sum(abs(each - true.rating) <= NEAR for each in ratings) / players
    return shares


def ratings() -> None:
    for game in GAMES:
        shares = ", ".join(f"{level} {share:.0%}" for level, share in shares_near(game, PLAYERS).items())
        print(
            f"{game}: within {NEAR} after {GAMES_PLAYED} games, of {PLAYERS} players at each level: {shares}"
        )


def _fill(home: Path, games: int) -> None:
    """Fills a home with rated games, of which half are reviewed."""
    (home / "games").mkdir(parents=True)
    kinds = [finished("gizmos", seed=seed).record() for seed in range(1, 9)]
    began = datetime(2027, 1, 1, tzinfo=UTC)
    for number in range(games):
        record = replace(kinds[number % len(kinds)], id=str(number), played=began + timedelta(hours=number))
        (home / "games" / f"{number}.json").write_text(records.to_json(record), "utf-8")
    reviewed = Reviewed(accuracy=80, losses={"gizmos.no_plan": 0.1, "gizmos.wrong_sphere": 0.06})
    Progress().set(reviews={f"gizmos/{number}": reviewed for number in range(min(games // 2, MOST_REVIEWS))})


def _opening(driver: Driver) -> float:
    began = process_time()
    driver.app.push(scene := PlayerScene(driver.app, "gizmos"))
    driver.look()
    seconds = process_time() - began
    assert scene.career.rated_games
    scene.leave()
    driver.look()
    return seconds


def page() -> None:
    without_a_window()
    with TemporaryDirectory() as folder:
        cache, drivers = SpriteCache(SpriteBaker(), synchronous=True), {}
        times: dict[int, list[float]] = {10: [], 1000: []}
        for _ in range(OPENINGS + 1):
            for games, seconds in times.items():
                with patch.dict(os.environ, MEGAWATT_HOME=str(Path(folder) / str(games))):
                    if games not in drivers:
                        _fill(Path(folder) / str(games), games)
                        drivers[games] = Driver(cache, (1920, 1080), Settings())
                        drivers[games].app.library.count()
                    seconds.append(_opening(drivers[games]))
    few, many = (median(seconds[1:]) for seconds in times.values())
    print(f"A player's page: {few * 1000:.0f} ms with 10 games, and {many / few:.2f} times that with 1,000")
    print(f"With 1,000 that are yet to be summed up, once: {times[1000][0] * 1000:.0f} ms")


def proofs() -> None:
    began = process_time()
    count = sum(len(bank.prove(path).puzzles) for path in sorted(bank.SHIPPED.glob("*/*.yaml")))
    print(f"{count} puzzles proved in {process_time() - began:.0f} s")


def main() -> None:
    ratings()


if __name__ == "__main__":
    for name in sys.argv[1:] or ("ratings", "page", "proofs"):
        {"ratings": ratings, "page": page, "proofs": proofs}[name]()
