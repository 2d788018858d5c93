"""Where two rules meet: a refusal, the sentence that says which prevails, or why none is needed.

Lint takes its refusals from here, and the book its exceptions. A test replays each word's deal with
every other word added, and fails on a pair that changes it unless it is refused or has a row.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from ..engine import ExchangeRules as R
from ..engine import TrickRules as T
from ..engine.declaring import Has
from ..engine.exchange import effects, words
from ..engine.exchange.effects import Trait
from ..engine.exchange.rules import RANKS
from ..engine.rules import NextDealer
from ..engine.tricks import words as tricks
from ..language import Topic
from .faults import Problem
from .variant import Ruleset
from .vocabulary import feature

_phrase = Topic("lint")


class Meeting(NamedTuple):
    """Any of some rules, words or effects, in a game with any of some others."""

    one: frozenset[str]
    other: frozenset[str]
    sentence: str
    """The key of a phrase, which begins with the rule that it is printed under."""
    when: Callable[[Any], object]
    """What else must hold of the game's rules for the sentence to be printed."""
    waiver: str
    """Why the rules' own sentences are enough."""


def exceptions(ruleset: Ruleset, rule: str) -> list[str]:
    """The keys of the sentences that a rule must add in this game."""
    rows, has = _meetings_of(rule), ruleset.features
    met = (row for row in rows if row.one & has and row.other & has and row.when(ruleset.engine))
    return list(dict.fromkeys(row.sentence for row in met))


def refused_pairs(has: set[str]) -> Iterator[Problem]:
    """Among the features of a game."""
    for one, other in ONLY_WITH:
        # A rule that is not stated at all is reported as missing.
        if one in has and other not in has and _rule_of(other) in has:
            yield (_rule_of(one), _rule_of(other)), _phrase("clash.requires", one=one, other=other)
    for one, other, key in REFUSED:
        if one in has and other in has:
            yield (_rule_of(one), _rule_of(other)), _phrase(f"clash.{key}")


def _rule_of(name: str) -> str:
    return name.partition(":")[0]


@cache
def _meetings_of(rule: str) -> list[Meeting]:
    return [row for row in MEETINGS if row.sentence.partition(".")[0] == rule]


def _named(things: object) -> frozenset[str]:
    return frozenset(map(feature, things if isinstance(things, tuple) else (things,)))


def _says(
    sentence: str, one: object, other: object, when: Callable[[Any], object] = bool
) -> Meeting:
    return Meeting(_named(one), _named(other), sentence, when, "")


def _waived(one: object, other: object, why: str) -> Meeting:
    return Meeting(_named(one), _named(other), "", bool, why)


def _word(rule: str, word: str) -> str:
    return f"{rule}: {word}"


def _effects(rules: R) -> set[effects.Effect]:
    return {effect for power in rules.powers.values() for effect in power.effects}


def _has_power(traits: Trait) -> Callable[[R], bool]:
    return lambda rules: any(traits in power.traits for power in rules.powers.values())


def _ranked(rules: R) -> set[str]:
    """The cards whose place at the show goes by how they were got."""
    return {card for cards in rules.standings.values() for card in cards}


def _listed(rules: R) -> set[str]:
    """The cards that some rule of the show treats apart from their rank, and may make lose."""
    return {*rules.always_pays, *rules.spoilt_by_swap, *_ranked(rules), rules.fool} - {""}


def _has_any(values: Iterable[object], *wanted: object) -> bool:
    return any(value in wanted for value in values)


_TRAVEL = effects.SendBack(words.HowFar.TO_FIRST_PLAYER)
_MOVING = effects.Undo, effects.SendBack
_RANKS = tuple(RANKS.values())
_FOOLS = R.one_fool, R.beats_fool, R.two_fools, R.beside_two_fools
_OWN_LOSS = R.always_pays, R.spoilt_by_swap, *_RANKS
_BY_RANK = R.lowest, R.ties, R.reorder
_WHO_LOSES = *_BY_RANK, R.all_equal, R.pairs, R.never_pays, *_OWN_LOSS, *_FOOLS
_COST = R.loss_by_difference, R.loss_by_deal, R.loss_by_card, R.sudden_death, R.paid_to
_RESTARTS = words.AllOut.CARRY_OVER, words.AllOut.CARRY_OVER_RESTAKE
_LEVEL = R.ties, R.all_equal, R.pairs
_SHOW_FOLLOWS = words.EarlyLoser.DROPS_OUT, words.EarlyLoser.CARD_COUNTS
_COMPULSION = R.must_ask, R.must_offer
_DRAWS_ANYWAY = words.AfterAnswering.DEALER_MAY_DRAW
_POTS = _word(R.stake, words.Stake.COUNTER_EACH_POT)
_DEAL_POTS = _word(R.stake, words.Stake.COUNTER_EACH_DEAL)
_RICHEST = _word(R.winner, words.Winner.MOST_COUNTERS)
_TALLY = _word(R.winner, words.Winner.FEWEST_LOSSES)
_BANKRUPT = _word(R.game_ends, words.GameEnds.FIRST_BANKRUPT)
_CIRCUITS = _word(R.game_ends, words.GameEnds.ALL_HAVE_DEALT)
_FATAL = _word(R.two_left, words.TwoLeft.ASKER_LOSES)

# fmt: off
ONLY_WITH = (
    (_DEAL_POTS, _RICHEST),
    (_POTS, _RICHEST),
    (_POTS, _BANKRUPT),
    (_word(R.debts, words.Debts.LEAVES_POT), _POTS),
    (_word(R.beside_two_fools, words.BesideTwoFools.TWO_LOWEST_PAY),
     _word(R.lowest, words.Lowest.PAYS_ONE)),
)
"""A word, and the only word of another rule with which it can be played."""

REFUSED = (
    (_DEAL_POTS, R.re_entry, "deal-pots-re-entry"),
    (_TALLY, _BANKRUPT, "tally-bankrupt"),
    (_TALLY, _FATAL, "tally-two-left"),
    (_TALLY, R.paid_to, "tally-paid-to"),
    (_CIRCUITS, _word(R.next_dealer, NextDealer.SAME_DEALER), "circuits-dealer"),
    (_CIRCUITS, _word(R.next_dealer, NextDealer.LOSER), "circuits-dealer"),
    (_POTS, R.re_entry, "pots-re-entry"),
    (_POTS, _FATAL, "pots-two-left"),
    (_word(R.lowest, words.Lowest.HIGHEST_PAYS), R.loss_by_difference, "highest-difference"),
    (_word(R.one_fool, words.OneFool.EQUALS_LOWEST), R.loss_by_difference, "fool-difference"),
    (_word(R.two_fools, effects.RankAbove.word), R.loss_by_difference, "fools-difference"),
    (_word(T.heading, tricks.Heading.BY_CHOICE), _word(T.cannot_head, tricks.CannotHead.ANY_CARD),
     "no-duty"),
)
"""Two rules or words that no table would play together, and the phrase under `clash` in
`lint.ftl` that says why."""

MEETINGS = (
    *(_waived(rule, detail, "The second is the rest of what the first begins to say.")
      for rule, detail in (
          (R.shown_when_dealt, R.before_shown), (R.new_deal_proposal, R.proposal_answer),
          (R.asking_dealer, R.past_dealer), (R.drawn_cards, R.early_loser),
          (R.redraw_limit, R.past_limit), (R.re_entry_limit, R.re_entry_counted),
          (R.game_ends, R.circuits), (T.cutter_robs, T.robs_again), (T.trumps, T.trump_card),
      )),

    # Before the first turn.
    _says("stake.but-thrown-in", (words.Stake.EACH_DEAL, words.Stake.COUNTER_EACH_DEAL),
          (R.new_deal_proposal, R.two_left),
          lambda r: r.new_deal_proposal or words.TwoLeft.NEW_DEAL in r.two_left.values()),
    _says("new-deal-proposal.but-ended", R.new_deal_proposal, (effects.CancelSwaps, R.two_left),
          lambda r: r.cancelling or words.TwoLeft.END_SWAPS in r.two_left.values()),
    _waived(R.dealer_cards, (R.lowest, R.rank_when_dealt),
            "The dealer keeps the best card, and these say which that is."),

    # Turns and requests.
    *(_says(f"{rule}.not-the-dealer", rule, (R.dealer_draws, R.dealer_swaps_with))
      for rule in _COMPULSION),
    *(_says(f"{rule}.but-shown", rule,
            (words.OwnTurn.MUST_SHOW, words.BeforeShown.NO_TURN, words.ShownHolder.NO_TURN))
      for rule in _COMPULSION),
    _waived(_COMPULSION, (Has.POWER, R.shown_when_dealt, R.costly_to_receive, R.lowest),
            "They oblige a player who has a turn to ask. The others say who has one, and what "
            "comes of the request."),
    _waived(R.must_ask, R.must_offer, "Each forbids keeping, and neither allows it."),
    _says("dealer-gives-stock.as-drawn", R.dealer_gives_stock, R.turn),
    _says("dealer-gives-stock.but-special", R.dealer_gives_stock, Has.POWER),
    _says("dealer-may-ask.even-if-barred", R.dealer_may_ask, (R.draw_allowed, R.draw_only_with)),
    _waived(R.draw_only_with, (R.dealer_draws, R.draw_allowed),
            "It is one more condition on each draw, and says so with 'only'."),
    _says("before-shown.but-dealer", (R.before_shown, R.shown_holder),
          words.AskingDealer.PASSED_OVER, lambda r: r.before_shown is words.BeforeShown.NO_TURN),
    _says("before-shown.not-the-dealer", words.BeforeShown.NO_TURN,
          (R.dealer_draws, R.dealer_swaps_with)),
    _says("called-out-of-turn.but-lost", R.called_out_of_turn, (*_SHOW_FOLLOWS, R.knocked_out)),
    _says("powers-act.but-own-turn", R.powers_act, words.OwnTurn.MUST_SHOW),
    _says("powers-act.but-drawn", Has.POWER, (R.from_stock, R.drawn_cards),
          lambda r: any(r.drawn[card] is not words.Drawn.TAKEN for card in r.powers)
          and not r.never_draws),
    _says("powers-act.but-dealt", R.powers_act, effects.CancelSwaps),
    _says("powers-act.but-called", Has.POWER, R.called_out_of_turn),
    _says("powers-act.backwards", effects.PassOn,
          (effects.TurnBack, words.DealerSwapsWith.PREVIOUS_PLAYER,
           words.DealerMayAsk.PREVIOUS_PLAYER)),
    _says("own-turn.even-after-answering", words.OwnTurn.MUST_SHOW,
          (_DRAWS_ANYWAY, words.AfterAnswering.HAS_TURN)),
    _says("after-answering.but-ended", R.after_answering, effects.EndSwaps),
    _says("after-answering.turning-back", _DRAWS_ANYWAY, effects.TurnBack),
    _says("after-answering.but-draw-allowed", (_DRAWS_ANYWAY, words.AfterAnswering.HAS_TURN),
          (R.draw_allowed, R.draw_only_with)),
    _waived(words.AfterAnswering.NO_TURN, (R.draw_allowed, R.draw_only_with),
            "Each takes a turn away, and neither gives one."),
    _waived((R.dealer_swaps_with, R.dealer_may_ask, R.past_dealer, effects.TurnBack), Has.POWER,
            "They say who is asked, and whoever is asked answers with their card as usual."),
    _waived(effects.SendBack, Has.POWER,
            "The power's own sentences say what each special card does to one that is sent back."),

    # The stock.
    _says("from-stock.no-bargain", words.FromStock.ACTS, Has.POWER,
          lambda r: _has_power(Trait.OF_HOLDER)(r) and r.powers.keys() - r.drawn_cards.keys()),
    _says("from-stock.but-nobody-draws", R.from_stock, R.turn, lambda r: r.never_draws),
    _says("drawn-cards.but-nobody-draws", R.drawn_cards, R.turn, lambda r: r.never_draws),
    _waived((R.dealer_draws, R.dealer_gives_stock, R.past_dealer), (Has.POWER, R.drawn_cards),
            "They say who draws, and `from-stock` and `drawn-cards` what becomes of the card."),
    _waived(R.from_stock, R.drawn_cards, "The sentence for a single card begins with 'But if'."),

    # Penalties, and losing before the show.
    _says("costly-to-trade.but-moved", R.costly_to_trade, effects.SendBack),
    _says("costly-to-receive.but-moved", R.costly_to_receive, _MOVING),
    _says("knocked-out.buy-at-once", words.KnockedOut.AT_ONCE, R.re_entry),
    _says("knocked-out.asks-no-more", R.knocked_out, Has.POWER,
          _has_power(Trait.FINES | Trait.SENDS_ON)),
    _says("knocked-out.but-moved", words.KnockedOut.AT_ONCE, _MOVING,
          lambda r: any(Trait.MOVES_CARDS in each.traits for each in _effects(r) - {_TRAVEL})),
    _says("early-loser.only-once", words.EarlyLoser.DROPS_OUT, effects.FirstOwnerLoses),
    _says("early-loser.but-moved", _SHOW_FOLLOWS, _MOVING),
    _says("early-loser.but-jumped", _SHOW_FOLLOWS, effects.SendBack,
          lambda r: _TRAVEL in _effects(r)),
    _says("two-left.pays-all", R.two_left, R.counters,
          lambda r: words.TwoLeft.ASKER_LOSES in r.two_left.values() and r.counters > 1),
    _says("two-left.nothing-else", R.two_left, Has.POWER,
          lambda r: any(r.powers[card].traits & ~(Trait.SETTLES | Trait.DENIES | Trait.REVEALS)
                        for card, fate in r.two_left.items()
                        if fate is words.TwoLeft.ASKER_LOSES)),
    _waived(effects.Bargain, (*_WHO_LOSES, *_COST),
            "The promise is to pay whatever the asker loses, if the asker loses with that card."),

    # Who loses the show.
    _says("after-fine.even-if-out", R.after_fine, R.knocked_out),
    _says("lowest.but-listed", R.lowest, R.always_pays,
          lambda r: r.lowest not in (words.Lowest.ONLY_LISTED_PAY, words.Lowest.EVERYBODY_PAYS)),
    *(_says(f"{rule}.but-no-twins", rule, R.pack, lambda r: r.never_level) for rule in _LEVEL),
    _says("all-equal.prevails", R.all_equal, (R.never_pays, R.pairs, *_OWN_LOSS, *_FOOLS)),
    _says("pairs.but-own-rule", R.pairs, (*_OWN_LOSS, R.two_fools), _listed),
    _says("never-pays.but-own-rule", R.never_pays, (*_OWN_LOSS, *_FOOLS),
          lambda r: r.never_pays & _listed(r)),
    _says("always-pays.prevails", R.always_pays, (*_RANKS, *_FOOLS),
          lambda r: r.always_pays & {*_ranked(r), r.fool, *r.beats_fool}),
    _says("spoilt-by-swap.prevails", R.spoilt_by_swap, _RANKS,
          lambda r: r.spoilt_by_swap & _ranked(r)),
    _says("rank-when-swapped.even-undone", R.rank_when_swapped, effects.Undo),
    _says("rank-when-twins-meet.prevails", R.rank_when_twins_meet, R.rank_when_swapped,
          lambda r: r.rank_when_twins_meet.keys() & r.rank_when_swapped.keys()),
    _says("rank-when-twins-meet.even-undone", R.rank_when_twins_meet, effects.Undo),
    _says("one-fool.not-if-ranked", (R.one_fool, R.beats_fool), _RANKS,
          lambda r: r.fool in _ranked(r)),
    _says("two-fools.not-if-ranked", R.two_fools, _RANKS, lambda r: r.fool in _ranked(r)),
    _says("beats-fool.but-own-rule", R.beats_fool, _RANKS, lambda r: r.beats_fool & _ranked(r)),
    _says("beside-two-fools.ties", words.BesideTwoFools.TWO_LOWEST_PAY, R.ties),
    _waived(_BY_RANK, _WHO_LOSES,
            "These go by the places of the cards that are compared. The other rule says itself "
            "that it moves, spares or sets apart a card."),
    _waived(R.rank_when_dealt, (R.rank_when_swapped, R.rank_when_twins_meet, R.rank_when_drawn),
            "They speak of different cards, which are then compared like any others."),
    _waived((words.OneFool.EQUALS_LOWEST, R.never_pays), _OWN_LOSS,
            "A card that loses by a rule of its own changes which of the others is the lowest."),
    _waived(words.OneFool.EQUALS_LOWEST, R.never_pays,
            "The fool's own sentences name the cards against which it pays alone."),

    # What it costs.
    _says("loss-by-difference.beyond", R.loss_by_difference, _RANKS,
          lambda r: any(_has_any(cards.values(), words.Standing.HIGHEST, words.Standing.LOWEST)
                        for cards in r.standings.values())),
    _says("loss-by-difference.owes-nothing", R.loss_by_difference,
          (R.paid_to, R.sudden_death, NextDealer.LOSER),
          lambda r: r.lowest is not words.Lowest.EVERYBODY_PAYS),
    _says("loss-by-deal.but-difference", R.loss_by_deal, R.loss_by_difference),
    _says("sudden-death.pays-all", R.sudden_death, R.paid_to, lambda r: not r.has_pots),
    _says("debts.issued", R.debts, effects.EachWins),
    _waived(_WHO_LOSES, _COST,
            "The one says who loses, and the other what that costs or who gets it. Where a cost "
            "varies, the sentences say 'loses' and name none."),
    _waived(R.loss_by_card, (R.loss_by_difference, R.loss_by_deal),
            "The cost by card is told as an exception, with 'But'."),
    _waived(R.sudden_death, R.loss_by_deal, "Each sentence names the deals that it holds for."),
    _waived((R.paid_to, R.debts, R.plays_on_empty), _COST,
            "They apply to the amount that is due, whichever rule sets it."),

    # The end.
    _says("elimination.but-staked", words.Stake.COUNTER_EACH_DEAL, R.elimination),
    _says("circuits.but-out", R.circuits, words.Winner.MOST_COUNTERS),
    _says("winner.less-prizes", words.Winner.FEWEST_LOSSES, effects.EachWins),
    _says("game-ends.but-bought", words.GameEnds.FIRST_BANKRUPT, R.re_entry),
    _says("all-out.no-re-entry", words.AllOut.CARRY_OVER, words.ReEntry.WHILE_UNTOUCHED),
    _says("all-out.deal-is-staked", _RESTARTS, words.Stake.EACH_DEAL),
    _says("all-out.then-re-entry", words.AllOut.REPLAY, R.re_entry),
    _says("all-out.last-pot", R.all_out, words.Stake.COUNTER_EACH_POT,
          lambda r: r.last_two_share or r.all_out not in (words.AllOut.REPLAY, words.AllOut.CUT)),
    _says("re-entry-windows.but-all-out", R.re_entry_windows, R.all_out,
          lambda r: r.all_out is not words.AllOut.REPLAY),
    _says("re-entry-order.but-at-once", R.re_entry_order, words.KnockedOut.AT_ONCE),
    _says("re-entry-order.pot-grows", R.re_entry_order, R.re_entry_price,
          lambda r: isinstance(r.re_entry_price, tuple)
          and _has_any(r.re_entry_price, words.Share.HALF_POT, words.Share.WHOLE_POT)),
    _waived(R.stake, (R.all_out, R.winner),
            "They say whether there is a new game or deal, and `stake` what is put in for one."),
    _waived(words.Winner.FEWEST_LOSSES, (*_WHO_LOSES, *_COST),
            "It counts the counters lost, whichever rules say who loses and how many."),
    _waived(R.all_out, R.last_two_share, "The shared pot is told as an exception, with 'But'."),
    _waived(R.winner, (R.game_ends, R.two_fools),
            "The counters are counted when the game ends, and no deal follows to sit out."),
    _waived(R.paid_to, (R.stake, R.free_round),
            "Both go by the counters that are left once the other players have been paid."),
    _waived(R.re_entry_wait, R.re_entry_price,
            "A list of prices says when nobody can buy again, and waiting is only while one can."),
    _waived((R.re_entry, R.re_entry_windows, R.knocked_out), (R.re_entry_price, R.re_entry_wait),
            "The first say whether a player may buy, and the others on what terms."),

    # Trick games.
    _says("undealt.turned-last", tricks.Undealt.DRAWN, T.trump_play),
    _says("heading.after-following", T.heading, tricks.FollowSuit.MUST),
    _says("trumps.after-robbing", T.trumps, T.dealer_robs, lambda r: r.trump_play),
    _says("trump-play.and-heading", tricks.TrumpPlay.ANY_TIME, T.heading,
          lambda r: r.trump_card is None),
    _waived(tricks.Undealt.DRAWN,
            (T.card_points, T.more_cards, T.follow_suit, T.heading, T.cannot_head, T.trumps,
             T.trump_play, T.trump_lead, T.winning, T.discarding, T.heading_card),
            "Drawing brings more cards and more tricks, which are played by the same rules."),
    _waived((T.cutter_robs, T.dealer_robs), (T.dealer_robs, T.trumps),
            "`robbing-order` says who goes to the stock first, and so which card each finds."),
    _says("discarding.after-knocks", T.discarding, T.folding),
    _says("discarding.turned-stays", T.discarding, T.trump_play),
    _says("who-scores.but-the-caller", T.who_scores, tricks.CallersCard.NOT_SCORED),
    _says("equal-last-cards.but-the-caller", T.equal_last_cards, T.failed_call),
    _waived(tricks.Winning.LAST_LEFT, (T.heading, T.last_card),
            "`last-card` says when the tricks stop, and whether there is then a show."),
    _waived(T.who_scores, (T.penalty_points, T.equal_last_cards, T.callers_card),
            "The others speak only of the cards that `who-scores` makes count."),
    _waived(T.comparing, T.equal_last_cards, "One says which are equal, the other what then."),
    _waived(T.callers_card, T.failed_call, "It says itself what becomes of that penalty."),
    _waived(T.ante, T.lone_player, "The one fills the pot, and the other says where it goes."),
    _waived(T.sides, T.bidding, "The order of speaking decides who bids first, and so the sides."),
    _waived(T.winning_hand_takes, T.losers_pay, "The others pay as losers, whatever that costs."),
    _waived(T.trump_lead, T.own_suits, "The leader names one of the suits that the game has."),
)
# fmt: on
