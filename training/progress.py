"""The log of a training run's duels with its reference, and the plot of it."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple


class Duel(NamedTuple):
    trained: int  # games of self-play so far
    games: int  # none in the first row, which is the reference itself
    won: float  # the share

    @property
    def margin(self) -> float:
        """Half of the 95% interval."""
        return 1.96 * (self.won * (1 - self.won) / self.games) ** 0.5 if self.games else 0


def read_duels(folder: Path) -> list[Duel]:
    log = folder / "duels.csv"
    rows = [line.split(",") for line in log.read_text(encoding="utf-8").split()[1:]] if log.exists() else []
    return [Duel(int(trained), int(games), float(won)) for trained, games, won in rows]


def append_duel(folder: Path, duel: Duel) -> None:
    rows = [f"{trained},{games},{won:.4f}" for trained, games, won in (*read_duels(folder), duel)]
    (folder / "duels.csv").write_text("\n".join([",".join(Duel._fields), *rows, ""]), encoding="utf-8")


def draw(game: str, duels: Sequence[Duel], path: Path) -> None:
    from matplotlib.figure import Figure  # late, so that the processes that play do without it

    figure = Figure(figsize=(6.4, 3.4), layout="constrained")
    axes = figure.subplots()
    shares, margins = [100 * duel.won for duel in duels], [100 * duel.margin for duel in duels]
    axes.errorbar([duel.trained for duel in duels], shares, margins, marker="o", markersize=4, capsize=2)
    name = game.capitalize().replace("-group", " in groups")
    axes.set(
        title=f"{name}: against itself after {duels[0].trained:,} games",
        xscale="log" if duels[-1].trained > 3 * duels[0].trained else "linear",
        xlabel="Games of self-play",
        ylabel="Games won (%), with 95% intervals",
    )
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.grid(alpha=0.3, which="both")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=110)
