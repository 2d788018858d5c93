"""The same deal under different rules."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, combinations
from typing import NamedTuple

from ..corpus import Corpus, FaultyFiles, Variant, WrittenDeal, touching
from ..deals import Ruling, Script, read_deals, rule_on
from ..engine import Deal, Exchange, ExchangeRules, Kind, TrickResult, TrickRules
from ..language import FIRST_LANGUAGE, Catalogue, Text, Topic, points
from ..prose import seat_letter
from ..prose.names import UNKNOWN
from .misfits import Excuse, excuse_for
from .search import arranged_deals, attempt, first_difference


class Ending(NamedTuple):
    """What a deal came to, for the players."""

    paid: tuple[int, ...]
    """Counters paid by each seat, less those won; empty in a trick game."""
    tricks: tuple[int, ...]
    halves: tuple[int, ...]
    outcome: str
    winners: tuple[int, ...]
    stakes: tuple[int, ...]
    out_of_pot: tuple[int, ...] = ()
    """Where there are several pots, a player may lose one and pay nothing."""

    def say(self, language: str) -> str:
        words = Catalogue(language, "endings")
        parts = self._takings(words) if self.halves else self._payments(words)
        parts.append(", ".join(self._stakes(words)))
        if out := words.all_of(map(seat_letter, self.out_of_pot)):
            count = len(self.out_of_pot)
            parts.append(Catalogue(language, "position").say("out-of-pot", seats=out, count=count))
        if self.outcome and words.has(key := f"outcome.{self.outcome}"):
            winners = words.all_of(map(seat_letter, self.winners))
            parts.append(words.say(key, seats=winners, count=len(self.winners)))
        return "; ".join(filter(None, parts))

    def __str__(self) -> str:
        return self.say(FIRST_LANGUAGE)

    def _stakes(self, words: Catalogue) -> Iterator[str]:
        for seat, n in enumerate(self.stakes):
            key = "stakes.won" if n > 0 else "stakes.lost" if self.halves else "stakes.re-entry"
            if n:
                yield words.say(key, seat=seat_letter(seat), n=abs(n))

    def _takings(self, words: Catalogue) -> list[str]:
        takers, count = words.all_of(map(seat_letter, self.tricks)), len(self.tricks)
        taken = (
            words.say("points", seat=seat_letter(seat), halves=n, points=points(n))
            for seat, n in enumerate(self.halves)
            if n
        )
        return [
            words.say("tricks" if takers else "tricks.nobody", seats=takers, count=count),
            ", ".join(taken) or (words.say("points.none") if not self.winners else ""),
        ]

    def _payments(self, words: Catalogue) -> list[str]:
        def each(key: str, sign: int) -> str:
            amounts = ((seat_letter(seat), n * sign) for seat, n in enumerate(self.paid))
            return ", ".join(words.say(key, seat=seat, n=n) for seat, n in amounts if n > 0)

        return [each("pays", 1) or words.say("pays.nobody"), each("wins", -1)]


def ending(deal: Deal) -> Ending:
    result, outcome = deal.result, deal.result.outcome or ""
    stakes = result.stakes if any(result.stakes) else ()
    if isinstance(result, TrickResult):
        return Ending((), result.tricks, result.halves, outcome, result.winners, stakes)
    has_pots = isinstance(deal, Exchange) and deal.rules.has_pots
    signs = {Kind.PAYS: 1, Kind.GAINS: -1, Kind.TAKES_POT: -1, Kind.REPRIEVED: has_pots - 1}
    paid = [0] * deal.table.seats
    for event in deal.events:
        if event.kind in signs:
            paid[event.seat] += signs[event.kind] * event.amount
    # Stakes paid to re-enter are a loss; those of an auction are signed already.
    stakes = tuple(-n for n in stakes)
    out = tuple(event.seat for event in deal.events if has_pots and event.kind is Kind.OUT)
    return Ending(tuple(paid), (), (), outcome, result.winners, stakes, out)


@dataclass(frozen=True)
class TellingDeal:
    about: Text
    written: WrittenDeal
    rulings: dict[str, Ruling]
    """By variant, for those whose pack and table can hold the deal."""
    left_out: dict[str, Excuse]
    """Every other variant, with the reason."""

    @cached_property
    def endings(self) -> dict[str, Ending]:
        return {variant: ending(ruling.deal) for variant, ruling in self.rulings.items()}


def telling_deals(corpus: Corpus, variants: Sequence[Variant]) -> list[TellingDeal]:
    """The deals of `telling-deals.yaml`, played under each variant."""
    file = corpus.folder / "telling-deals.yaml"
    deals = []
    for written in read_deals(file)[0] if file.is_file() else ():
        if faults := written.faults():
            raise FaultyFiles(faults)
        rulings, left_out = {}, {}
        for variant in variants:
            # The referee would rule on it, but the game is not played by so many.
            most = variant.choose().engine.players[-1]
            if len(written.data.get("cards", ())) > most:
                left_out[variant.id] = excuse_for(written, variant, FaultyFiles([]))
                continue
            try:
                served = _with_dealers_cards(_without_idle_stock(written, variant), variant)
                rulings[variant.id] = rule_on(served, variant, only_known_options=True)
            except FaultyFiles as error:
                left_out[variant.id] = excuse_for(written, variant, error)
        deals.append(TellingDeal(written.about, written, rulings, left_out))
    return deals


def _without_idle_stock(written: WrittenDeal, variant: Variant) -> WrittenDeal:
    """A card that marks the trump in one trick game has no use where all are dealt."""
    rules = variant.choose().engine
    if not isinstance(rules, TrickRules) or rules.undealt:
        return written
    return written._replace(data={key: x for key, x in written.data.items() if key != "stock"})


def _with_dealers_cards(written: WrittenDeal, variant: Variant) -> WrittenDeal:
    """A dealer who has several to choose from is taken to have kept the one that is written."""
    rules = variant.choose().engine
    if not isinstance(rules, ExchangeRules) or rules.dealer_cards == 1:
        return written
    stock = [*[UNKNOWN] * (rules.dealer_cards - 1), *written.data.get("stock", ())]
    return written._replace(data={**written.data, "stock": stock})


class Contrast(NamedTuple):
    about: Text
    script: Script
    endings: dict[str, Ending]


def contrasts(corpus: Corpus, variants: Sequence[Variant], tries: int = 3000) -> list[Contrast]:
    """The telling deals that end differently; and, for each pair that none of them tells apart,
    a deal found by searching, if there is one. Pairs that have the same cards are searched
    together, so that each deal is played once for each variant and not for each pair."""
    found = [
        Contrast(deal.about, next(iter(deal.rulings.values())).script, deal.endings)
        for deal in telling_deals(corpus, variants)
        if len(set(deal.endings.values())) > 1
    ]
    alike: dict[object, list[Pair]] = defaultdict(list)
    for pair in combinations(variants, 2):
        if _may_differ(*pair) and not any(_tells_apart(each.endings, pair) for each in found):
            games = [each.choose().engine for each in pair]
            cards = Counter(games[0].cards) & Counter(games[1].cards)
            seats = games[0].players[-1] if isinstance(games[0], TrickRules) else 0
            alike[pair[0].game, seats, frozenset(cards.items())].append(pair)
    for pairs in alike.values():
        found += _search(pairs, tries)
    return found


Pair = tuple[Variant, Variant]


def _may_differ(ours: Variant, theirs: Variant) -> bool:
    """Whether they can play the same deal, and by different rules."""
    mine, other = ours.choose().engine, theirs.choose().engine
    if ours.game != theirs.game:
        return False
    if isinstance(mine, TrickRules):
        return mine != other and mine.players[-1] == other.players[-1]
    # How many may sit down changes no deal that both can seat.
    return replace(mine, players=other.players) != other


def _tells_apart(endings: dict[str, Ending], pair: Pair) -> bool:
    mine, other = (endings.get(each.id) for each in pair)
    return bool(mine and other and mine != other)


def _search(pairs: list[Pair], tries: int) -> Iterator[Contrast]:
    """Deals from one seeded run, each of which tells apart a pair that no earlier one did."""
    games = [each.choose().engine for each in dict.fromkeys(chain(*pairs))]
    for script in arranged_deals(games, tries, seed=1):
        deals = ((each.id, ruled(each, script)) for each in dict.fromkeys(chain(*pairs)))
        endings = {id: ending(deal) for id, deal in deals if deal}
        if len(left := [each for each in pairs if not _tells_apart(endings, each)]) < len(pairs):
            yield Contrast(Topic("endings")("found").as_text(), script, endings)
        if not (pairs := left):
            return


def ruled(variant: Variant, script: Script) -> Deal | None:
    """The deal under the default choices, if it is legal and no rule in words could change it."""
    ruleset = variant.choose()
    deal = attempt(ruleset.engine, script)
    return None if touching(ruleset, deal) else deal


def search_between(ours: Variant, theirs: Variant, tries: int = 3000) -> Iterator[Contrast]:
    """At most one. The two may be an old and a new version of one variant."""
    if not _may_differ(ours, theirs):
        return
    games = ours.choose().engine, theirs.choose().engine
    scripts = (
        script
        for script in arranged_deals(games, tries, seed=1)
        if not any(each.unplayed and not ruled(each, script) for each in (ours, theirs))
    )
    script = first_difference(*games, scripts, ending)
    mine, other = (script and ruled(each, script) for each in (ours, theirs))
    if script and mine and other:
        other_name = theirs.id if theirs.id != ours.id else f"{theirs.id}, changed"
        endings = {ours.id: ending(mine), other_name: ending(other)}
        yield Contrast(Topic("endings")("found").as_text(), script, endings)
