"""The steps of a round game, and the panels of its special cards."""

from collections.abc import Iterable, Iterator, Mapping
from typing import ClassVar

from ...corpus.meetings import exceptions
from ...corpus.read.schemas import POWER
from ...engine import ExchangeRules as R
from ...engine import Rules
from ...engine.declaring import ENDING, POWERS, SETUP, SHOW, TURN
from ...engine.exchange import effects, words
from ...engine.exchange.effects import Trait
from ...engine.exchange.moves import KEEP_OR_SWAP
from ...engine.exchange.rules import RANKS, Origin, Power
from ...engine.rules import Equipment
from ...language import capital
from ..front import Front, Line, Panel, Scene, Seat
from ..lesson import Lesson
from ..phrasing import Phrase, phrase
from ..rule_text import power_rules
from .powers import TRAVELS, effect_phrase, journey

_MOST_PANELS = 2
"""A rule that names more plain cards than this is told in a step."""
_OF_FOOLS = R.one_fool, R.beats_fool, R.two_fools, R.beside_two_fools
_AT_THE_SHOW = R.never_pays, R.always_pays, R.spoilt_by_swap, *RANKS.values(), *_OF_FOOLS
_BUYING = R.re_entry_limit, R.re_entry_counted, R.re_entry_wait, R.re_entry_order


def with_own_rules(rules: R) -> set[str]:
    """The cards whose rank does not tell how they fare at the show."""
    ranked = (card for cards in rules.standings.values() for card in cards)
    return {*rules.spoilt_by_swap, *ranked, *([rules.fool] if rules.fool else [])}


class RoundFront(Front):
    rare: ClassVar = {
        Rules.equipment: (),
        R.second_pack: (R.pack,),
        Rules.cutter: (),
        R.stock_runs_out: (),
        R.trade_fine: (),
        R.own_turn: (),
        R.last_move: (R.knocked_out,),
        R.second_tie: (R.ties,),
        R.beats_fool: (R.one_fool,),
        R.debts: (),
        R.all_out: (R.winner,),
        R.equal_cut: (),
        R.last_two_share: (R.winner,),
        **dict.fromkeys(_BUYING, (R.re_entry,)),
        R.re_entry_order: (),
    }
    heads: ClassVar = {
        R.last_move: R.knocked_out,
        R.trade_fine: R.costly_to_trade,
        R.rank_when_dealt: R.rank_when_swapped,
        R.rank_when_twins_meet: R.rank_when_swapped,
        R.proposal_answer: R.new_deal_proposal,
        R.free_round: R.plays_on_empty,
        R.equal_cut: R.all_out,
        R.last_two_share: R.all_out,
        **dict.fromkeys((*_BUYING, R.re_entry_price, R.re_entry_windows), R.re_entry),
    }
    sections: ClassVar = {SETUP: "deal", TURN: "turn", POWERS: "turn", SHOW: "show", ENDING: "end"}
    told_anyway = frozenset(
        {
            "must-ask.not-the-dealer",
            "must-offer.not-the-dealer",
            "powers-act.but-drawn",
            "powers-act.but-dealt",
            "powers-act.but-called",
            "after-answering.but-ended",
            "rank-when-twins-meet.prevails",
        }
    )

    def __init__(self, lesson: Lesson, rules: R) -> None:
        super().__init__(lesson)
        self.engine = rules
        self.powers = {self.game.card_of(rule): rule for rule in power_rules(self.game)}
        typed = (card for card, rule in self.powers.items() if not self.game.in_words(rule))
        self.asked = {card: rules.powers[card] for card in typed if card not in rules.cancelling}
        """The powers that answer a request."""
        self.is_alone = len(self.powers) == 1 == len(self.asked)
        """Then the panel says all, with nothing above it."""
        ways = {power.is_named for power in self.asked.values()}
        is_late = any(p.is_named and Trait.REVEALS in p.traits for p in self.asked.values())
        mixed = "late" if is_late else "mixed"
        self.answer = mixed if len(ways) > 1 else "named" if True in ways else "shown"
        self._calls = dict(rules.calls) if lesson.has_calls else {}
        self._panels: list[Panel] = []

    def asked_about(self) -> dict[str, str | int]:
        ranked = {card for cards in self.engine.standings.values() for card in cards}
        return {"ranked": self.words.listing(c for c in self.engine.order if c in ranked)["a_or"]}

    def aim(self) -> str:
        return super().aim() and self.words.sentence("aim.exchange")

    def needs(self) -> Iterator[Line]:
        rules = self.engine
        either = [Rules.equipment] * (rules.equipment is not Equipment.CARDS_OR_PIECES)
        yield from self.table(rules.players, R.reorder, *either)
        yield from self.short("need.counters", R.counters, n=rules.counters)

    def plan(self) -> dict[str, Iterable[Line]]:
        return {
            "ready": self._ready(),
            "deal": self._deal(),
            "turn": self._turn(),
            "dealer": self._dealer(),
            "show": self._show(),
            "end": self._end(),
        }

    @property
    def _paid(self) -> str:
        """Where a lost counter goes, if that can be said in a word."""
        rules = self.engine
        if rules.shares_each_pot and not self.game.in_words(R.stake):
            return "pot"
        is_one_loser = rules.lowest in (words.Lowest.PAYS_ONE, words.Lowest.HIGHEST_PAYS)
        if rules.paid_to is words.PaidTo.EACH_PLAYER and rules.loss_is_one and is_one_loser:
            return "unsaid" if self.game.in_words(R.paid_to) else "each"
        if rules.paid_to or self.game.in_words(R.stake) or self.game.in_words(R.paid_to):
            return "unsaid"
        return "pot" if rules.has_pots or not any(rules.stakes) else "aside"

    def _ready(self) -> Iterator[Line]:
        rules = self.engine
        yield self.plain("ready.ring")
        yield from self.whole(R.set_aside, R.short_pack)
        yield from self.short("ready.counters", R.counters, n=rules.counters)
        if rules.stake is not words.Stake.LOST_COUNTERS or rules.paid_to:
            yield from self.short(f"stake.{rules.stake}", R.stake)

    def _deal(self) -> Iterator[Line]:
        rules = self.engine
        yield from self.short(f"deal.{rules.shuffle}", R.shuffle)
        if rules.dealing:
            yield from self.short(f"deal.{rules.dealing}", R.dealing)
        elif not any(map(self.game.in_words, (R.turn, R.dealing, R.hidden_cards))):
            yield self.plain("deal.one-each")
        yield from self.short("deal.look", R.hidden_cards)
        yield from self.whole(R.dealer_cards)
        if rules.carried_pack is words.CarriedPack.UNTIL_USED_UP:
            yield from self.short("deal.until-used-up", R.carried_pack, R.stock_runs_out)
        yield from self.whole(R.carried_pack)
        told, most = (R.new_deal_proposal, R.proposal_answer), rules.new_deal_proposal or 0
        yield from self.short("proposal", *told, n=most, answer=rules.proposal_answer)

    def _turn(self) -> Iterator[Line]:
        yield from self.short("turn.order", R.first_player, R.direction)
        but = "one" if self.is_alone else "some" if self.asked else "none"
        but = "some" if self._may_refuse_otherwise else but
        yield from self.short("turn.move", R.turn, but=but, **self.words.listing(self.asked))
        said = {move: self._cry(move) for move in KEEP_OR_SWAP if move in self._calls}
        if said:
            yield from self.short(f"call.{'-'.join(said)}", R.calls, **said)
        yield from self._compulsion()
        yield from self.whole(R.before_shown, R.shown_holder)
        for occasion in list(self._calls):
            yield from self.short("call.other", R.calls, said=self._call_in_full(occasion))

    def _compulsion(self) -> Iterator[Line]:
        rules = self.engine
        yield from self.short(f"turn.{rules.must_ask}", R.must_ask)
        cards = self.words.listing(card for card in rules.order if card in rules.must_offer)
        yield from self.short("turn.must-offer", R.must_offer, **cards)

    @property
    def _may_refuse_otherwise(self) -> bool:
        return bool(self.engine.called_out_of_turn or any(map(self._in_words, self.powers)))

    def _in_words(self, card: str) -> bool:
        return bool(self.game.in_words(self.powers[card]))

    def _dealer(self) -> Iterator[Line]:
        rules = self.engine
        draws = R.dealer_draws, R.draw_from
        is_once = rules.dealer_draws == 1 and self._source == words.DrawFrom.NEXT_CARD
        is_given = rules.draw_allowed is words.DrawAllowed.AFTER_SWAP
        must_keep_others = rules.draw_only_with and not rules.dealer_may_ask
        if must_keep_others and is_once and (is_given or not rules.draw_allowed):
            cards = self.words.listing(c for c in rules.order if c in rules.draw_only_with)
            told = R.draw_only_with, *draws, R.draw_allowed
            yield from self.short("dealer.only-with", *told, given=int(is_given), **cards)
        elif rules.dealer_draws and not rules.dealer_swaps_with:
            yield from self.short("dealer.draws", *draws, source=self._source, n=rules.dealer_draws)
        yield from self.whole(R.dealer_draws, R.draw_from, R.draw_allowed, R.dealer_swaps_with)
        yield from self.whole(R.draw_only_with, R.dealer_may_ask, R.dealer_gives_stock)
        yield from self.whole(R.asking_dealer, R.past_dealer, R.past_dealer_draws)
        yield from self.whole(R.from_stock, R.drawn_cards)
        again = self.words.listing(card for card in rules.order if card in rules.passed_over)
        again.update(n=rules.redraw_limit or 0, last=rules.past_limit or "")
        yield from self.short("dealer.redraws", R.redraw_limit, R.past_limit, **again)

    @property
    def _source(self) -> str:
        rules = self.engine
        if rules.draw_from is not words.DrawFrom.NEXT_CARD:
            return rules.draw_from
        if rules.equipment is Equipment.PIECES:
            return "unseen"
        is_bottom = rules.dealing is words.Dealing.FROM_BOTTOM_AS_NEEDED
        return words.DrawFrom.BOTTOM_CARD if is_bottom else rules.draw_from

    def _show(self) -> Iterator[Line]:
        rules = self.engine
        is_pot = rules.stake is words.Stake.LOST_COUNTERS and self._paid == "pot"
        told = R.lowest, *[R.stake] * is_pot, *[R.paid_to] * (self._paid == "each")
        yield from self.short(f"show.{rules.lowest}", *told, paid=self._paid)
        if rules.lowest is words.Lowest.PAYS_ONE and self.words.has(key := f"ties.{rules.ties}"):
            yield from self.short(key, R.ties)
        yield from self.whole(R.ties, R.all_equal, R.pairs)
        apart = [
            card
            for panel in self._panels
            if any(rule in _AT_THE_SHOW for line in panel.lines for rule in line.rules)
            for card in panel.cards
        ]
        if apart:
            names = self.words.all_of(self.words.noun(card).the for card in apart)
            yield self.plain("show.but", names=names, count=len(apart))
        yield from self.whole(R.loss_by_difference, R.loss_by_deal, R.loss_by_card)
        if rules.has_pots:
            leaves = [R.debts] * (rules.debts is words.Debts.LEAVES_POT)
            yield from self.short("show.too-few", R.stake, *leaves, leaves=len(leaves))
        yield from self.whole(R.sudden_death, R.after_fine)
        if rules.shares_each_pot and rules.paid_to is words.PaidTo.BEST_CARD:
            yield from self.partly(self.short("show.best-takes-pot", R.paid_to))

    def _end(self) -> Iterator[Line]:
        rules = self.engine
        if rules.game_ends is not words.GameEnds.ONE_DEAL:
            if self.words.has(key := f"end.{rules.next_dealer}"):
                yield from self.short(key, R.next_dealer)
            yield from self.whole(R.next_dealer)
        if rules.has_pots:
            yield from self.short("end.pots", R.stake)
        if rules.plays_on_empty:
            told = R.plays_on_empty, R.elimination, R.free_round
            is_brief = bool(rules.free_round)
            said = self.short("end.last-chance", *told, brief=int(is_brief))
            yield from self.partly(said, only_if=is_brief)
        else:
            yield from self.short("end.out", R.elimination)
        yield from self.whole(R.elimination, R.plays_on_empty)
        yield from self._buying()
        yield from self.short("end.circuits", R.circuits, R.game_ends, n=rules.circuits)
        yield from self.whole(R.game_ends)
        yield from self.short(f"end.{rules.winner}", R.winner, R.prize, pot=int(self.has(R.prize)))
        if rules.game_ends is words.GameEnds.ONE_DEAL:
            yield from self.whole(R.next_dealer)

    def _buying(self) -> Iterator[Line]:
        """That it is allowed, and its price. The rest waits until somebody wants to buy."""
        rules = self.engine
        if not any(map(self.game.in_words, (R.re_entry, R.re_entry_price, R.re_entry_windows))):
            sizes = (self.words.say("buying.window", n=size) for size in rules.re_entry_windows)
            windows = self.words.one_of(sizes)
            told = R.re_entry, R.re_entry_windows, R.re_entry_counters
            yield from self.partly(self.short(f"buying.{rules.re_entry}", *told, windows=windows))
            if isinstance(rules.re_entry_price, tuple):
                yield from self.whole(R.re_entry_price)
            else:
                yield from self.short(f"buying.{rules.re_entry_price}", R.re_entry_price)

    def asking(self) -> Iterator[Line]:
        rules, asked = self.engine, self.asked
        if asked and not self.is_alone:
            these = int(sum(len(panel.cards) for panel in self._panels) == len(asked))
            cards = self.words.listing(asked)
            cards.update(these=these, answer=self.answer)
            named = (card for card, power in asked.items() if power.is_named)
            cards["named"] = self.words.listing(named)["a_or"]
            if self.has(R.powers_act):
                yield from self.short("asking.meet", R.powers_act, **cards)
            else:
                yield self.plain("asking.meet", **cards)
            if asked.keys() == self.powers.keys():
                but = int(not rules.drawn_cards.keys().isdisjoint(rules.powers))
                yield from self.short(f"from-stock.{rules.from_stock}", R.from_stock, but=but)
            yield from self._after_answering()
        if rules.own_turn is not words.OwnTurn.MAY_OFFER and not self.is_alone:
            yield from self.whole(R.own_turn)
        if rules.early_loser is words.EarlyLoser.DROPS_OUT:
            yield from self.partly(self.short("asking.drops-out", R.early_loser))
        if rules.last_life:
            counts = int(rules.fall.card_counts)
            yield from self.partly(self.short("asking.ruined", R.knocked_out, counts=counts))

    def _after_answering(self, to_holder: bool = False) -> Iterator[Line]:
        rules = self.engine
        outright = [
            card
            for card, power in self.asked.items()
            if power.is_outright and effects.EndSwaps() not in power.effects
        ]
        word = rules.after_answering
        if word is words.AfterAnswering.DEALER_MAY_DRAW and not outright:
            word = words.AfterAnswering.NO_TURN
        if any(map(self._in_words, self.powers)):
            yield from self.whole(R.after_answering)
        else:
            cards = self.words.listing(outright) | {"holder": int(to_holder)}
            yield from self.short(f"asking.{word}", R.after_answering, **cards)

    def panels(self) -> Iterator[Panel]:
        alike: dict[tuple[str, ...], list[Panel]] = {}
        for card in self.engine.order:
            if lines := self.kept(self._all_about(card)):
                title = self.text.title(POWER + card)
                panel = Panel((card,), title, self._cries(card), lines, self._diagram(card))
                alike.setdefault(tuple(line.text for line in lines), []).append(panel)
        self._panels = [self._merged(panels) for panels in alike.values()]
        return iter(self._panels)

    def _merged(self, panels: list[Panel]) -> Panel:
        cries = dict.fromkeys(cry for panel in panels for cry in panel.cries)
        lines = (
            same[0]._replace(rules=tuple(dict.fromkeys(r for line in same for r in line.rules)))
            for same in zip(*(panel.lines for panel in panels), strict=True)
        )
        cards = tuple(card for panel in panels for card in panel.cards)
        title = ", ".join(panel.title for panel in panels)
        return Panel(cards, title, tuple(cries), tuple(lines), panels[0].diagram)

    def _cry(self, occasion: str) -> str:
        """A call in quotes, with its meaning. It is then told."""
        call = self._calls.pop(occasion)
        means = self.lesson.meaning(call)
        key = "call.glossed" if means else "call.quoted"
        return self.words.say(
            key, call=call, means=means.means.say(self.text.language) if means else ""
        )

    def _call_in_full(self, occasion: str) -> str:
        call = self._calls.pop(occasion)
        if occasion not in self.game.order and not self.text.has(f"calls.{occasion}"):
            return ""  # Its card is not in this pack.
        means = self.lesson.meaning(call)
        return self.text.call(occasion, call, means.means.say(self.text.language) if means else "")

    def _cries(self, card: str) -> tuple[Line, ...]:
        is_called = self.engine.called_out_of_turn == {card}
        occasions = [each for each in (card, *["call"] * is_called) if each in self._calls]
        said = (capital(self._cry(occasion)) for occasion in occasions)
        return tuple(line for each in said for line in self.short("call.other", R.calls, said=each))

    def _all_about(self, card: str) -> Iterator[Line]:
        rules = self.engine
        yield from self._naming(card, R.announced_when_dealt, rules.announced_when_dealt)
        yield from self._naming(card, R.shown_when_dealt, rules.shown_when_dealt)
        if card in self.asked:
            yield from self._power(card, self.asked[card])
        elif card in self.powers:
            yield from self.whole(self.powers[card])
        key = "called" if card in self.powers else "called-or-swapped"
        yield from self._naming(card, R.called_out_of_turn, rules.called_out_of_turn, key)
        yield from self._naming(card, R.announced_when_given, rules.announced_when_given)
        yield from self._naming(card, R.swapped_face_up, rules.swapped_face_up)
        if rules.costly_to_trade == {card}:
            yield from self.whole(R.costly_to_trade)
        yield from self._by_card(card, R.costly_to_receive, rules.costly_to_receive)
        yield from self._by_card(card, R.drawn_cards, rules.drawn_cards)
        yield from self._naming(card, R.never_pays, rules.never_pays)
        for rule, cards in (
            (R.always_pays, rules.always_pays),
            (R.spoilt_by_swap, rules.spoilt_by_swap),
        ):
            if cards == {card}:
                yield from self.whole(rule)
        yield from self._standings(card)
        if card == rules.fool:
            yield from self._fools()
        yield from self._by_card(card, R.two_left, rules.two_left)

    def _fools(self) -> Iterator[Line]:
        rules, is_plain = self.engine, self.engine.lowest is words.Lowest.PAYS_ONE
        if is_plain and rules.loss_is_one and not any(map(self.game.in_words, _OF_FOOLS)):
            safe = self.words.listing(card for card in rules.order if card in rules.never_pays)
            both = int(rules.ties is words.Ties.ALL_PAY)
            said = self.short(f"one-fool.{rules.one_fool}", R.one_fool, both=both, **safe)
            yield from self.partly(said, only_if=bool(rules.never_pays) and not both)
            steps = list(map(self._of_two_fools, rules.two_fools))
            said = self._run_together("two-fools", steps, R.two_fools)
            yield from self.partly(said, only_if=rules.lets_sit_out)
            if rules.beside_two_fools is words.BesideTwoFools.LOWEST_PAYS:
                yield from self.short("two-fools.lowest-pays", R.beside_two_fools)
            yield from self.whole(R.beside_two_fools)
        else:
            yield from self.whole(R.one_fool, R.two_fools, R.beside_two_fools)

    def _of_two_fools(self, effect: effects.FoolsEffect) -> Phrase:
        if isinstance(effect, effects.RankAbove):
            return phrase(effect.word, card=self.words.noun(effect.card).the)
        return phrase(effect.word, n=self.engine.fools_prize)

    def _standings(self, card: str) -> Iterator[Line]:
        """How the card ranks at the show, by the way in which it was got."""
        standings = dict(self.engine.standings)
        dealt, swapped = (standings.get(each, {}) for each in (Origin.DEALT, Origin.SWAPPED))
        if dealt == swapped and dealt.keys() == {card} and card not in self.engine.rank_when_drawn:
            told = RANKS[Origin.DEALT], RANKS[Origin.SWAPPED]
            if not any(map(self.game.in_words, told)):
                del standings[Origin.DEALT], standings[Origin.SWAPPED]
                best = int(card == self.engine.order[0])
                said = self.short("alone.unless-drawn", *told, standing=dealt[card], best=best)
                # If the back tells one of the two again, it must tell both.
                yield from self.partly(said, only_if=bool(exceptions(self.game, told[1])))
        for origin, cards in standings.items():
            yield from self._by_card(card, RANKS[origin], cards)

    def _naming(self, card: str, rule: str, cards: frozenset[str], key: str = "") -> Iterator[Line]:
        """A rule that says one thing of some cards is on a panel if there is just one."""
        if cards == {card}:
            yield from self.short(f"alone.{key or rule}", rule, **self.words.listing([card]))

    def _by_card(self, card: str, rule: str, values: Mapping[str, str]) -> Iterator[Line]:
        if card in values and len(values.keys() - self.powers.keys()) <= _MOST_PANELS:
            key = f"{rule}.{values[card]}"
            details = self.words.listing([card])
            if rule in RANKS.values():
                key, details = f"alone.{rule}", details | {"standing": values[card]}
            yield from self.short(key, rule, **details)

    def _power(self, card: str, power: Power) -> Iterator[Line]:
        rules, rule, named = self.engine, self.powers[card], self.words.listing([card])
        is_bare = self.is_alone and set(power.effects) <= {effects.Show(), effects.Refuse()}
        if is_bare:
            told = rule, R.powers_act
            yield from self.short("asking.blocks", *told, answer=self.answer, **named)
        else:
            if self.is_alone:
                told = rule, R.powers_act
                yield from self.short("asking.meet", *told, answer=self.answer, these=0, **named)
            yield from self._effects(rule, power)
        if TRAVELS in power.effects:
            for key, details, _ in journey(self.words, rules):
                yield from self.short(key, rule, **details)
        if power.passes_on and not rules.asking_dealer and rules.past_dealer:
            is_unlike = rules.dealing is words.Dealing.FROM_BOTTOM_AS_NEEDED
            top = self.has(R.past_dealer_draws) * (1 + is_unlike)
            told = R.past_dealer, R.past_dealer_draws
            yield from self.short(f"past-dealer.{rules.past_dealer}", *told, from_top=top)
        if self.is_alone:
            yield from self._after_answering(is_bare)
            if rules.own_turn is not words.OwnTurn.MAY_OFFER:
                yield from self.whole(R.own_turn)
        # Where not every power has a panel like this, the rule for them all is told in a step.
        is_redrawn = card in rules.passed_over and self.asked.keys() == self.powers.keys()
        if (self.is_alone or is_redrawn) and card not in rules.drawn_cards:
            fate = words.Drawn.DRAW_AGAIN if is_redrawn else rules.drawn[card]
            is_dealers = is_bare and fate is words.Drawn.NOT_TAKEN and not rules.past_dealer
            key = "asking.blocks-dealer" if is_dealers else f"drawn-cards.{fate}"
            yield from self.short(key, R.from_stock, **named)

    def _effects(self, rule: str, power: Power) -> Iterator[Line]:
        told = power.effects if power.is_named else power.effects[1:]
        steps = [effect_phrase(self.words, effect, power) for effect in told]
        yield from self._run_together("effect", steps, rule)
        deciding = [each for each in self.asked.values() if Trait.DECIDES in each.traits]
        if deciding == [power]:
            for move in (move for move in ("press", "refuse") if move in self._calls):
                yield from self.short(f"call.{move}", R.calls, said=self._cry(move))

    def _run_together(self, message: str, steps: list[Phrase], rule: str) -> Iterator[Line]:
        """Where the catalogue has one sentence for a run of effects, it is preferred."""
        while steps:
            runs = ("-".join(step.key for step in steps[: n + 1]) for n in range(len(steps)))
            keys = [f"{message}.{run}" for run in runs]
            length = max(n for n, key in enumerate(keys, 1) if n == 1 or self.words.has(key))
            details = {name: value for s in steps[:length] for name, value in s.details.items()}
            yield from self.short(keys[length - 1], rule, **details)
            steps = steps[length:]

    def _diagram(self, card: str) -> Scene | None:
        """A card on its way back to the first player, over one that it jumps if there is any."""
        if card not in self.asked or TRAVELS not in self.asked[card].effects:
            return None
        jumped = next((each for each, power in self.asked.items() if power.passes_on), "")
        first, you = self.words.say("diagram.first"), self.words.say("diagram.you")
        seats = Seat(first, ""), Seat("", jumped), Seat(you, "", True), Seat("", card)
        return Scene(seats, self.words.sentence("diagram.travels"), (2, 0), "back")
