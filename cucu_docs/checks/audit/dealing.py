"""A round game's deal, up to the first turn."""

from typing import assert_never

from ...engine import ExchangeRules, Kind
from ...engine.exchange import effects
from ...engine.exchange.words import CarriedPack, Lowest, ProposalAnswer, TwoLeft
from .cards import Card, Cards


class Dealing(Cards):
    def deal_cards(self) -> None:
        for seat in self.round:
            if seat in self.table.may_sit and seat in self.order and len(self.order) > 2:
                choice = self.transcript.decision(seat, Kind.PLAY, Kind.SIT)
                self.expect(choice, ExchangeRules.two_fools, seat)
                if choice is Kind.SIT:
                    self.order.remove(seat)
        if self.order[-1] != self.table.dealer:
            self.order.append(self.order.pop(0))
            after = self.round.index(self.order[-1]) + 1
            self.round = self.round[after:] + self.round[:after]
        if self.rules.carried_pack and self._is_shuffled_first():
            self.reshuffle(ExchangeRules.carried_pack)
        for seat in self.order:
            self.hand[seat] = Card(card := self.draw(), seat)
            self.expect(Kind.DEALT, ExchangeRules.turn, seat, card=card, hidden=True)
        if self.rules.dealer_cards > 1:
            self._dealer_looks(self.order[-1])

    def _is_shuffled_first(self) -> bool:
        match carried := self.rules.carried_pack:
            case CarriedPack.WHILE_ENOUGH:
                needed = len(self.order) + self.rules.dealer_cards
                return len(self.stock) < needed and bool(self.discards)
            case CarriedPack.UNTIL_USED_UP | None:
                return False
            case _:
                assert_never(carried)

    def _dealer_looks(self, dealer: int) -> None:
        rule, seen = ExchangeRules.dealer_cards, [self.hand[dealer].name]
        while len(seen) < self.rules.dealer_cards:
            seen.append(self.draw())
            self.expect(Kind.LOOKS, rule, dealer, card=seen[-1], hidden=True)
        seen.sort(key=lambda name: (self.place(Card(name, dealer)), self.rules.rank[name]))
        kept = seen.pop(0 if self.rules.lowest is Lowest.HIGHEST_PAYS else -1)
        self.expect(Kind.KEEPS_BEST, rule, dealer, card=kept, hidden=True)
        self.hand[dealer] = Card(kept, dealer)
        self.discards += seen

    def is_thrown_in(self) -> bool:
        """Whether the cards are thrown in, by a card that was dealt or by a proposal."""
        for seat, card in self._fated() if self.rules.two_left else ():
            match fate := self.fate(card):
                case TwoLeft.NEW_DEAL | TwoLeft.END_SWAPS:
                    self.expect(Kind.SHOWS, ExchangeRules.two_left, seat, card=card)
                    self.swapping = False
                    is_new = fate is TwoLeft.NEW_DEAL
                    self.expect(Kind.NEW_DEAL if is_new else Kind.SWAPS_END, ExchangeRules.two_left)
                    return is_new
                case TwoLeft.ASKER_LOSES | None:
                    pass
                case _:
                    assert_never(fate)
        self._tell()
        return self.swapping and self._is_new_deal_agreed()

    def _fated(self) -> list[tuple[int, str]]:
        """The cards that have a rule for the last two players, any that brings a new deal first."""
        dealt = [(seat, c.name) for seat, c in self.hand.items() if c.name in self.rules.two_left]
        return sorted(dealt, key=lambda each: self.fate(each[1]) != TwoLeft.NEW_DEAL)

    def _tell(self) -> None:
        cancelling = []
        for seat in self.order:
            card = self.hand[seat].name
            if card in self.rules.announced_when_dealt:
                self.expect(Kind.ANNOUNCES, ExchangeRules.announced_when_dealt, seat, card=card)
            if card in self.rules.shown_when_dealt:
                self.expect(Kind.SHOWS, ExchangeRules.shown_when_dealt, seat, card=card)
            if card in self.rules.powers and self.has_effect(card, effects.CancelSwaps):
                cancelling.append(self.rules.powers[card].rule)
                self.expect(Kind.SHOWS, cancelling[-1], seat, card=card)
        if cancelling:
            self.end_swaps(cancelling[-1])

    def _is_new_deal_agreed(self) -> bool:
        rule, first = ExchangeRules.new_deal_proposal, self.order[0]
        if not self.rules.new_deal_proposal or len(self.order) > self.rules.new_deal_proposal:
            return False
        choice = self.transcript.decision(first, Kind.WAIT, Kind.PROPOSE)
        self.expect(choice, rule, first, hidden=choice is Kind.WAIT)
        if choice is Kind.WAIT or not all(
            map(self._accepts, self._deciders(self.rules.proposal_answer))
        ):
            return False
        self.expect(Kind.NEW_DEAL, rule)
        return True

    def _deciders(self, answer: ProposalAnswer) -> list[int]:
        second, dealer = self.order[1], self.order[-1]
        match answer:
            case ProposalAnswer.DEALER:
                return [dealer]
            case ProposalAnswer.DEALER_OR_NEXT:
                moves = Kind.DECLINE, Kind.ACCEPT, Kind.REFER
                if second == dealer or self.transcript.decision(dealer, *moves) is not Kind.REFER:
                    return [dealer]
                self.expect(Kind.REFER, ExchangeRules.proposal_answer, dealer, second)
                return [second]
            case ProposalAnswer.EVERYBODY:
                return self.order[1:]
            case _:
                assert_never(answer)

    def _accepts(self, seat: int) -> bool:
        choice = self.transcript.decision(seat, Kind.DECLINE, Kind.ACCEPT)
        self.expect(choice, ExchangeRules.proposal_answer, seat)
        return choice is Kind.ACCEPT
