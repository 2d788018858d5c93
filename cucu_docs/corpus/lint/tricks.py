"""Rules that do not make a trick game together."""

from collections import Counter
from collections.abc import Iterator
from typing import assert_never

from ...engine import Rules, TrickRules
from ...engine.tricks.words import (
    RobsAgain,
    Sides,
    TrumpCard,
    Trumps,
    Undealt,
    Winning,
)
from ...language import Topic
from ..applying import features
from ..faults import Problem, sentences
from ..meetings import refused_pairs
from ..ranking import SUITS, points_in
from ..variant import Ruleset

_phrase = Topic("lint")
_ROBBING = TrickRules.cutter_robs, TrickRules.dealer_robs


def trick_problems(ruleset: Ruleset) -> Iterator[Problem]:
    suits = (TrickRules.own_suits,) if ruleset.has(TrickRules.own_suits) else SUITS
    if not all(
        map(
            ruleset.has,
            (Rules.players, TrickRules.sides, TrickRules.hand_size, TrickRules.winning, *suits),
        )
    ):
        return
    values, pack = ruleset.values, ruleset.pack
    listed = Counter(ruleset.order)
    wrong = [card for card in {**pack.cards, **listed} if listed[card] != (card in pack.cards)]
    if wrong:
        yield suits, _phrase("suits", cards=", ".join(wrong))
    for rule in TrickRules.card_points, TrickRules.recount:
        if points := values.get(rule):
            total = points_in(pack, points["cards"])
            if total != points["total"] or not total:
                yield (rule,), _phrase("points", sum=f"{total:g}", total=str(points["total"]))
    seats = values[Rules.players]["to"]
    yield from _stock(ruleset, seats)
    yield from _sides(ruleset, seats)
    yield from _stakes(ruleset)
    yield from _winning_hand(ruleset)
    yield from _penalties(ruleset)
    yield from refused_pairs(features(values, pack))


def _copies(ruleset: Ruleset, cards: set[str]) -> int:
    return sum(member.copies for card, member in ruleset.pack.cards.items() if card in cards)


def _stock(ruleset: Ruleset, seats: int) -> Iterator[Problem]:
    values, size = ruleset.values, ruleset.pack.size
    hand, spare = (
        values[TrickRules.hand_size] + (values.get(TrickRules.more_cards) or 0),
        _cards_seen(ruleset),
    )
    has_stock = spare or ruleset.has(TrickRules.folding) or _table_varies(ruleset)
    if seats * hand > size or (seats * hand < size and not ruleset.has(TrickRules.undealt)):
        text = _phrase("hands", seats=seats, hand=hand, dealt=seats * hand, size=size)
        more = (
            _phrase("hands.more", n=values[TrickRules.more_cards])
            if ruleset.has(TrickRules.more_cards)
            else None
        )
        yield (TrickRules.hand_size, Rules.players, TrickRules.more_cards), sentences(text, more)
    elif seats * hand + spare > size:
        text = _phrase("stock.short", left=size - seats * hand, needed=spare)
        yield (*_ROBBING, TrickRules.trumps, TrickRules.hand_size, Rules.players), text
    elif has_stock and not ruleset.has(TrickRules.undealt):
        yield (TrickRules.folding, TrickRules.sides, Rules.players), _phrase("stock.unsaid")
    if values.get(TrickRules.undealt) == Undealt.DRAWN and any(map(ruleset.has, _ROBBING)):
        yield (TrickRules.undealt, *_ROBBING), _phrase("stock.drawn")
    if ruleset.has(TrickRules.discarding) and any(map(ruleset.has, _ROBBING)):
        yield (TrickRules.discarding, *_ROBBING), _phrase("stock.exchanged")
    if (
        values.get(TrickRules.trumps) == Trumps.TURNED_SUIT
        and len(values.get(TrickRules.own_suits) or SUITS) == 1
    ):
        yield (TrickRules.trumps, TrickRules.own_suits), _phrase("stock.one-suit")
    has_singles = any(member.copies < 2 for member in ruleset.pack.cards.values())
    if values.get(TrickRules.trump_card) == TrumpCard.TWIN and has_singles:
        yield (TrickRules.trump_card,), _phrase("stock.twin")


def _table_varies(ruleset: Ruleset) -> bool:
    players, sides = ruleset.values[Rules.players], ruleset.values[TrickRules.sides]
    return players["from"] < players["to"] and sides in (Sides.EACH_ALONE, Sides.PARTNERS_IF_FOUR)


def _cards_seen(ruleset: Ruleset) -> int:
    """The most that robbing and the turning of a trump can take from the stock."""
    values = ruleset.values
    rights = [cards for rule in _ROBBING if (cards := values.get(rule))]
    turns_trump = values.get(TrickRules.trumps) not in (None, Trumps.NO_TRUMPS)
    if values.get(TrickRules.robs_again) != RobsAgain.WHILE_THEY_COME:
        return len(rights) + turns_trump
    looks = ruleset.has(TrickRules.cutter_robs) + (
        turns_trump or ruleset.has(TrickRules.dealer_robs)
    )
    return _copies(ruleset, {card for cards in rights for card in cards}) + looks


def _sides(ruleset: Ruleset, seats: int) -> Iterator[Problem]:
    values, has_open_hands = ruleset.values, ruleset.has(TrickRules.open_hands)
    match sides := Sides(values[TrickRules.sides]):
        case Sides.FACING_PARTNERS:
            if seats != 4:
                yield (Rules.players, TrickRules.sides), _phrase("sides.four", seats=seats)
            if has_open_hands and any(map(ruleset.has, _ROBBING)):
                yield (TrickRules.open_hands, *_ROBBING), _phrase("company.absent-robber")
        case Sides.AUCTION:
            if seats < 3 or any(member.copies != 2 for member in ruleset.pack.cards.values()):
                yield (TrickRules.sides, Rules.players), _phrase("sides.auction")
            if ruleset.has(TrickRules.undealt) or ruleset.has(TrickRules.winning_hand):
                yield (
                    (TrickRules.sides, TrickRules.undealt, TrickRules.winning_hand),
                    _phrase("company.auction"),
                )
            if values[TrickRules.winning] != Winning.ONE_HAND or has_open_hands:
                yield (
                    (TrickRules.sides, TrickRules.winning, TrickRules.open_hands),
                    _phrase("sides.change"),
                )
                return
        case Sides.EACH_ALONE | Sides.PARTNERS_IF_FOUR:
            if has_open_hands:
                yield (TrickRules.open_hands, TrickRules.sides), _phrase("company.nobody-absent")
            if sides is Sides.PARTNERS_IF_FOUR and not values[Rules.players]["from"] <= 4 <= seats:
                yield (Rules.players, TrickRules.sides), _phrase("company.never-four")
            return
        case _:
            assert_never(sides)
    if (values[Rules.players]["from"] < seats) != has_open_hands:
        yield (Rules.players, TrickRules.open_hands), _phrase("sides.absent")


def _stakes(ruleset: Ruleset) -> Iterator[Problem]:
    values, is_race = ruleset.values, not isinstance(ruleset.values[TrickRules.winning], str)
    if ruleset.has(TrickRules.ante) and (values[TrickRules.sides] != Sides.EACH_ALONE or is_race):
        yield (TrickRules.ante, TrickRules.sides, TrickRules.winning), _phrase("pot.one-winner")
    if ruleset.has(TrickRules.folding) and not ruleset.has(TrickRules.ante):
        yield (TrickRules.folding, TrickRules.ante), _phrase("pot.folding")
    if ruleset.has(TrickRules.winning_hand) and is_race:
        yield (TrickRules.winning_hand, TrickRules.winning), _phrase("at-once.race")


def _winning_hand(ruleset: Ruleset) -> Iterator[Problem]:
    if wanted := ruleset.values.get(TrickRules.winning_hand):
        hand = ruleset.values[TrickRules.hand_size] + (
            ruleset.values.get(TrickRules.more_cards) or 0
        )
        if wanted["at-least"] > (most := min(hand, _copies(ruleset, set(wanted["cards"])))):
            yield (TrickRules.winning_hand,), _phrase("at-once.never", most=most)


def _penalties(ruleset: Ruleset) -> Iterator[Problem]:
    if ruleset.values[TrickRules.winning] != Winning.LAST_LEFT:
        return
    if ruleset.values[TrickRules.sides] != Sides.EACH_ALONE:
        yield (TrickRules.winning, TrickRules.sides), _phrase("penalties.alone")
    for rule in filter(ruleset.has, (TrickRules.ante, TrickRules.winning_hand)):
        yield (TrickRules.winning, rule), _phrase("penalties.only", rule=rule)
