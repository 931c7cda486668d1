"""A study's figures."""

import matplotlib.style
import pandas as pd
from matplotlib.figure import Figure

from disf.report.figures import BLUE, GREY, GUIDE, ORANGE, STYLE, svg

# A plug-in's name is text, even with dollar signs.
_PLAIN = [*STYLE, {"text.parse_math": False}]


def of_run(rows: pd.DataFrame) -> dict[str, str]:
    """By title. Each part's figure also has the first row and the controls."""
    rows = rows.dropna(subset="auroc").reset_index(drop=True)
    always = (rows["part"] == "controls") | (rows.index == 0)
    parts = [part for part in rows["part"].unique() if part != "controls"]
    found = {f"AUROC: {part}": _dots(rows[always | (rows["part"] == part)]) for part in parts}
    if "seconds" in rows and len(timed := rows[rows["part"] == "methods"].dropna(subset="seconds")):
        found["Seconds an answer, run alone"] = _costs(timed)
    return found


def _figure(rows: pd.DataFrame) -> Figure:
    figure = Figure(figsize=(5.4, 0.7 + 0.24 * len(rows)), layout="constrained")
    axes = figure.subplots()
    axes.set_yticks(range(len(rows)), rows["name"].tolist(), fontsize=9)
    axes.set_ylim(len(rows) - 0.5, -0.5)
    axes.spines[["top", "right"]].set_visible(False)
    return figure


def _colours(rows: pd.DataFrame) -> list[str]:
    return [ORANGE, *(GREY if part == "controls" else BLUE for part in rows["part"].iloc[1:])]


@matplotlib.style.context(_PLAIN)
def _dots(rows: pd.DataFrame) -> str:
    figure, places = _figure(rows), range(len(rows))
    (axes,) = figure.axes
    axes.axvline(rows["auroc"].iloc[0], **GUIDE)
    low, high = (rows[end].astype(float) for end in ("auroc_low", "auroc_high"))
    axes.hlines(places, low, high, _colours(rows))
    axes.scatter(rows["auroc"], places, c=_colours(rows), zorder=2)
    return svg(figure)


@matplotlib.style.context(_PLAIN)
def _costs(rows: pd.DataFrame) -> str:
    figure = _figure(rows)
    (axes,) = figure.axes
    bars = axes.barh(range(len(rows)), rows["seconds"], color=_colours(rows))
    axes.bar_label(bars, fmt="{:.3g}", padding=3, fontsize=9)
    axes.margins(x=0.12)
    return svg(figure)
