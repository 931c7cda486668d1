"""What all figures share. They become SVG."""

import io
from collections.abc import Callable
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

# Okabe and Ito's colours, which colour-blind readers can tell apart.
BLUE, ORANGE, GREEN, GREY = "#0072b2", "#e69f00", "#009e73", "#999999"
GUIDE: dict[str, Any] = {"color": "#444444", "linestyle": ":", "linewidth": 1}
# The user's matplotlibrc (a dark style, LaTeX) stays out. With a fixed salt and no date, the same
# results give the same page.
STYLE: list[Any] = ["default", {"svg.fonttype": "none", "svg.hashsalt": "disf"}]
_SVG_METADATA = ("Creator", "Date", "Format", "Type")


def square(draw: Callable[[Axes], None], x_label: str, y_label: str) -> str:
    """The axes run from 0 to 1 unless `draw` changes them."""
    figure = Figure(figsize=(4.8, 4), layout="constrained")
    axes = figure.subplots()
    axes.set(xlabel=x_label, ylabel=y_label, xlim=(-0.02, 1.02), ylim=(-0.02, 1.02))
    axes.spines[["top", "right"]].set_visible(False)
    draw(axes)
    figure.legend(loc="outside lower center", ncols=3, frameon=False, fontsize=9)
    return svg(figure)


def svg(figure: Figure) -> str:
    content = io.StringIO()
    figure.savefig(content, format="svg", metadata=dict.fromkeys(_SVG_METADATA))
    return "<svg" + content.getvalue().partition("<svg")[2]
