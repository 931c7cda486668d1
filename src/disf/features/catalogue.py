"""The feature modules, and the names by which their columns are chosen."""

from collections.abc import Sequence

from disf.errors import DisfError, suggestion
from disf.features.baseline import Baseline
from disf.features.confidence import Confidence
from disf.features.gaps import Gaps
from disf.features.harp import HARP
from disf.features.heads import Heads
from disf.features.icr import ICR
from disf.features.lexical import Lexical
from disf.features.logit_lens import LogitLens
from disf.features.lsd import LSD
from disf.features.module import FeatureModule
from disf.features.nearest import Nearest
from disf.features.residual import Residual
from disf.features.states import States

# Saved detectors depend on this set: a new module goes into MODULES, and into another set.
PAPER: tuple[type[FeatureModule], ...] = (Baseline, LSD, HARP, ICR, LogitLens)
BEYOND: tuple[type[FeatureModule], ...] = (
    Residual,
    Heads,
    States,
    Nearest,
    Gaps,
    Lexical,
    Confidence,
)
MODULES = PAPER + BEYOND
SETS = {"paper": PAPER, "extended": MODULES}

MODULE_OF = {column: module for module in MODULES for column in module.columns}


def resolve_features(names: str | Sequence[str]) -> list[str]:
    """The columns that sets, families, modules or columns name, in the catalogue's order."""
    choices = {
        name: [column for module in modules for column in module.columns]
        for name, modules in SETS.items()
    }
    for module in MODULES:
        choices.setdefault(module.family, []).extend(module.columns)
        choices[module.name] = list(module.columns)
    choices |= {column: [column] for column in MODULE_OF}
    by_spelling = {_spelling(name): columns for name, columns in choices.items()}
    chosen: set[str] = set()
    for name in [names] if isinstance(names, str) else names:
        if _spelling(name) not in by_spelling:
            raise DisfError(f"features: unknown name '{name}' ({suggestion(name, choices)})")
        chosen.update(by_spelling[_spelling(name)])
    if not chosen:
        raise DisfError("features: name at least one set, family, module or column")
    return [column for column in MODULE_OF if column in chosen]


def cheap_features(features: Sequence[str]) -> list[str]:
    """Those that a cascade's first stage has."""
    return [
        name
        for name in features
        if name not in MODULE_OF[name].noctx_columns + MODULE_OF[name].dear_columns
    ]


def _spelling(name: str) -> str:
    """The paper's `LogitLens` is `logit_lens`."""
    return name.lower().replace("_", "")
