"""The rules of a round game, each declared once. The properties are facts that engine and prose
both go by."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cached_property, reduce
from operator import or_
from typing import Annotated, NamedTuple, assert_never

from ..declaring import (
    DESCRIPTIVE,
    ENDING,
    POWERS,
    SETUP,
    SHOW,
    TABLE,
    TURN,
    Amount,
    Between,
    Card,
    Cards,
    CardsInOrder,
    Common,
    Has,
    Name,
    Rule,
    TableSize,
    declared,
    rule,
)
from ..rules import Game, Rules
from . import words
from .effects import (
    AskerPays,
    EachWins,
    Effect,
    FoolsEffects,
    MaySitOut,
    NeitherPays,
    PassOn,
    Refuse,
    Trait,
)
from .moves import KEEP_OR_SWAP

Occasion = Annotated[str, Common("card", ("keep", "swap", "press", "refuse", "call", "propose"))]
"""What a call goes with: a move, or the card that answers."""
Windows = Annotated[tuple[TableSize, ...], Between(1, 6, distinct=True)]
Prices = Annotated[tuple[words.Share, ...], Between(1, 6)]
_COUNTER_STAKES = words.Stake.COUNTER_EACH_POT, words.Stake.COUNTER_EACH_DEAL
_NOBODY_OUT = words.Winner.FEWEST_LOSSES


class ShortPack(NamedTuple):
    up_to: TableSize
    without: Cards


class Deals(NamedTuple):
    """A game of a fixed length."""

    deals: Annotated[int, Between(2, 100)]


class Reranking(NamedTuple):
    """A card that is moved to just above or just below another."""

    card: Card
    above: Card = ""
    below: Card = ""


class Origin(IntEnum):
    """How a card last came to its holder."""

    DEALT = auto()
    SWAPPED = auto()
    TWINS_MEET = auto()
    DRAWN = auto()


class Fall(NamedTuple):
    """What follows when a penalty takes a last counter."""

    is_at_once: bool = False
    """The player is out, or buys back, before anything else happens."""
    card_counts: bool = False
    fewest_to_show: int = 2


class Barrier(NamedTuple):
    """What a special card does to one that is travelling back."""

    is_jumped: bool
    """As long as there is somebody beyond it."""
    fine: int
    """For whoever is left with the card that it stops."""
    opens_if_yielded: bool


@dataclass(frozen=True)
class Power:
    rule: str
    effects: tuple[Effect, ...]

    @cached_property
    def traits(self) -> Trait:
        return reduce(or_, (effect.traits for effect in self.effects))

    @cached_property
    def is_named(self) -> bool:
        """The holder first says what the card is, without showing it."""
        return Trait.REVEALS not in self.effects[0].traits

    @cached_property
    def refuses(self) -> bool:
        return Refuse() in self.effects

    @cached_property
    def passes_on(self) -> bool:
        return PassOn() in self.effects

    @cached_property
    def is_outright(self) -> bool:
        """It stops the request with nothing for anyone to decide."""
        return not self.passes_on and Trait.DECIDES not in self.traits

    @cached_property
    def fine(self) -> int:
        return sum(effect.counters for effect in self.effects if isinstance(effect, AskerPays))

    @cached_property
    def barrier(self) -> Barrier:
        return Barrier(self.passes_on, self.fine, Trait.MAY_SWAP in self.traits)


@declared
class ExchangeRules(Rules):
    game = Game.EXCHANGE

    powers: Mapping[str, Power]
    """By card."""
    fool: str
    """The fool's card, in a game that has a rule for it."""

    set_aside: Rule[CardsInOrder] = rule(SETUP, TABLE, table="setup", after=Rules.equipment)
    reorder: Rule[Annotated[tuple[Reranking, ...], Between(1)]] = rule(SETUP, table="setup")
    short_pack: Rule[ShortPack | None] = rule(SETUP, TABLE, table="dealing", after=Rules.players)
    second_pack: Rule[Annotated[int, Between(3, 60)] | None] = rule(SETUP, TABLE, table="dealing")
    counters: Rule[Amount] = rule(SETUP, table="stakes", core=True, after=Rules.direction)
    stake: Rule[words.Stake] = rule(SETUP, table="stakes", core=True)
    carried_pack: Rule[words.CarriedPack | None] = rule(
        SETUP, table="dealing", in_place_of=Rules.shuffle, after=Rules.shuffle
    )
    dealing: Rule[words.Dealing | None] = rule(SETUP, DESCRIPTIVE, after=Rules.cutter)
    dealer_cards: Rule[Annotated[int, Between(2, 5)]] = rule(SETUP, table="dealer", absent=1)
    announced_when_dealt: Rule[Cards] = rule(SETUP, table="telling", after=Rules.next_dealer)
    shown_when_dealt: Rule[Cards] = rule(SETUP, table="telling")
    new_deal_proposal: Rule[TableSize | None] = rule(SETUP, table="dealing")
    proposal_answer: Rule[words.ProposalAnswer] = rule(SETUP, core=True, needs=[new_deal_proposal])

    turn: Rule[words.Turn] = rule(TURN, DESCRIPTIVE, core=True)
    first_player: Rule[words.FirstPlayer] = rule(
        TURN, DESCRIPTIVE, part_of=turn, implied=words.FirstPlayer.AFTER_DEALER
    )
    hidden_cards: Rule[words.HiddenCards] = rule(
        TURN, DESCRIPTIVE, part_of=turn, implied=words.HiddenCards.SEE_OWN
    )
    must_ask: Rule[words.MustAsk | None] = rule(TURN, table="telling")
    must_offer: Rule[Cards] = rule(TURN, table="telling", unless=[words.MustAsk.EVERY_TURN])
    calls: Rule[Mapping[Occasion, Name]] = rule(TURN, DESCRIPTIVE)
    before_shown: Rule[words.BeforeShown | None] = rule(
        TURN, table="telling", core=True, needs=[shown_when_dealt]
    )
    shown_holder: Rule[words.ShownHolder | None] = rule(
        TURN, table="telling", needs=[shown_when_dealt]
    )
    asking_dealer: Rule[words.AskingDealer | None] = rule(TURN, table="dealer")
    dealer_gives_stock: Rule[bool] = rule(TURN, table="dealer", unless=[asking_dealer])
    dealer_draws: Rule[Annotated[int, Between(0, 3)]] = rule(
        TURN, table="dealer", core=True, unless=[lambda: ExchangeRules.dealer_swaps_with], absent=0
    )
    draw_from: Rule[words.DrawFrom] = rule(
        TURN, DESCRIPTIVE, part_of=dealer_draws, implied=words.DrawFrom.NEXT_CARD
    )
    draw_allowed: Rule[words.DrawAllowed | None] = rule(TURN, table="dealer", needs=[dealer_draws])
    draw_only_with: Rule[Cards] = rule(TURN, table="dealer", needs=[dealer_draws])
    dealer_may_ask: Rule[words.DealerMayAsk | None] = rule(
        TURN, table="dealer", needs=[dealer_draws]
    )
    dealer_swaps_with: Rule[words.DealerSwapsWith | None] = rule(TURN, table="dealer")
    stock_runs_out: Rule[words.StockRunsOut] = rule(TURN, DESCRIPTIVE, core=True)
    announced_when_given: Rule[Cards] = rule(TURN, table="telling")
    swapped_face_up: Rule[Cards] = rule(TURN, table="telling")
    costly_to_trade: Rule[Cards] = rule(TURN, table="stakes")
    trade_fine: Rule[words.TradeFine] = rule(
        TURN, DESCRIPTIVE, part_of=costly_to_trade, implied=words.TradeFine.ONCE_SWAPPED
    )
    costly_to_receive: Rule[Mapping[Card, words.Cost]] = rule(TURN, table="stakes")
    called_out_of_turn: Rule[Cards] = rule(TURN, table="telling")

    powers_act: Rule[words.PowersAct] = rule(
        POWERS, DESCRIPTIVE, core=True, needs=[Has.POWER], unless=[Has.POWERS_FACE_UP]
    )
    own_turn: Rule[words.OwnTurn] = rule(
        POWERS,
        part_of=powers_act,
        implied=words.OwnTurn.MAY_OFFER,
        unless=[costly_to_trade],
    )
    after_answering: Rule[words.AfterAnswering] = rule(
        POWERS, table="answers", core=True, needs=[Has.POWER]
    )
    past_dealer: Rule[words.PastDealer | None] = rule(
        POWERS, table="dealer", core=True, needs=[PassOn, words.AskingDealer.PASSED_OVER]
    )
    past_dealer_draws: Rule[words.PastDealerDraws | None] = rule(
        POWERS, DESCRIPTIVE, part_of=past_dealer
    )
    from_stock: Rule[words.FromStock] = rule(POWERS, table="answers", core=True, needs=[Has.POWER])
    drawn_cards: Rule[Mapping[Card, words.Drawn]] = rule(POWERS, table="answers")
    redraw_limit: Rule[Annotated[int, Between(1, 10)] | None] = rule(
        POWERS, table="answers", needs=[Has.DRAWS_AGAIN]
    )
    past_limit: Rule[words.PastLimit | None] = rule(POWERS, core=True, needs=[redraw_limit])
    early_loser: Rule[words.EarlyLoser | None] = rule(
        POWERS, table="losing", core=True, needs=[Has.EARLY_LOSS]
    )
    knocked_out: Rule[words.KnockedOut | None] = rule(
        POWERS, table="answers", core=True, needs=[Has.PENALTY], unless=[_NOBODY_OUT]
    )
    last_move: Rule[words.LastMove] = rule(
        POWERS,
        DESCRIPTIVE,
        part_of=knocked_out,
        implied=words.LastMove.POWER_FINISHES,
        needs=[words.KnockedOut.AFTER_CARDS_MOVE, words.KnockedOut.DEAD_CARD],
    )
    two_left: Rule[Mapping[Card, words.TwoLeft]] = rule(POWERS, table="telling")

    lowest: Rule[words.Lowest] = rule(SHOW, table="losing", core=True)
    after_fine: Rule[words.AfterFine | None] = rule(SHOW, table="losing", needs=[Has.PENALTY])
    ties: Rule[words.Ties | None] = rule(
        SHOW,
        table="ties",
        core=True,
        unless=[
            words.Lowest.ALL_BUT_HIGHEST_PAY,
            words.Lowest.EVERYBODY_PAYS,
            words.Lowest.ONLY_LISTED_PAY,
        ],
    )
    second_tie: Rule[words.SecondTie] = rule(
        SHOW,
        DESCRIPTIVE,
        part_of=ties,
        implied=words.SecondTie.THEY_ALL_PAY,
        needs=[words.Ties.DRAW_AGAIN],
    )
    all_equal: Rule[words.AllEqual | None] = rule(SHOW, table="ties")
    pairs: Rule[words.Pairs | None] = rule(SHOW, table="ties")
    never_pays: Rule[Cards] = rule(SHOW, table="ties")
    always_pays: Rule[Cards] = rule(SHOW, table="losing")
    loss_by_difference: Rule[words.LossByDifference | None] = rule(SHOW, table="paying")
    loss_by_deal: Rule[Annotated[tuple[Amount, ...], Between(1, 12)]] = rule(SHOW, table="paying")
    loss_by_card: Rule[Mapping[Card, Amount]] = rule(SHOW, table="paying")
    sudden_death: Rule[Amount | None] = rule(SHOW, table="paying", unless=[_NOBODY_OUT])
    paid_to: Rule[words.PaidTo | None] = rule(SHOW, table="paying")
    spoilt_by_swap: Rule[Cards] = rule(SHOW, table="ranks")
    rank_when_dealt: Rule[Mapping[Card, words.Standing]] = rule(SHOW, table="ranks")
    rank_when_swapped: Rule[Mapping[Card, words.Standing]] = rule(SHOW, table="ranks")
    rank_when_twins_meet: Rule[Mapping[Card, words.Standing]] = rule(SHOW, table="ranks")
    rank_when_drawn: Rule[Mapping[Card, words.Standing]] = rule(SHOW, table="ranks")
    one_fool: Rule[words.OneFool | None] = rule(SHOW, table="fools", needs=[Has.FOOL])
    beats_fool: Rule[Cards] = rule(SHOW, table="fools", needs=[one_fool])
    two_fools: Rule[FoolsEffects] = rule(SHOW, table="fools", needs=[Has.FOOLS])
    beside_two_fools: Rule[words.BesideTwoFools | None] = rule(
        SHOW,
        table="fools",
        part_of=two_fools,
        implied=words.BesideTwoFools.LOWEST_PAYS,
        needs=[NeitherPays],
    )

    elimination: Rule[words.Elimination] = rule(
        ENDING,
        DESCRIPTIVE,
        part_of=lambda: ExchangeRules.winner,
        implied=words.Elimination.NO_COUNTERS,
        unless=[words.Stake.COUNTER_EACH_POT, words.GameEnds.ONE_DEAL, _NOBODY_OUT],
    )
    plays_on_empty: Rule[bool] = rule(
        ENDING, table="stakes", unless=[*_COUNTER_STAKES, _NOBODY_OUT]
    )
    free_round: Rule[words.FreeRound | None] = rule(ENDING, needs=[plays_on_empty])
    winner: Rule[words.Winner] = rule(ENDING, table="endings", core=True)
    game_ends: Rule[words.GameEnds | Deals | None] = rule(
        ENDING,
        table="endings",
        core=True,
        needs=[words.Winner.MOST_COUNTERS, words.Winner.FEWEST_LOSSES],
    )
    circuits: Rule[Annotated[int, Between(1, 10)]] = rule(
        ENDING, table="endings", core=True, needs=[words.GameEnds.ALL_HAVE_DEALT], absent=0
    )
    prize: Rule[words.Prize] = rule(
        ENDING,
        DESCRIPTIVE,
        part_of=winner,
        implied=words.Prize.POT,
        unless=_COUNTER_STAKES,
    )
    debts: Rule[words.Debts | None] = rule(
        ENDING, core=True, needs=[Has.PENALTY, EachWins, Has.DEAR_LOSS], unless=[_NOBODY_OUT]
    )
    all_out: Rule[words.AllOut | None] = rule(
        ENDING,
        table="endings",
        core=True,
        needs=[
            words.Ties.ALL_PAY,
            words.Ties.DRAW_AGAIN,
            one_fool,
            two_fools,
            spoilt_by_swap,
            Has.PENALTY,
            Has.SEVERAL_LOSE,
        ],
        unless=[Has.ENDS_BY_COUNTING],
    )
    equal_cut: Rule[words.EqualCut] = rule(
        ENDING,
        DESCRIPTIVE,
        part_of=all_out,
        implied=words.EqualCut.CUT_AGAIN,
        needs=[words.AllOut.CUT],
    )
    last_two_share: Rule[Cards] = rule(ENDING, table="endings", unless=[Has.ENDS_BY_COUNTING])
    re_entry: Rule[words.ReEntry | None] = rule(ENDING, table="re-entry", unless=[_NOBODY_OUT])
    re_entry_windows: Rule[Windows] = rule(
        ENDING, table="re-entry", core=True, needs=[words.ReEntry.IN_WINDOWS]
    )
    re_entry_limit: Rule[Annotated[int, Between(1, 20)] | None] = rule(
        ENDING, table="re-entry", needs=[re_entry]
    )
    re_entry_counted: Rule[words.ReEntryCounted | None] = rule(
        ENDING, table="re-entry", core=True, needs=[re_entry_limit]
    )
    re_entry_counters: Rule[words.ReEntryCounters | None] = rule(
        ENDING, table="re-entry", needs=[re_entry]
    )
    re_entry_wait: Rule[words.ReEntryWait | None] = rule(
        ENDING, table="re-entry", needs=[re_entry], unless=[words.ReEntry.IN_WINDOWS]
    )
    re_entry_order: Rule[words.ReEntryOrder] = rule(
        ENDING, DESCRIPTIVE, part_of=re_entry, implied=words.ReEntryOrder.AFTER_THE_DEAL
    )
    re_entry_price: Rule[words.ReEntryPrice | Prices] = rule(
        ENDING, table="re-entry", core=True, needs=[re_entry]
    )

    @property
    def suits(self) -> Mapping[str, tuple[str, ...]]:
        return {"": self.order}

    def pack_for(self, players: int) -> tuple[str, ...]:
        short, second, cards = self.short_pack, self.second_pack, self.cards
        if short and players <= short.up_to:
            cards = tuple([card for card in cards if card not in short.without])
        if second and players >= second:
            cards = tuple([card for card in cards for _ in range(2)])
        return cards

    @cached_property
    def standings(self) -> Mapping[Origin, Mapping[str, words.Standing]]:
        """The cards whose place goes by how they were got. It has only the origins with any."""
        ranked = {origin: getattr(self, rule.replace("-", "_")) for origin, rule in RANKS.items()}
        return {origin: cards for origin, cards in ranked.items() if cards}

    @cached_property
    def with_standing(self) -> frozenset[str]:
        return frozenset(card for cards in self.standings.values() for card in cards)

    @cached_property
    def high_loses(self) -> bool:
        match self.lowest:
            case words.Lowest.HIGHEST_PAYS:
                return True
            case (
                words.Lowest.PAYS_ONE
                | words.Lowest.TWO_LOWEST_PAY
                | words.Lowest.ALL_BUT_HIGHEST_PAY
                | words.Lowest.EVERYBODY_PAYS
                | words.Lowest.ONLY_LISTED_PAY
            ):
                return False
            case _:
                assert_never(self.lowest)

    def rank_with(self, card: str, standing: words.Standing | None) -> int:
        """Above or below every other card is one step beyond the end of the order."""
        match standing:
            case words.Standing.HIGHEST:
                return len(self.rank) + 1
            case words.Standing.LOWEST:
                return 0
            case words.Standing.LOSES_TOO | None:
                return self.rank[card]
            case _:
                assert_never(standing)

    @cached_property
    def dealers_choice(self) -> tuple[str, ...]:
        """The cards as a dealer who takes several prefers them, the best first."""
        standings = self.standings.get(Origin.DEALT, {})
        falling = sorted(self.order, key=lambda card: -self.rank_with(card, standings.get(card)))
        return tuple(falling[::-1] if self.high_loses else falling)

    @cached_property
    def cancelling(self) -> frozenset[str]:
        """The cards that, once dealt, leave no swapping at all."""
        powers = self.powers.items()
        return frozenset(card for card, power in powers if Trait.WHEN_DEALT in power.traits)

    @cached_property
    def acting_when_dealt(self) -> frozenset[str]:
        return self.announced_when_dealt.union(
            self.shown_when_dealt, self.two_left, self.cancelling
        )

    @cached_property
    def has_plain_turns(self) -> bool:
        """Whether no card is shown in place of a turn, or bars one."""
        may_offer = self.own_turn is words.OwnTurn.MAY_OFFER
        return may_offer and not (self.shown_holder or self.before_shown)

    @property
    def dealer_has_turn(self) -> bool:
        return bool(self.dealer_draws or self.dealer_swaps_with)

    @cached_property
    def compels_swaps(self) -> bool:
        return bool(self.must_ask or self.must_offer)

    @cached_property
    def moves_at_turn(self) -> tuple[str, ...]:
        match self.turn:
            case words.Turn.KEEP_OR_SWAP:
                return KEEP_OR_SWAP
            case _:
                assert_never(self.turn)

    @cached_property
    def named_by_powers(self) -> frozenset[str]:
        effects = (effect for power in self.powers.values() for effect in power.effects)
        return frozenset(card for effect in effects for card in effect.cards)

    @cached_property
    def drawn(self) -> Mapping[str, words.Drawn]:
        """What becomes of each card when it comes from the stock."""
        special = {card: self.drawn_with(power) for card, power in self.when_asked.items()}
        return dict.fromkeys(self.rank, words.Drawn.TAKEN) | special | dict(self.drawn_cards)

    def drawn_with(self, power: Power) -> words.Drawn:
        match word := self.from_stock:
            case words.FromStock.TAKEN:
                return words.Drawn.TAKEN
            case words.FromStock.NOT_TAKEN:
                return words.Drawn.NOT_TAKEN
            case words.FromStock.TAKEN_UNLESS_REFUSING:
                return words.Drawn.NOT_TAKEN if power.refuses else words.Drawn.TAKEN
            case words.FromStock.ACTS:
                return words.Drawn.ACTS
            case _:
                assert_never(word)

    @cached_property
    def passed_over(self) -> frozenset[str]:
        """The cards after which another is drawn."""
        return frozenset(
            card
            for card, fate in self.drawn.items()
            if fate is words.Drawn.DRAW_AGAIN
            or (fate is words.Drawn.ACTS and self.powers[card].passes_on)
        )

    @property
    def never_draws(self) -> bool:
        """No request can reach the stock."""
        draws = (self.dealer_draws and not self.dealer_swaps_with) or self.dealer_gives_stock
        # With no rule for it, a request that passes a dealer who has lost goes to the stock.
        may_fall = self.past_dealer is None and (self.early_loser or self.knocked_out)
        return not (draws or may_fall or self.past_dealer is words.PastDealer.STOCK)

    @property
    def never_level(self) -> bool:
        """No two cards in a show can rank alike."""
        has_twins = self.second_pack or len(set(self.cards)) < len(self.cards)
        return not (has_twins or self.standings or self.one_fool is words.OneFool.EQUALS_LOWEST)

    @cached_property
    def counts_deals(self) -> bool:
        rises = self.loss_by_deal[1:] or (self.sudden_death or 0) > 1
        return bool(rises or self.last_deal(2))

    def last_deal(self, began_with: int) -> int:
        """The number of the last deal, or 0 if the game has no fixed length."""
        ends = self.game_ends
        return ends.deals if isinstance(ends, Deals) else self.circuits * began_with

    @cached_property
    def recalls_the_out(self) -> bool:
        """A player who is out as a deal begins may be back in when it ends."""
        return bool(self.has_pots or self.re_entry_windows or self.re_entry_wait)

    @cached_property
    def when_asked(self) -> Mapping[str, Power]:
        """The powers that answer a request."""
        match act := self.powers_act:
            case words.PowersAct.WHEN_ASKED:
                return self.powers
            case _:
                assert_never(act)

    @property
    def lets_sit_out(self) -> bool:
        return MaySitOut() in self.two_fools

    @cached_property
    def stakes(self) -> tuple[int, int]:
        """What each player puts in as a game begins, and before each later deal."""
        match self.stake:
            case words.Stake.EACH_GAME | words.Stake.COUNTER_EACH_POT:
                return 1, 0
            case words.Stake.EACH_DEAL:
                return 1, 1
            case words.Stake.LOST_COUNTERS | words.Stake.COUNTER_EACH_DEAL:
                return 0, 0
            case _:
                assert_never(self.stake)

    @cached_property
    def fall(self) -> Fall:
        match self.knocked_out:
            # With no such rule there is no penalty, but for `asker-loses` between the last two.
            case words.KnockedOut.AFTER_CARDS_MOVE | None:
                return Fall()
            case words.KnockedOut.DEAD_CARD:
                return Fall(fewest_to_show=1)
            case words.KnockedOut.AT_ONCE:
                return Fall(is_at_once=True)
            case words.KnockedOut.CARD_STILL_COUNTS:
                return Fall(card_counts=True)
            case _:
                assert_never(self.knocked_out)

    def loss_in(self, number: int) -> int:
        """The plain loss in the deal of that number."""
        return (
            self.loss_by_deal[min(number, len(self.loss_by_deal)) - 1] if self.loss_by_deal else 1
        )

    def is_sudden_death(self, number: int) -> bool:
        return self.sudden_death is not None and number >= self.sudden_death

    @cached_property
    def loss_is_one(self) -> bool:
        return not (
            self.loss_by_card or self.loss_by_difference or self.loss_by_deal or self.sudden_death
        )

    @property
    def fools_prize(self) -> int:
        return sum(effect.counters for effect in self.two_fools if isinstance(effect, EachWins))

    @property
    def pack_goes_by_size(self) -> bool:
        return bool(self.short_pack or self.second_pack)

    @property
    def goes_by_first_table(self) -> bool:
        """Some rule goes by the number of players who began the game."""
        return self.pack_goes_by_size or bool(self.circuits)

    @cached_property
    def shares_each_pot(self) -> bool:
        """Each deal is staked with counters, and its pot is shared at the show."""
        return self.stake is words.Stake.COUNTER_EACH_DEAL

    @cached_property
    def pot_holds_counters(self) -> bool:
        return self.stake in _COUNTER_STAKES

    @cached_property
    def allows_debt(self) -> bool:
        """Nobody goes out, so a player's counters may fall below zero."""
        return self.winner is words.Winner.FEWEST_LOSSES

    @cached_property
    def has_pots(self) -> bool:
        """There are several, and a player who is out of one is in the next."""
        return self.stake is words.Stake.COUNTER_EACH_POT

    @property
    def last_life(self) -> int:
        """The counters of a player whom one more loss puts out."""
        return 0 if self.plays_on_empty or self.has_pots else 1

    @property
    def starts_afresh(self) -> bool:
        """A restart is a new game in all but its pot: new stakes, and nobody has yet paid."""
        return self.all_out is words.AllOut.CARRY_OVER_RESTAKE

    def counters_bought(self, held: Iterable[int]) -> int:
        """What a buyer gets, beside those who are still in and have `held`."""
        match self.re_entry_counters:
            case None:
                return self.counters
            case words.ReEntryCounters.AS_POOREST:
                return min(held, default=self.counters)
            case words.ReEntryCounters.ONE_COUNTER:
                return 1
            case _:
                assert_never(self.re_entry_counters)


RANKS = {
    Origin.DEALT: ExchangeRules.rank_when_dealt,
    Origin.SWAPPED: ExchangeRules.rank_when_swapped,
    Origin.TWINS_MEET: ExchangeRules.rank_when_twins_meet,
    Origin.DRAWN: ExchangeRules.rank_when_drawn,
}
"""The rule that may rank a card for how it was got."""
