"""The bots' win rates beside their targets, as a picture."""

from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from benchmarks.strength_report import NOT_PLAYED, Results, Share
from game.catalog import GAMES

MET, MISSED, UNFINISHED, TARGET = "#1b7f79", "#d1495b", "#777777", "#f3e3b0"


def draw(results: Results, path: Path) -> None:
    figure = Figure(figsize=(11, 5), dpi=120, layout="constrained")
    for axes, game in zip(figure.subplots(ncols=len(GAMES), sharey=True), GAMES, strict=True):
        axes.set_title(game.capitalize())
        _panel(axes, {row: games for row, games in results.items() if row.game == game})
    legend = "Win rate, with its 95% interval. The band is the target; a grey match is unfinished."
    figure.supxlabel(legend, fontsize="medium")
    figure.savefig(path)


def _panel(axes: Axes, results: Results) -> None:
    for line, (row, games) in enumerate(results.items()):
        axes.barh(line, row.target.most - row.target.least, 0.7, row.target.least, color=TARGET)
        if not games:
            axes.text(0.02, line, NOT_PLAYED, color=UNFINISHED, fontsize="small", va="center")
            continue
        share = Share.of(games)
        colour = UNFINISHED if len(games) < row.games else MET if share.meets(row.target) else MISSED
        axes.plot((share.low, share.high), (line, line), color=colour, linewidth=5, alpha=0.4)
        axes.plot(share.rate, line, "o", color=colour)
    axes.set_yticks(range(len(results)), [row.title for row in results])
    axes.set(xlim=(0, 1.03), ylim=(len(results) - 0.5, -0.5))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="x", alpha=0.3)
    axes.spines[["top", "right"]].set_visible(False)
