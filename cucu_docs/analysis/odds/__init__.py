"""When to swap and how each seat fares, computed through the engine.

`odds_for(variants, progress)` computes and caches; `recalled_odds(variant)` only reads the cache.
Each `Odds` has a line of `advice`, and `art.charts` draws the rest. The method is in the manual.
"""

from typing import TYPE_CHECKING, Any

from .advice import limit_in_words, seat_name
from .policy import Policy
from .results import Duel, Estimate, Limit, Odds, Seat
from .worth import ladder

if TYPE_CHECKING:
    from .store import TABLE_SIZES, NoOdds, has_odds, odds_at, odds_for, recalled_odds

__all__ = [
    "TABLE_SIZES",
    "Duel",
    "Estimate",
    "Limit",
    "NoOdds",
    "Odds",
    "Policy",
    "Seat",
    "has_odds",
    "ladder",
    "limit_in_words",
    "odds_at",
    "odds_for",
    "recalled_odds",
    "seat_name",
]


def __getattr__(name: str) -> Any:
    # On demand, since a browser plays by the odds but has no cache or processes to compute them.
    if name in __all__:
        from . import store

        return getattr(store, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
