"""The rules that a game has, but that can never come into play in it. Teaching leaves them out."""

from ..corpus import Ruleset
from ..engine import ExchangeRules, by_kind
from ..engine.exchange import words
from ..engine.exchange.effects import Trait

_NEED_EQUAL_CARDS = (
    ExchangeRules.ties,
    ExchangeRules.second_tie,
    ExchangeRules.all_equal,
    ExchangeRules.pairs,
)
_EACH_PLAYER = words.PaidTo.EACH_PLAYER


def moot_rules(ruleset: Ruleset) -> set[str]:
    """The rules that cannot come into play. There are none if a rule in words might bring them."""
    if ruleset.unplayed:
        return set()
    return by_kind(ruleset.engine, exchange=_of_round_game, tricks=lambda _: set())


def _of_round_game(rules: ExchangeRules) -> set[str]:
    traits = [power.traits for power in rules.powers.values()]
    arises = {
        "stock-runs-out": _may_run_out(rules),
        "from-stock": not (each_has_a_drawn_rule(rules) or rules.never_draws),
        "debts": _may_owe(rules),
        "last-move": any(Trait.FINES | Trait.MOVES_CARDS in each for each in traits),
        ExchangeRules.drawn_cards: not rules.never_draws,
        **dict.fromkeys((ExchangeRules.stake, ExchangeRules.prize), not _has_no_pot(rules)),
        **dict.fromkeys(_NEED_EQUAL_CARDS, not rules.never_level),
    }
    return {rule for rule, can in arises.items() if not can}


def each_has_a_drawn_rule(rules: ExchangeRules) -> bool:
    """Whether `drawn-cards` covers every special card, leaving none to `from-stock`."""
    return bool(rules.powers) and rules.powers.keys() <= rules.drawn_cards.keys()


def _has_no_pot(rules: ExchangeRules) -> bool:
    """Whether every counter that is lost goes to the other players, with none left over."""
    is_one_loss = rules.loss_is_one and not (rules.knocked_out or rules.early_loser)
    can_pay_all = rules.game_ends is words.GameEnds.ONE_DEAL and rules.counters >= rules.players[-1]
    is_paid_out = rules.stake is words.Stake.LOST_COUNTERS and rules.paid_to is _EACH_PLAYER
    return is_paid_out and is_one_loss and can_pay_all


def _may_run_out(rules: ExchangeRules) -> bool:
    draws = 0 if rules.dealer_swaps_with else rules.dealer_draws
    if rules.past_dealer is words.PastDealer.STOCK or rules.dealer_gives_stock:
        draws += 1
        if rules.powers and rules.after_answering is words.AfterAnswering.HAS_TURN:
            # Each holder who passed a request on may then be passed on to the stock too.
            passing = {card for card, power in rules.powers.items() if power.passes_on}
            draws += sum(card in passing for card in rules.pack_for(rules.players[-1]))
    if not draws or rules.carried_pack:
        return bool(draws)
    return any(_cards_used(rules, n) + draws > len(rules.pack_for(n)) for n in rules.players)


def _cards_used(rules: ExchangeRules, players: int) -> int:
    """An upper bound for one deal, apart from the cards that are drawn and taken."""
    hands = players * (2 if rules.ties is words.Ties.DRAW_AGAIN else 1)
    passed_over = sum(card in rules.passed_over for card in rules.pack_for(players))
    return hands + rules.dealer_cards - 1 + passed_over


def _may_owe(rules: ExchangeRules) -> bool:
    is_fined = any(Trait.FINES in power.traits for power in rules.powers.values())
    is_fined |= (
        bool(rules.costly_to_trade) or words.Cost.PAYS_ONE in rules.costly_to_receive.values()
    )
    pays_twice = is_fined or rules.spoilt_by_swap or rules.fool
    is_dear = not rules.loss_is_one or rules.paid_to is _EACH_PLAYER
    return bool(pays_twice or is_dear or rules.plays_on_empty)
