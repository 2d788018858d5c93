"""Rules of a round game that contradict one another, or the size of the table."""

from collections.abc import Iterator

from ...engine import ExchangeRules, Rules
from ...engine.exchange.words import PaidTo, Stake
from ...language import Topic
from ..applying import features
from ..faults import Problem
from ..meetings import refused_pairs
from ..ranking import Values, copies
from ..read.schemas import POWER, TOP_CARD
from ..variant import Ruleset

_phrase = Topic("lint")

BY_TABLE = ExchangeRules.short_pack, ExchangeRules.second_pack, ExchangeRules.dealer_cards
"""The rules that change how many cards a table has, or needs."""
_OTHER_LOSSES = (
    ExchangeRules.always_pays,
    ExchangeRules.spoilt_by_swap,
    "loses-too",
    "penalty",
    "early-loss",
)


def exchange_problems(ruleset: Ruleset) -> Iterator[Problem]:
    yield from refused_pairs(has := features(ruleset.values, ruleset.pack))
    yield from _clashes(ruleset.values, has)
    yield from _cards(ruleset)
    yield from _windows(ruleset.values)
    if players := ruleset.values.get(Rules.players):
        yield from _out_of_reach(ruleset.values, players["from"], players["to"])
        yield from _short_pack(ruleset)


def _clashes(values: Values, has: set[str]) -> Iterator[Problem]:
    is_taken = values.get(ExchangeRules.paid_to) in (PaidTo.BEST_CARD, PaidTo.TOP_CARD)
    if values.get(ExchangeRules.stake) == Stake.COUNTER_EACH_DEAL and not is_taken:
        yield (ExchangeRules.stake, ExchangeRules.paid_to), _phrase("clash.deal-pots-unpaid")
    if values.get(ExchangeRules.lowest) == "only-listed-pay" and has.isdisjoint(_OTHER_LOSSES):
        yield (ExchangeRules.lowest, ExchangeRules.always_pays), _phrase("clash.none-listed")


def _cards(ruleset: Ruleset) -> Iterator[Problem]:
    values = ruleset.values
    for card, fate in (values.get(ExchangeRules.drawn_cards) or {}).items():
        is_top = ruleset.order[:1] == (card,) and values.get(POWER + TOP_CARD)
        if fate == "acts" and not (values.get(POWER + card) or is_top):
            yield (ExchangeRules.drawn_cards, POWER + card), _phrase("drawn-cards", card=card)
    for card in values.get(ExchangeRules.always_pays) or ():
        if card in (values.get(ExchangeRules.never_pays) or ()):
            yield (
                (ExchangeRules.always_pays, ExchangeRules.never_pays),
                _phrase("clash.always-never", card=card),
            )


def _windows(values: Values) -> Iterator[Problem]:
    windows, prices = (
        values.get(ExchangeRules.re_entry_windows),
        values.get(ExchangeRules.re_entry_price),
    )
    if windows and isinstance(prices, list) and len(prices) != len(windows):
        text = _phrase("window-prices", windows=len(windows), prices=len(prices))
        yield (ExchangeRules.re_entry_price, ExchangeRules.re_entry_windows), text


def _out_of_reach(values: Values, fewest: int, most: int) -> Iterator[Problem]:
    sizes = [
        (ExchangeRules.second_pack, values.get(ExchangeRules.second_pack) or 0),
        *(
            (ExchangeRules.re_entry_windows, size)
            for size in values.get(ExchangeRules.re_entry_windows) or ()
        ),
    ]
    for rule, size in sizes:
        if size > most:
            yield (rule, Rules.players), _phrase("table.above", rule=rule, size=size, most=most)
    if (short := values.get(ExchangeRules.short_pack)) and short["up-to"] < fewest:
        text = _phrase("table.below", size=short["up-to"], fewest=fewest)
        yield (ExchangeRules.short_pack, Rules.players), text


def _short_pack(ruleset: Ruleset) -> Iterator[Problem]:
    short = ruleset.values.get(ExchangeRules.short_pack)
    if short and len(set(ruleset.order) - set(short["without"])) < 2:
        yield (ExchangeRules.short_pack,), _phrase("table.short-pack")


def _pack_size(ruleset: Ruleset, players: int) -> int:
    values = ruleset.values
    short, second = values.get(ExchangeRules.short_pack), values.get(ExchangeRules.second_pack)
    left_out = short["without"] if short and players <= short["up-to"] else ()
    size = sum(n for card, n in copies(values, ruleset.pack).items() if card not in left_out)
    return 2 * size if second and players >= second else size


def too_few_cards(ruleset: Ruleset, sizes: range) -> Iterator[Problem]:
    """For the smallest table that is short of them, where more than its size decides."""
    spare = ruleset.values.get(ExchangeRules.dealer_cards) or 1
    for players in sizes:
        if (size := _pack_size(ruleset, players)) < players + spare:
            rules = tuple(filter(ruleset.has, BY_TABLE))
            details = {"players": players, "needed": players + spare, "size": size}
            named = ", ".join(f"'{rule}'" for rule in (*rules, Rules.players))
            yield (*rules, Rules.players), _phrase("table.cards", rules=named, **details)
            return
