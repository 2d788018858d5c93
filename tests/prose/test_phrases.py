"""A sentence that goes by other rules, under every word of those rules."""

from dataclasses import replace

import pytest

from cucu_docs.engine.exchange import effects, words
from cucu_docs.engine.exchange.rules import Power, Reranking
from cucu_docs.engine.rules import Equipment
from cucu_docs.engine.tricks import words as tricks
from cucu_docs.engine.tricks.rules import Points, Reach
from cucu_docs.prose import Speaker
from cucu_docs.prose.exchange.powers import journey, power_cell, power_phrases
from cucu_docs.prose.exchange.rules import ExchangePhrasing
from cucu_docs.prose.tricks.rules import TrickPhrasing, aim_of
from tests.engine.words import powers, released_game

REFUSE, SHOW, PASS_ON = effects.Refuse(), effects.Show(), effects.PassOn()
BARGAIN = effects.Bargain(effects.Promise("A"))
SIDES, WINNING = tricks.Sides, tricks.Winning


def phrasing(changes, id="ranter-go-round", kind=ExchangePhrasing):
    """Ranter-Go-Round has 52 cards with the ace low, and a king refuses."""
    game = released_game(id)
    return kind(Speaker(game, "en", "rules"), replace(game.engine, **changes))


def said(method, changes):
    """By the name of the method. A rule of trick games is said of Cöch, but for the changes."""
    is_round = hasattr(ExchangePhrasing, method)
    source = phrasing(changes) if is_round else phrasing(changes, "coch", TrickPhrasing)
    return {each.key: each.details for each in getattr(source, method)()}


SHOWN = {"shown_when_dealt": frozenset("K")}
NEXT_CARD = {"draw_from": words.DrawFrom.NEXT_CARD}
TIES_WITH_FOOL = {
    "fool": "J",
    "one_fool": words.OneFool.EQUALS_LOWEST,
    "ties": words.Ties.ALL_PAY,
    "never_pays": frozenset("Q"),
}
PASSES = powers(Q=(PASS_ON,)) | {"past_dealer": words.PastDealer.STOCK}
LAST_LEFT = {"winning": WINNING.LAST_LEFT, "who_scores": tricks.WhoScores.ONLY_HIGHEST}
LATER = {"equal_last_cards": tricks.EqualLastCards.LATER_IS_HIGHER}
ONE_SUIT = {"own_suits": (released_game("coch").order,)}
FACING_OR_AUCTION = [SIDES.FACING_PARTNERS, SIDES.AUCTION]
WITH_PARTNERS = [*FACING_OR_AUCTION, SIDES.PARTNERS_IF_FOUR]
RECOUNT = {"recount": Points({"cuckoo": 1}, 2)}
NO_RECOUNT = {"recount": None}
ONE_HAND = {"winning": WINNING.ONE_HAND}


@pytest.mark.parametrize(
    ("key", "game", "rule", "only_with"),
    [
        ("powers-act.but-shown", SHOWN, "before_shown", [words.BeforeShown.NO_TURN]),
        ("own-turn.but-shown", SHOWN, "shown_holder", [words.ShownHolder.NO_TURN]),
        ("from-stock.draw-again", PASSES, "from_stock", [words.FromStock.ACTS]),
        ("past-dealer.over-stock", PASSES, "asking_dealer", [words.AskingDealer.PASSED_OVER]),
        ("draw-from.unseen", NEXT_CARD, "equipment", [Equipment.PIECES]),
        ("draw-from.unseen", {"equipment": Equipment.PIECES}, "draw_from",
         [words.DrawFrom.NEXT_CARD]),
        ("draw-from.bottom", NEXT_CARD, "dealing", [words.Dealing.FROM_BOTTOM_AS_NEEDED]),
        ("draw-from.bottom", {"dealing": words.Dealing.FROM_BOTTOM_AS_NEEDED}, "draw_from",
         [words.DrawFrom.NEXT_CARD]),
        ("ties.only-for-the-tie", {}, "ties", [words.Ties.DRAW_AGAIN]),
        ("one-fool.both-pay", TIES_WITH_FOOL, "ties", [words.Ties.ALL_PAY]),
        ("one-fool.both-pay", TIES_WITH_FOOL, "lowest", [words.Lowest.PAYS_ONE]),
        ("one-fool.pays-alone", TIES_WITH_FOOL, "one_fool", [words.OneFool.EQUALS_LOWEST]),
        ("paid-to.not-a-losers", {}, "paid_to", [words.PaidTo.BEST_CARD]),
        ("paid-to.shared", {}, "paid_to", [words.PaidTo.TOP_CARD]),
        ("re-entry-price.by-table", {"re_entry_price": (words.Share.ONE_STAKE,)},
         "re_entry_counted", [words.ReEntryCounted.TABLE]),
        ("winning.reach", {"winning": Reach(50)}, "sides", [SIDES.FACING_PARTNERS]),
        ("winning.one-hand", ONE_HAND, "sides", FACING_OR_AUCTION),
        ("winning.most-points", ONE_HAND, "sides", [SIDES.PARTNERS_IF_FOUR]),
        ("winning.most-points-alone", ONE_HAND, "sides", [SIDES.EACH_ALONE]),
        ("winning.most-points", ONE_HAND | {"undealt": tricks.Undealt.DRAWN}, "sides",
         WITH_PARTNERS),
        ("winning.drawn", NO_RECOUNT, "winning", [WINNING.ONE_HAND]),
        ("winning.level", NO_RECOUNT | {"sides": SIDES.EACH_ALONE}, "winning",
         [WINNING.ONE_HAND, WINNING.MOST_TRICKS]),
        ("winning.level", RECOUNT | {"sides": SIDES.EACH_ALONE}, "winning", [WINNING.MOST_TRICKS]),
        ("winning.with-partner", {"winning": WINNING.LAST_TRICK}, "sides", WITH_PARTNERS),
        ("winning.nobody-left", LAST_LEFT, "equal_last_cards", [tricks.EqualLastCards.FARE_ALIKE]),
        ("winning.nobody-left", LAST_LEFT | {"equal_last_cards": tricks.EqualLastCards.FARE_ALIKE},
         "who_scores", [tricks.WhoScores.ONLY_HIGHEST]),
        ("winning.nobody-left", LAST_LEFT | LATER | {"failed_call": 5}, "winning",
         [WINNING.LAST_LEFT]),
        ("recount.says", RECOUNT, "sides", FACING_OR_AUCTION),
        ("card-points.says", {}, "sides", list(SIDES)),
        ("cannot-head.lowest-of-all", ONE_SUIT, "cannot_head", [tricks.CannotHead.LOWEST_CARD]),
        ("cannot-head.lowest-card", {}, "cannot_head", [tricks.CannotHead.LOWEST_CARD]),
    ],
)  # fmt: skip
def test_a_phrase_is_said_only_with_these_words(key, game, rule, only_with):
    method = key.partition(".")[0].replace("-", "_")
    found = {word for word in type(only_with[0]) if key in said(method, game | {rule: word})}
    assert found == set(only_with)


@pytest.mark.parametrize("dealing", words.Dealing)
def test_a_draw_from_the_top_is_unlike_only_a_deal_from_the_bottom(dealing):
    game = {"dealing": dealing, "past_dealer_draws": words.PastDealerDraws.TOP_CARD}
    (details,) = said("past_dealer_draws", game).values()
    assert details["unlike"] == ("bottom" in dealing)


@pytest.mark.parametrize("fate", words.TwoLeft)
def test_a_card_that_acts_unasked_between_two_is_an_exception(fate):
    is_said = "powers-act.but-two-left" in said("powers_act", {"two_left": {"K": fate}})
    assert is_said == (fate != "asker-loses")


@pytest.mark.parametrize("fate", words.Drawn)
def test_only_a_drawn_card_that_loses_is_said_to_be_left(fate):
    is_said = "drawn-cards.lost-untaken" in said("drawn_cards", {"drawn_cards": {"K": fate}})
    assert is_said == (fate == "drawer-loses")


@pytest.mark.parametrize(
    ("move", "order", "key"),
    [
        (Reranking("A", above="K"), "AKQJ", "highest-above"),
        (Reranking("A", above="Q"), "KAQJ", "above"),
        (Reranking("A", above="J"), "KQAJ", "above"),
        (Reranking("A", above="J"), "AKQJ", "highest"),
        (Reranking("A", above="J"), "KAQJ", "stays-above"),
        (Reranking("A", above="Q"), "KQAJ", "stays-below"),
        (Reranking("A", above="K"), "KQJA", "stays-below"),
        (Reranking("A", below="J"), "KQJA", "lowest-below"),
        (Reranking("A", below="Q"), "KQAJ", "below"),
        (Reranking("A", below="K"), "KAQJ", "below"),
        (Reranking("A", below="K"), "KQJA", "lowest"),
        (Reranking("A", below="K"), "KQAJ", "stays-below"),
        (Reranking("A", below="Q"), "KAQJ", "stays-above"),
        (Reranking("A", below="J"), "AKQJ", "stays-above"),
    ],
)
def test_a_moved_card_is_said_to_stand_where_it_ends_up(move, order, key):
    rank = {card: 4 - place for place, card in enumerate(order)}
    assert list(said("reorder", {"reorder": (move,), "rank": rank})) == [f"reorder.{key}"]


@pytest.mark.parametrize(
    ("order", "key"),
    [
        ("AKQJ", "stays-above"),
        ("QAKJ", "stays-above"),
        ("KAQJ", "stays-below"),
        ("KQAJ", "stays-below"),
        ("KQJA", "lowest"),
    ],
)
def test_a_card_that_another_choice_would_move_is_placed_beside_that_one(order, key):
    """The players may choose to put the ace above the king."""
    rank = {card: 4 - place for place, card in enumerate(order)}
    (found,) = phrasing({"rank": rank}).in_place_of("reorder")
    assert found.key == f"reorder.{key}"


@pytest.mark.parametrize(
    ("sudden_death", "last"),
    [(None, "from the third deal on"), (4, "in the third deal"), (5, "from the third deal on")],
)
def test_the_last_cost_holds_for_one_deal_if_sudden_death_follows(sudden_death, last):
    game = {"loss_by_deal": (1, 2, 4), "sudden_death": sudden_death}
    assert said("loss_by_deal", game)["loss-by-deal.rising"]["costs"] == (
        f"one counter in the first deal, two counters in the second deal and four counters {last}"
    )


@pytest.mark.parametrize(
    ("method", "game", "key", "details"),
    [
        ("loss_by_deal", {"loss_by_deal": (3,)}, "loss-by-deal.says", {"n": 3}),
        ("sudden_death", {"sudden_death": 1}, "sudden-death.always", {"deal": 1}),
        ("sudden_death", {"sudden_death": 2}, "sudden-death.says", {"deal": 2}),
        ("dealer_draws", {"dealer_draws": 0}, "dealer-draws.never", {"n": 0}),
        ("dealer_draws", {"dealer_draws": 2}, "dealer-draws.again", {"n": 2}),
        ("players", {"players": range(2, 3)}, "players.exact", {"from": 2, "to": 2}),
        ("players", {"players": range(2, 4)}, "players.range", {"from": 2, "to": 3}),
        ("trick", {}, "trick.highest-of-suit-led", {}),
        ("trick", ONE_SUIT, "trick.highest", {}),
    ],
)
def test_a_phrase_that_goes_by_a_number(method, game, key, details):
    assert said(method, game) == {key: details}


def test_the_way_back_is_told_from_jumps_to_the_cards_that_may_give_way():
    fine = effects.AskerPays
    game = powers(
        K=(BARGAIN, REFUSE), Q=(REFUSE,), J=(fine(2), REFUSE), A=(BARGAIN, fine(1), REFUSE)
    )
    game["powers"] |= powers(**{"9": (PASS_ON,), "8": (fine(3), PASS_ON)})["powers"]
    source = phrasing(game)
    told = [(each.key, each.details["n"]) for each in journey(source.text, source.rules)]
    assert [(key.removeprefix("journey."), n) for key, n in told] == [
        ("jumps", 0), ("jumps-or-fined", 3), ("fined", 1), ("fined", 2), ("stops", 0),
        ("stops-unless-yielded", 0), ("yielded", 0),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("steps", "keys"),
    [
        ((SHOW, effects.AskerPays(1), REFUSE), "show asker-pays refuse"),
        ((effects.AskerPays(1), SHOW, effects.TurnBack()), "name asker-pays shown-later turn-back"),
        ((BARGAIN, SHOW, REFUSE), "name-bargain-show-refuse"),
        ((effects.CancelSwaps(),), "cancel-swaps"),
    ],
)
def test_effects_are_run_together_where_the_catalogue_can(steps, keys):
    source = phrasing({})
    told = power_phrases(source.text, source.rules, Power("power-K", steps))
    assert [each.key for each in told] == [f"effect.{key}" for key in keys.split()]


@pytest.mark.parametrize(
    ("steps", "in_table", "on_card"),
    [
        ((SHOW, REFUSE), "refuse", "refuse"),
        ((REFUSE,), "refuse name", "refuse"),
        ((SHOW, REFUSE, effects.AskerLoses()), "asker-loses", "refuse asker-loses"),
        ((SHOW, effects.AskerMayStay(), REFUSE), "asker-may-stay", "asker-may-stay refuse"),
        ((effects.CancelSwaps(),), "cancel-swaps", "cancel-swaps"),
    ],
)
def test_a_table_takes_a_refusal_for_granted_and_a_card_does_not(steps, in_table, on_card):
    text, power = phrasing({}).text, Power("power-K", steps)
    for keys, is_card in (in_table, False), (on_card, True):
        cells = (text.say(f"effect.{key}-cell") for key in keys.split())
        assert power_cell(text, power, on_card=is_card) == "; ".join(cells)


@pytest.mark.parametrize("sides", SIDES)
def test_the_aim_speaks_of_a_side_only_where_there_always_is_one(sides):
    aim = aim_of(replace(released_game("coch").engine, sides=sides))
    assert aim == ("tricks" if sides in FACING_OR_AUCTION else "tricks-alone")


@pytest.mark.parametrize(
    ("worth", "level", "enough"),
    [({"cuckoo": 3}, "3", "6"), ({"cuckoo": 3, "cat": 1}, "4", "5"), ({"cat": 0.5}, "½", "1")],
)
def test_the_least_score_that_wins_is_one_that_the_cards_can_make(worth, level, enough):
    """There are two of each card."""
    (details,) = said("card_points", {"card_points": Points(worth, 0)}).values()
    assert (details["level"], details["enough"]) == (level, enough)


@pytest.mark.parametrize("order", ["KQJ", "AQJ"])
def test_nothing_is_said_of_a_card_that_is_not_in_the_game(order):
    rank = {card: 3 - place for place, card in enumerate(order)}
    assert phrasing({"rank": rank}).in_place_of("reorder") == []


@pytest.mark.parametrize(
    ("word", "undealt", "fewest"),
    [
        # The card that was turned up lies apart, unless it is drawn in the end.
        (tricks.TrumpCard.TWIN, tricks.Undealt.OUT_OF_PLAY, 3),
        (tricks.TrumpCard.TWIN, tricks.Undealt.DRAWN, 2),
        (tricks.TrumpCard.NEXT_HIGHER, tricks.Undealt.OUT_OF_PLAY, 2),
    ],
)
def test_copies_of_the_trump_card_are_mentioned_where_two_can_be_played(word, undealt, fewest):
    for copies in range(1, 6):
        game = {"trump_card": word, "undealt": undealt, "cards": ("cat",) * copies + ("1",)}
        assert (f"trump-card.every-{word}" in said("trump_card", game)) == (copies >= fewest)


@pytest.mark.parametrize(
    ("points", "rest", "least", "most"), [({"cat": 3}, 1, "0", "3"), (None, 0, "2", "2")]
)
def test_cards_without_penalty_points_are_mentioned_only_if_there_are_any(
    points, rest, least, most
):
    points = points or dict.fromkeys(released_game("coch").order, 2)
    (details,) = said("penalty_points", {"penalty_points": points}).values()
    assert (details["rest"], details["least"], details["most"]) == (rest, least, most)
