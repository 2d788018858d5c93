"""What a deal came to, read from its events."""

from collections.abc import Iterable
from functools import lru_cache
from operator import add
from typing import NamedTuple

from ...engine import CHANCE, Deal, Event, Exchange, ExchangeRules, Kind
from ...engine.exchange import ExchangeTable, start_until_paid
from ...engine.exchange.losing import is_stake
from .worth import lone_fool

_PAYS, _GAINS, _OUT = Kind.PAYS, Kind.GAINS, Kind.OUT
_SIGNS = {_PAYS: 1, _GAINS: -1}
_IN_PLACE_OF_POWERS = (
    ExchangeRules.two_left,
    ExchangeRules.called_out_of_turn,
    ExchangeRules.before_shown,
)
"""A card may act under one of these rules instead of its own."""


class Outcome(NamedTuple):
    lost: tuple[int, ...]
    """Counters paid less counters won, by seat. To be put out of a pot costs its stake too."""
    paid: frozenset[int]
    fired: frozenset[str]
    """The cards whose powers acted."""


def start_first_deal(rules: ExchangeRules, players: int) -> Deal:
    """The first deal of a game, which stops when all is paid."""
    return start_until_paid(rules, ExchangeTable.first(rules, players))


def outcome(events: Iterable[Event], rules: ExchangeRules, seats: int) -> Outcome:
    lost, paid, acted = [0] * seats, set(), set()
    for event in events:
        kind, rule, seat, _, card, amount, _ = event
        acted.add(card if rule in _IN_PLACE_OF_POWERS else rule)
        if kind is _PAYS:
            lost[seat] += amount
            if not is_stake(event):
                paid.add(seat)
        elif kind is _GAINS:
            lost[seat] -= amount
        elif kind is _OUT and rules.has_pots:
            lost[seat] += 1
            paid.add(seat)
    fired = [card for card, power in rules.powers.items() if power.rule in acted or card in acted]
    called = rules.called_out_of_turn.intersection(acted)
    return Outcome(tuple(lost), frozenset(paid), called.union(fired))


def acting(rules: ExchangeRules) -> list[str]:
    """The cards that may fire, from high to low."""
    cards = rules.called_out_of_turn.union(rules.powers).intersection(rules.cards)
    return sorted(
        cards, key=lambda card: (card != lone_fool(rules), rules.rank[card]), reverse=True
    )


@lru_cache(maxsize=4096)
def combined(first: Outcome, then: Outcome) -> Outcome:
    lost = tuple(map(add, first.lost, then.lost))
    return Outcome(lost, first.paid | then.paid, first.fired | then.fired)


def lost_by(deal: Deal, seat: int) -> int:
    """As in an outcome."""
    assert isinstance(deal, Exchange)
    lost = [e.amount * _SIGNS.get(e.kind, 0) for e in deal.events if e.amount and e.seat == seat]
    return sum(lost) + (deal.rules.has_pots and seat in deal.out)


def is_dealt_again(deal: Deal) -> bool:
    return deal.events[-1].kind is Kind.NEW_DEAL


def is_cutting_for_pot(deal: Deal) -> bool:
    """Nothing is paid after this, and equal cuts could go on for ever."""
    return (
        deal.turn == CHANCE
        and bool(deal.events)
        and deal.events[-1][:2] == (Kind.RESHUFFLED, ExchangeRules.all_out)
    )
