"""Moments that random play seldom reaches, or that leave no event for the auditor."""

from dataclasses import replace
from random import Random

import pytest

from cucu_docs.checks.audit import audit
from cucu_docs.engine import IllegalMove, Kind, at_random, first_table, play_out, start_deal
from tests.engine.words import game_with, is_refused, released_game

YIELDS = [{"bargain": {"pays-for": "A"}}, "refuse"]


def played(changes, cards, moves, id="ranter-go-round"):
    """The first deal, as far as these moves and further cards go. A king refuses."""
    game = game_with(released_game(id), changes)
    assert not is_refused(game)
    deal = start_deal(game.engine, first_table(game.engine, len(cards.split())))
    for move in f"{cards} {moves}".split():
        deal.apply(move)
    return deal


def ended(*details):
    deal = played(*details)
    audit(deal.rules, deal.table, deal.events, deal.result)
    return deal.result


@pytest.mark.parametrize("passing", [0, 1, 2, 3])
def test_a_holder_who_yields_has_not_answered_but_those_who_passed_the_request_on_have(passing):
    changes = {"power-J": ["pass-on"], "power-Q": YIELDS, "after-answering": "has-turn"}
    deal = played(changes, f"2 {'J ' * passing} Q 9", "swap yield")
    assert deal.answered == tuple(range(1, passing + 1))


def test_a_holder_who_yields_to_a_request_from_behind_gets_no_second_turn():
    changes = {"power-Q": YIELDS, "dealer-swaps-with": "previous-player"}
    assert ended(changes, "5 Q 2", "keep keep swap yield").cards == ("5", "2", "Q")


def test_each_of_the_dealers_draws_may_be_repeated_as_often():
    changes = {"dealer-draws": 2, "drawn-cards": {"K": "draw-again"}, "redraw-limit": 1}
    assert ended(changes, "5 2", "keep swap K 3 swap K 9").cards == ("5", "9")
    assert ended(changes | {"past-limit": "taken"}, "5 2", "keep swap 3 swap K K").cards[1] == "K"


def test_a_swap_that_was_undone_is_not_undone_again():
    """A and B swap, and C's queen undoes it. Then D's queen finds nothing left to undo."""
    changes = {"power-Q": ["refuse", {"undo": "all-swaps"}], "after-answering": "has-turn"}
    assert ended(changes, "2 5 Q Q", "swap swap swap keep").cards == ("2", "5", "Q", "Q")


def test_one_card_that_is_shown_alone_is_no_show_of_equal_cards():
    """A pays a last counter for asking, and B must still show and pay."""
    changes = {"counters": 1, "knocked-out": "dead-card", "all-equal": "nobody-pays"}
    changes |= {"power-Q": ["refuse", {"asker-pays": 1}], "all-out": "share"}
    assert ended(changes, "2 Q", "swap").counters == (0, 0)


@pytest.mark.parametrize(("purchases", "may_buy"), [(1, True), (2, False), (3, False)])
def test_a_player_who_is_said_to_be_past_the_limit_cannot_buy_either(purchases, may_buy):
    rules = game_with(released_game("montorio-2010"), {"re-entry-limit": 2}).engine
    table = replace(first_table(rules, 3), counters=(1, 3, 3), purchases=(purchases, 0, 0))
    deal = start_deal(rules, replace(table, untouched=frozenset({1, 2})))
    for move in "2", "5", "9", "keep", "keep", "keep":
        deal.apply(move)
    assert ("buy" in deal.moves) is may_buy


@pytest.mark.parametrize("id", ["ranter-go-round", "coch"])
def test_nothing_can_be_played_once_a_deal_is_over(id):
    rules, rng = released_game(id).engine, Random(0)
    deal = start_deal(rules, first_table(rules, 4), hand_size=1)
    before = list(play_out(deal, rng, at_random(rng)).events)
    for move in deal.stock[0], "keep":
        with pytest.raises(IllegalMove, match="over"):
            deal.apply(move)
    assert deal.events == before


def test_a_card_that_the_stock_lacks_cannot_be_dealt():
    with pytest.raises(IllegalMove, match="no K left"):
        played({}, "K K K K K", "")


def test_the_first_who_knocked_leads_for_a_dealer_who_has_folded():
    changes = {"first-lead": "dealer", "more-cards": None}
    rules = game_with(released_game("femkortskille"), changes).engine
    deal = start_deal(rules, first_table(rules, 4))
    while not deal.moves:
        deal.apply(deal.stock[0])
    for move in "fold", "knock", "knock", "fold":
        deal.apply(move)
    assert (deal.events[-1].kind, deal.turn) == (Kind.FOLD, 1)
