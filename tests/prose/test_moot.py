"""Which rules can never come into play, on either side of each limit."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from cucu_docs.corpus import Corpus
from cucu_docs.engine.exchange import effects, words
from cucu_docs.engine.exchange.rules import ShortPack
from cucu_docs.prose.moot import moot_rules
from tests.engine.words import powers
from tests.support import ROOT


def king(*steps):
    return powers(K=steps)


def up_to(players):
    return {"players": range(3, players + 1)}


NO_DRAW = {"dealer_draws": 0}
PAST_TO_STOCK = {"past_dealer": words.PastDealer.STOCK}
ANSWERS_AND_PLAYS = {"after_answering": words.AfterAnswering.HAS_TURN}
DEALER_MAY_DRAW = {"after_answering": words.AfterAnswering.DEALER_MAY_DRAW}
NO_TWINS = {"cards": ("K", "Q", "J", "10", "9", "8")}
FINE = effects.AskerPays(1)
PAID_OUT = {
    "paid_to": words.PaidTo.EACH_PLAYER,
    "game_ends": words.GameEnds.ONE_DEAL,
    **up_to(4),
    "counters": 4,
}


@pytest.fixture(scope="module")
def is_moot():
    """In a game with 52 cards and three counters, in which a king refuses and the dealer may draw
    once, but for these changes."""
    plain = Corpus(ROOT / "tests/format_1/second/rules").variant("ranter-go-round").choose().engine

    def find(rule, changes):
        return rule in moot_rules(SimpleNamespace(unplayed=(), engine=replace(plain, **changes)))

    return find


@pytest.mark.parametrize(
    ("changes", "most"),
    [
        ({}, 51),
        ({"dealer_draws": 2}, 50),
        ({"dealer_cards": 3}, 49),
        # Everybody may have to cut, which takes two cards each.
        ({"ties": words.Ties.DRAW_AGAIN}, 25),
        ({"ties": words.Ties.DRAW_AGAIN, "dealer_draws": 2}, 25),
        # Four kings may be passed over before the card that is taken.
        ({"drawn_cards": {"K": words.Drawn.DRAW_AGAIN}}, 47),
        (PAST_TO_STOCK, 50),
        (PAST_TO_STOCK | {"dealer_swaps_with": words.DealerSwapsWith.FIRST_PLAYER}, 51),
        (PAST_TO_STOCK | king(effects.PassOn()), 50),
        (PAST_TO_STOCK | ANSWERS_AND_PLAYS, 50),
        (PAST_TO_STOCK | king(effects.PassOn()) | DEALER_MAY_DRAW, 50),
        ({"past_dealer": words.PastDealer.NO_SWAP}, 51),
        ({"past_dealer": words.PastDealer.FIRST_PLAYER}, 51),
        ({"dealer_gives_stock": True}, 50),
        ({"ties": words.Ties.ALL_PAY}, 51),
        ({"ties": words.Ties.NOBODY_PAYS}, 51),
        # The holder of each king may draw too.
        (PAST_TO_STOCK | ANSWERS_AND_PLAYS | king(effects.PassOn()), 46),
        # With a second pack there are eight kings.
        (PAST_TO_STOCK | ANSWERS_AND_PLAYS | king(effects.PassOn()) | {"second_pack": 9}, 94),
    ],
)
def test_the_largest_table_at_which_the_stock_cannot_run_out(is_moot, changes, most):
    assert is_moot("stock-runs-out", changes | up_to(most))
    assert not is_moot("stock-runs-out", changes | up_to(most + 1))


def test_a_card_that_only_the_largest_table_has_may_empty_its_stock(is_moot):
    """Smaller tables leave out the kings. At 47, each of their holders may draw, and so may two
    more players, which is one card too many."""
    game = PAST_TO_STOCK | ANSWERS_AND_PLAYS | king(effects.PassOn()) | up_to(47)
    assert not is_moot("stock-runs-out", game | {"short_pack": ShortPack(46, frozenset("K"))})
    assert is_moot(
        "stock-runs-out", game | up_to(46) | {"short_pack": ShortPack(46, frozenset("K"))}
    )


@pytest.mark.parametrize(
    ("rule", "without", "with_"),
    [
        ("stock-runs-out", {}, {"carried_pack": words.CarriedPack.UNTIL_USED_UP}),
        ("stock-runs-out", NO_DRAW | {"carried_pack": words.CarriedPack.UNTIL_USED_UP},
         PAST_TO_STOCK),
        ("drawn-cards", NO_DRAW, {"dealer_draws": 1}),
        ("drawn-cards", NO_DRAW, {"dealer_gives_stock": True}),
        ("drawn-cards", {"dealer_swaps_with": words.DealerSwapsWith.FIRST_PLAYER}, PAST_TO_STOCK),
        # A request passes a dealer who has lost.
        ("drawn-cards", NO_DRAW, {"early_loser": words.EarlyLoser.DROPS_OUT}),
        ("drawn-cards", NO_DRAW, {"knocked_out": words.KnockedOut.AT_ONCE}),
        ("drawn-cards", NO_DRAW | {"knocked_out": words.KnockedOut.AT_ONCE,
                                   "past_dealer": words.PastDealer.NO_SWAP}, PAST_TO_STOCK),
        ("from-stock", NO_DRAW, {"dealer_draws": 1}),
        ("from-stock", {"drawn_cards": {"K": words.Drawn.TAKEN}},
         {"drawn_cards": {"Q": words.Drawn.TAKEN}}),
        ("from-stock", {"drawn_cards": dict.fromkeys("KQ", words.Drawn.TAKEN)},
         {"drawn_cards": {}}),
        ("ties", NO_TWINS, {"cards": ("K", "Q", "Q")}),
        ("ties", NO_TWINS, {"second_pack": 5}),
        ("ties", NO_TWINS, {"rank_when_swapped": {"Q": words.Standing.LOWEST}}),
        ("ties", NO_TWINS | {"one_fool": words.OneFool.PAYS_TOO},
         {"one_fool": words.OneFool.EQUALS_LOWEST}),
        ("debts", {}, king(FINE)),
        ("debts", {}, {"costly_to_trade": frozenset("Q")}),
        ("debts", {"costly_to_receive": {"Q": words.Cost.LOSES_DEAL}},
         {"costly_to_receive": {"Q": words.Cost.PAYS_ONE}}),
        ("debts", {}, king(FINE) | {"costly_to_trade": frozenset("Q")}),
        ("debts", {}, {"spoilt_by_swap": frozenset("Q")}),
        ("debts", {}, {"fool": "J"}),
        ("debts", {}, {"loss_by_deal": (1, 2)}),
        ("debts", {"paid_to": words.PaidTo.BEST_CARD}, {"paid_to": words.PaidTo.EACH_PLAYER}),
        ("debts", {}, {"plays_on_empty": True}),
        ("last-move", king(FINE), king(FINE, effects.Undo(words.Undone.ALL_SWAPS))),
        ("last-move", king(effects.Undo(words.Undone.ALL_SWAPS)),
         king(FINE, effects.Undo(words.Undone.ALL_SWAPS))),
        # Nothing is left for a pot, unless a loser may be unable to pay everybody.
        ("prize", PAID_OUT, {"counters": 2}),
        ("prize", PAID_OUT | {"counters": 9}, {"loss_by_deal": (2,)}),
        ("prize", PAID_OUT, {"knocked_out": words.KnockedOut.AT_ONCE}),
        ("prize", PAID_OUT, {"early_loser": words.EarlyLoser.DROPS_OUT}),
        ("prize", PAID_OUT, {"game_ends": words.GameEnds.FIRST_BANKRUPT}),
        ("prize", PAID_OUT, {"counters": 3}),
        ("prize", PAID_OUT, up_to(6)),
        ("prize", PAID_OUT, {"game_ends": words.GameEnds.ALL_HAVE_DEALT}),
        ("prize", PAID_OUT, {"paid_to": words.PaidTo.BEST_CARD}),
        ("prize", PAID_OUT, {"paid_to": words.PaidTo.TOP_CARD}),
        *(("prize", PAID_OUT, {"stake": each}) for each in words.Stake if each != "lost-counters"),
    ],
)  # fmt: skip
def test_one_change_brings_a_rule_into_play(is_moot, rule, without, with_):
    assert is_moot(rule, without)
    assert not is_moot(rule, without | with_)
