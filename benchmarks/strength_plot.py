"""The bots' win rates beside their targets, as a picture."""

from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from benchmarks.strength_report import Results
from game.arena.estimates import wilson_interval
from game.catalog import GAMES

MET, MISSED, TARGET = "#1b7f79", "#d1495b", "#222222"


def draw(results: Results, path: Path) -> None:
    figure = Figure(figsize=(10, 3.6), dpi=120, layout="constrained")
    for axes, game in zip(figure.subplots(ncols=len(GAMES), sharey=True), GAMES, strict=True):
        axes.set_title(game.capitalize())
        _panel(axes, {row: games for row, games in results.items() if row.game == game})
    figure.supxlabel("Win rate, with its 95% interval. The black stroke is the target.", fontsize="medium")
    figure.savefig(path)


def _panel(axes: Axes, results: Results) -> None:
    matches = [(row, row.target) for row in results if row.target]
    for line, (row, target) in enumerate(matches):
        axes.plot(target, line, "|", color=TARGET, markersize=16, markeredgewidth=2)
        if games := results[row]:
            wins = sum(played.win for played in games)
            rate = wins / len(games)
            colour = MET if rate >= target else MISSED
            axes.plot(wilson_interval(wins, len(games)), (line, line), color=colour, linewidth=5, alpha=0.4)
            axes.plot(rate, line, "o", color=colour)
    axes.set_yticks(range(len(matches)), [row.title for row, _ in matches])
    axes.set(xlim=(0, 1.03), ylim=(len(matches) - 0.5, -0.5))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="x", alpha=0.3)
    axes.spines[["top", "right"]].set_visible(False)
