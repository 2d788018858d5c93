"""Tables as a game begins and as a record has them, and the facts that they go by.

The auditor takes a deal's table as it is given, so it cannot notice a fault here."""

from dataclasses import replace

import pytest

from cucu_docs.engine import (
    OVER,
    Event,
    ExchangeTable,
    Kind,
    TrickTable,
    first_table,
    start_deal,
)
from cucu_docs.engine.exchange import start_until_paid
from cucu_docs.engine.exchange.losing import is_stake
from cucu_docs.engine.exchange.rules import Deals, ShortPack
from cucu_docs.engine.exchange.words import Stake
from cucu_docs.engine.tricks.rules import AtMost, Payments, Reach
from cucu_docs.engine.tricks.words import Ante, Discarding, LosersPay, Sides
from tests.engine.words import released_game

NOBODY = frozenset()


def round_game(**changes):
    """By default it has 52 cards and three counters each, and a king refuses."""
    return replace(released_game("ranter-go-round").engine, **changes)


def trick_game(**changes):
    """By default four play in pairs."""
    return replace(released_game("coch").engine, **changes)


@pytest.mark.parametrize("players", [2, 3, 5, 6])
@pytest.mark.parametrize(
    ("stake", "counters", "staked"),
    [
        (Stake.EACH_GAME, 3, 1),
        (Stake.EACH_DEAL, 3, 1),
        (Stake.LOST_COUNTERS, 3, 0),
        (Stake.COUNTER_EACH_POT, 2, 1),
        (Stake.COUNTER_EACH_DEAL, 3, 0),
    ],
)
def test_the_first_table_of_a_round_game(players, stake, counters, staked):
    assert vars(first_table(round_game(stake=stake), players)) == {
        "seats": players, "dealer": players - 1, "counters": (counters,) * players,
        "out": NOBODY, "untouched": set(range(players)), "price": 1, "pot": staked * players,
        "purchases": (0,) * players, "may_sit": NOBODY, "began_with": 0, "deal_number": 1,
        "used": (), "re_entries": 0, "windows_used": NOBODY, "may_buy": NOBODY,
    }  # fmt: skip


@pytest.mark.parametrize(
    ("changes", "players", "seats", "scores", "absent"),
    [
        ({}, 4, 4, 2, []),
        ({}, 2, 4, 2, [2, 3]),
        ({"sides": Sides.EACH_ALONE}, 3, 3, 2, []),
        ({"sides": Sides.EACH_ALONE, "winning": Reach(50)}, 3, 3, 3, []),
        ({"sides": Sides.PARTNERS_IF_FOUR, "winning": Reach(50)}, 4, 4, 2, []),
        ({"sides": Sides.EACH_ALONE, "players": range(2, 7), "out_at": 9}, 6, 6, 6, []),
    ],
)
def test_the_first_table_of_a_trick_game(changes, players, seats, scores, absent):
    wanted = TrickTable(seats, seats - 1, (0,) * scores, frozenset(absent), 0, NOBODY)
    assert first_table(trick_game(**changes), players) == wanted


def test_a_trick_table_begins_with_nothing():
    assert TrickTable(4, 3) == TrickTable(4, 3, (0, 0), NOBODY, 0, NOBODY)


@pytest.mark.parametrize("kept", [[3, 4, 0], [3, 4, 0, 1], [3, 4, 0, 1, 2]])
def test_a_round_table_is_reseated_with_all_that_each_player_has(kept):
    seats = len(kept)
    table = ExchangeTable(
        5, 2, (1, 2, 3, 4, 0), frozenset({4}), frozenset({3}), 2, 9, (5, 6, 7, 8, 9),
        may_sit=frozenset({0}), may_buy=frozenset({4}),
    )  # fmt: skip
    assert table.reseated(kept) == ExchangeTable(
        seats, seats - 1, (4, 0, 1, 2, 3)[:seats], frozenset({1}), frozenset({0}), 2, 9,
        (8, 9, 5, 6, 7)[:seats], may_sit=frozenset({2}), may_buy=frozenset({1}),
    )  # fmt: skip


def test_a_trick_table_is_reseated_with_each_sides_score():
    pairs = TrickTable(4, 2, (10, 20), frozenset({2}), 7)
    assert pairs.reseated([3, 0, 1, 2]) == TrickTable(4, 3, (20, 10), frozenset({3}), 7)
    alone = TrickTable(5, 1, (1, 2, 3, 4, 5), out=frozenset({3}))
    assert alone.reseated([2, 3, 4, 0, 1]) == TrickTable(5, 4, (3, 4, 5, 1, 2), out=frozenset({1}))


def test_an_absent_players_hand_is_played_from_the_seat_opposite():
    for absent, player in enumerate([2, 3, 0, 1]):
        table = TrickTable(4, 3, open_hands=frozenset({absent}))
        assert (table.player_of(absent), table.player_of(player)) == (player, player)


@pytest.mark.parametrize(
    ("sides", "most", "tables", "with_partners"),
    [
        (Sides.FACING_PARTNERS, 4, [4], [4]),
        (Sides.AUCTION, 5, [5], []),
        (Sides.EACH_ALONE, 5, [2, 3, 4, 5], []),
        (Sides.PARTNERS_IF_FOUR, 4, [2, 3, 4], [4]),
        (Sides.PARTNERS_IF_FOUR, 5, [2, 3, 4, 5], [4]),
    ],
)
def test_the_tables_of_a_trick_game(sides, most, tables, with_partners):
    rules = trick_game(sides=sides, players=range(3, most + 1))
    assert list(rules.tables) == tables
    assert [seats for seats in tables if rules.has_partners(seats)] == with_partners


@pytest.mark.parametrize(("players", "cards"), [(2, 48), (3, 48), (4, 52), (6, 104), (7, 104)])
def test_the_pack_goes_by_the_number_who_begin(players, cards):
    rules = round_game(short_pack=ShortPack(3, frozenset("2")), second_pack=6)
    assert len(rules.pack_for(players)) == len(first_table(rules, players).pack(rules)) == cards


@pytest.mark.parametrize(
    ("changes", "counts", "last"),
    [
        ({}, False, 0),
        ({"loss_by_deal": (2,)}, False, 0),
        ({"loss_by_deal": (1, 2)}, True, 0),
        ({"sudden_death": 1}, False, 0),
        ({"sudden_death": 2}, True, 0),
        ({"game_ends": Deals(7)}, True, 7),
        ({"circuits": 3}, True, 15),
    ],
)
def test_deals_are_counted_only_if_a_rule_goes_by_their_number(changes, counts, last):
    rules = round_game(**changes)
    assert (rules.counts_deals, first_table(rules, 5).last_deal(rules)) == (counts, last)


def test_what_a_trick_game_without_stakes_or_discards_comes_to():
    rules = trick_game()
    assert (rules.antes(3, 1), rules.losers_due(7), rules.most_discards) == ([0, 0, 0], 0, 0)


def test_antes_and_what_the_losers_owe():
    assert [trick_game(ante=ante).antes(3, 1) for ante in Ante] == [[1, 1, 1], [0, 1, 0]]
    assert [trick_game(losers_pay=word).losers_due(7) for word in LosersPay] == [7, 1]


@pytest.mark.parametrize(
    ("discarding", "most"), [(Discarding.ANY_NUMBER, 5), (AtMost(4), 4), (AtMost(9), 5)]
)
def test_nobody_discards_more_than_they_hold(discarding, most):
    assert trick_game(hand_size=2, more_cards=3, discarding=discarding).most_discards == most


@pytest.mark.parametrize(("seats", "paired", "alone"), [(4, 4, 15), (5, 7, 20), (6, 10, 25)])
def test_the_bidder_takes_what_the_opponents_pay_less_the_partners_share(seats, paired, alone):
    payments = Payments(opponent_pays=3, partner_wins=2, opponent_pays_lone_bidder=5)
    assert payments.settlement(seats, alone=False) == (3, 2, paired)
    assert payments.settlement(seats, alone=True) == (5, 0, alone)


def test_only_a_payment_by_the_rule_of_the_stake_is_one():
    kinds, rules = (Kind.PAYS, Kind.OUT, Kind.WINS), ("stake", "lowest", "ties")
    events = [Event(kind, rule, 1, amount=1) for kind in kinds for rule in rules]
    assert list(filter(is_stake, events)) == [Event(Kind.PAYS, "stake", 1, amount=1)]


def test_a_deal_that_stops_when_all_is_paid_lacks_only_its_ending():
    rules = round_game(counters=1)
    whole, short = (start(rules, first_table(rules, 2)) for start in (start_deal, start_until_paid))
    for move in "5", "9", "keep", "keep":
        whole.apply(move)
        short.apply(move)
    assert [event.kind for event in whole.events[-3:]] == [Kind.PAYS, Kind.OUT, Kind.WINS]
    assert (short.turn, short.events) == (OVER, whole.events[:-1])


def test_a_round_table_that_no_rule_adds_to_is_a_first_deal():
    table = ExchangeTable(2, 1, (3, 3), NOBODY, frozenset({0, 1}), 1, 2, (0, 0))
    assert table == first_table(round_game(stake=Stake.EACH_GAME), 2)
