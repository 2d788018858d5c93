"""When two rules meet only in some games, their sentence is printed in just those."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from cucu_docs.corpus.meetings import MEETINGS, exceptions
from cucu_docs.engine.exchange import effects, words
from cucu_docs.engine.exchange.words import AllOut, Drawn, Lowest, Share, Standing, TwoLeft
from cucu_docs.engine.tricks import words as tricks
from tests.engine.words import powers, released_game

REFUSE, FINE, PASS_ON = effects.Refuse(), effects.AskerPays(1), effects.PassOn()
UNDO = effects.Undo(words.Undone.ALL_SWAPS)
PUSH, TRAVEL = map(effects.SendBack, words.HowFar)
BARGAIN = effects.Bargain(effects.Promise("A"))
NO_DRAW = {"dealer_draws": 0}
NO_TWINS = {"cards": ("K", "Q", "J")}


def fate(word):
    return {"two_left": {"K": word}}


def listed(**rules):
    return {rule: frozenset(cards) for rule, cards in rules.items()}


def ranked(cards, rule="rank_when_dealt", standing=Standing.LOSES_TOO):
    return {rule: dict.fromkeys(cards, standing)}


def only(field, *some):
    """The games with one of these words, and those with any other of that rule."""
    others = (word for word in type(some[0]) if word not in some)
    return [{field: word} for word in some], [{field: word} for word in others]


def about_the_same_card(one, other):
    """Two rules that name cards meet only if some card is in both."""
    same = [one("Q") | other("Q"), one("QJ") | other("J"), one("J") | other("QJ")]
    return same, [one("Q") | other("J"), one("J") | other("Q"), one("Q"), other("Q")]


def fool_among(other):
    return [{"fool": "J"} | other("QJ")], [{"fool": "J"} | other("Q"), other("Q"), {"fool": "J"}]


CASES = {
    "stake.but-thrown-in": (
        [{"new_deal_proposal": 3}, fate(TwoLeft.NEW_DEAL)],
        [fate(TwoLeft.END_SWAPS), fate(TwoLeft.ASKER_LOSES)],
    ),
    "new-deal-proposal.but-ended": (
        [powers(Q=(effects.CancelSwaps(),)), fate(TwoLeft.END_SWAPS)],
        [fate(TwoLeft.NEW_DEAL), fate(TwoLeft.ASKER_LOSES)],
    ),
    "before-shown.but-dealer": only("before_shown", words.BeforeShown.NO_TURN),
    "powers-act.but-drawn": (
        [{"drawn_cards": {"K": word}} for word in Drawn if word != "taken"],
        [{"drawn_cards": {"K": Drawn.TAKEN, "Q": Drawn.NOT_TAKEN}},
         {"drawn_cards": {"K": Drawn.NOT_TAKEN}} | NO_DRAW],
    ),
    "from-stock.no-bargain": (
        [powers(K=(BARGAIN, REFUSE)), powers(K=(BARGAIN, REFUSE)) |
         {"drawn_cards": {"Q": Drawn.ACTS}}],
        [{}, powers(K=(BARGAIN, REFUSE)) | {"drawn_cards": dict.fromkeys("KQ", Drawn.TAKEN)}],
    ),
    "from-stock.but-nobody-draws": ([NO_DRAW], [{}]),
    "drawn-cards.but-nobody-draws": ([NO_DRAW], [{}]),
    "knocked-out.asks-no-more": (
        [powers(K=(FINE, PASS_ON)), powers(K=(REFUSE,), Q=(FINE, effects.TurnBack()))],
        [powers(K=(FINE, REFUSE), Q=(PASS_ON,))],
    ),
    "knocked-out.but-moved": (
        [powers(K=(REFUSE, UNDO)), powers(K=(REFUSE, PUSH), Q=(REFUSE, TRAVEL))],
        [powers(K=(REFUSE, TRAVEL)), powers(K=(FINE, REFUSE))],
    ),
    "early-loser.but-jumped": ([powers(K=(REFUSE, TRAVEL))], [powers(K=(REFUSE, PUSH))]),
    "two-left.pays-all": (
        [fate(TwoLeft.ASKER_LOSES) | {"counters": n} for n in (2, 3)],
        [fate(TwoLeft.ASKER_LOSES) | {"counters": 1}, fate(TwoLeft.NEW_DEAL)],
    ),
    "two-left.nothing-else": (
        [fate(TwoLeft.ASKER_LOSES) | powers(K=(REFUSE, more)) for more in (FINE, UNDO)],
        [fate(TwoLeft.ASKER_LOSES) | powers(K=(effects.Show(), REFUSE), Q=(REFUSE, UNDO)),
         *(fate(word) | powers(K=(REFUSE, UNDO)) for word in TwoLeft if word != "asker-loses")],
    ),
    "lowest.but-listed": only("lowest", Lowest.ONLY_LISTED_PAY, Lowest.EVERYBODY_PAYS)[::-1],
    **{f"{rule}.but-no-twins": ([NO_TWINS], [{}]) for rule in ("ties", "all-equal", "pairs")},
    "pairs.but-own-rule": (
        [listed(always_pays="Q"), listed(spoilt_by_swap="Q"), ranked("Q"), {"fool": "J"}],
        [{}],
    ),
    "never-pays.but-own-rule": about_the_same_card(
        lambda cards: listed(never_pays=cards), lambda cards: listed(always_pays=cards)
    ),
    "always-pays.prevails": about_the_same_card(lambda cards: listed(always_pays=cards), ranked),
    "spoilt-by-swap.prevails": about_the_same_card(lambda c: listed(spoilt_by_swap=c), ranked),
    "beats-fool.but-own-rule": about_the_same_card(lambda c: listed(beats_fool=c), ranked),
    "rank-when-twins-meet.prevails": about_the_same_card(
        lambda cards: ranked(cards, "rank_when_twins_meet"),
        lambda cards: ranked(cards, "rank_when_swapped"),
    ),
    "one-fool.not-if-ranked": fool_among(ranked),
    "two-fools.not-if-ranked": fool_among(ranked),
    "loss-by-difference.beyond": (
        [ranked("Q", standing=Standing.HIGHEST), ranked("Q", "rank_when_drawn", Standing.LOWEST)],
        [ranked("Q")],
    ),
    "loss-by-difference.owes-nothing": only("lowest", Lowest.EVERYBODY_PAYS)[::-1],
    "sudden-death.pays-all": only("stake", words.Stake.COUNTER_EACH_POT)[::-1],
    "all-out.last-pot": (
        [*only("all_out", AllOut.REPLAY, AllOut.CUT)[1],
         {"all_out": AllOut.CUT} | listed(last_two_share="Q")],
        only("all_out", AllOut.REPLAY, AllOut.CUT)[0],
    ),
    "re-entry-windows.but-all-out": only("all_out", AllOut.REPLAY)[::-1],
    "re-entry-order.pot-grows": (
        [{"re_entry_price": (Share.ONE_STAKE, s)} for s in (Share.HALF_POT, Share.WHOLE_POT)],
        [{"re_entry_price": (Share.ONE_STAKE, Share.TWO_STAKES)},
         {"re_entry_price": words.ReEntryPrice.SAME_STAKE}],
    ),
    "trumps.after-robbing": ([{"trump_play": tricks.TrumpPlay.BY_SUIT}], [{}]),
    "trump-play.and-heading": ([{}], [{"trump_card": tricks.TrumpCard.TWIN}]),
}  # fmt: skip


def is_printed(sentence, changes):
    """In a game that has both rules. But for the changes, it is Cöch or Ranter-Go-Round."""
    (row,) = (each for each in MEETINGS if each.sentence == sentence)
    rules = released_game("coch" if sentence.startswith("trump") else "ranter-go-round").engine
    game = SimpleNamespace(features=row.one | row.other, engine=replace(rules, **changes))
    return sentence in exceptions(game, sentence.partition(".")[0])


@pytest.mark.parametrize("sentence", CASES)
def test_a_sentence_is_printed_only_where_it_is_true(sentence):
    where_true, where_false = CASES[sentence]
    assert [each for each in where_true if not is_printed(sentence, each)] == []
    assert [each for each in where_false if is_printed(sentence, each)] == []
