"""One rule as a title, as sentences, and as a cell for a table."""

from collections.abc import Iterable
from functools import cached_property, lru_cache, partial
from itertools import groupby
from operator import attrgetter

from ..corpus import Ruleset
from ..corpus.meetings import exceptions
from ..corpus.model import Noun
from ..corpus.read.schemas import ADDED, POWER, TOP_CARD
from ..engine import ExchangeRules, Rules, by_kind
from ..engine.rules import Direction
from ..language import Catalogue, capital
from .exchange.powers import power_cell
from .exchange.rules import ExchangePhrasing, call_phrase
from .names import Speaker
from .phrasing import Phrase, Phrasing, aside, phrase
from .tricks.rules import TrickPhrasing

_SIDES = {"next", "previous"}


@lru_cache(maxsize=256)
def power_rules(ruleset: Ruleset) -> tuple[str, ...]:
    """Those of the cards that have a power, typed or in words."""
    told = (rule for rule in ruleset.rules if ruleset.has(rule) or ruleset.in_words(rule))
    return tuple(rule for rule in told if rule.startswith(POWER))


def special_cards(ruleset: Ruleset) -> list[str]:
    return list(dict.fromkeys(map(ruleset.card_of, power_rules(ruleset))))


class RuleText(Speaker):
    def __init__(self, ruleset: Ruleset, language: str = "en", *, is_plain: bool = False) -> None:
        """A plain text names the special card of a game that has only one."""
        super().__init__(ruleset, language, "rules")
        self._is_plain = is_plain

    @cached_property
    def _special(self) -> str:
        cards = special_cards(self.ruleset) if self._is_plain else []
        return self.noun(cards[0]).a if len(cards) == 1 else self.say("power.any")

    @cached_property
    def _phrasing(self) -> Phrasing:
        exchange, tricks = partial(ExchangePhrasing, self), partial(TrickPhrasing, self)
        return by_kind(self.ruleset.engine, exchange=exchange, tricks=tricks)

    @cached_property
    def _outside(self) -> Catalogue:
        return Catalogue(self.language, "in-words")

    def heading(self, rule: str) -> str:
        """The title in this variant's own book, where words may bring their own."""
        words = self.ruleset.in_words(rule)
        has_own = words and words.title and rule == words.rules[0]
        return words.title.say(self.language) if words and has_own else self.title(rule)

    def title(self, rule: str) -> str:
        if rule.startswith(ADDED) and (words := self.ruleset.in_words(rule)):
            return words.title.say(self.language)
        if rule == POWER + TOP_CARD:
            return self.sentence("power.top-card")
        if rule.startswith(POWER):
            return capital(self.label(rule.removeprefix(POWER)))
        return self.sentence(rule)

    def sentences(self, rule: str, *, form: str = "") -> str:
        """`form` is preferred where the catalogue has it: `taught`, or `tabled`, which leaves the
        points of the cards to a table."""
        words = self.ruleset.in_words(rule)
        said = words.text.say(self.language) if words else self._generated(rule, form)
        topic = self.ruleset.variant.silence(rule)
        return f"{self._outside.say(f'silent-rule.{topic}')} {said}" if topic else said

    def taught(self, rule: str) -> str:
        """The fuller forms speak of left and right, and of how the cards answer. Where words
        replace those rules, they cannot be trusted."""
        return self.sentences(rule, form="" if self._has_words_for_play else "taught")

    @cached_property
    def _has_words_for_play(self) -> bool:
        game = self.ruleset
        return any(map(game.in_words, (Rules.direction, ExchangeRules.turn, *power_rules(game))))

    def gist(self, rule: str) -> str:
        """What a typed rule says by itself, without the exceptions that other rules bring."""
        apart, phrases = exceptions(self.ruleset, rule), self._phrasing.of(rule)
        form = "" if self._has_words_for_play else "taught"
        return " ".join(
            self._in_form(rule, each, form) for each in phrases if each.key not in apart
        )

    def _generated(self, rule: str, form: str) -> str:
        if self.ruleset.has(rule):
            phrases = self._phrasing.of(rule)
        elif not (phrases := self._phrasing.in_place_of(rule)):
            key = "power.none" if rule.startswith(POWER) else f"{rule}.none"
            if not self.has(key):
                return self.say("no-rule", title=self.title(rule))
            phrases = [phrase(key)]
        runs = groupby(phrases, attrgetter("is_aside"))
        return " ".join(self._run(rule, run, form, is_aside=is_aside) for is_aside, run in runs)

    def _run(self, rule: str, phrases: Iterable[Phrase], form: str, *, is_aside: bool) -> str:
        """Asides stand apart unless the rule is all ours: no source or parent vouches for them."""
        said = " ".join(self._in_form(rule, each, form) for each in phrases)
        stated = self.ruleset.rules.get(rule)  # The manual tries out words that no file states.
        if is_aside and stated and stated.evidence.label != "editorial":
            return Catalogue(self.language, "citing").say("clarification", text=said)
        return said

    def exceptions_beyond(self, rule: str, usual: Ruleset) -> str:
        """The exceptions that this game's choices add to a rule of the usual game."""
        if not self.ruleset.has(rule) or self.ruleset.in_words(rule):
            return ""
        known = exceptions(usual, rule)
        added = [aside(key) for key in exceptions(self.ruleset, rule) if key not in known]
        return self._run(rule, added, "", is_aside=True) if added else ""

    def _in_form(self, rule: str, said: Phrase, form: str) -> str:
        say = partial(self.sentence, special=self._special, **said.details)
        key = f"{said.key}-{form}"
        if self.has(key) and (self._may_name_a_side(rule) or not self.uses(key) & _SIDES):
            return say(key, **self.bearings)
        return say(said.key)

    def _may_name_a_side(self, rule: str) -> bool:
        """Under an attested mark, only if a source gives the direction too."""
        own, direction = (self.ruleset.rules[each].evidence.kind for each in (rule, "direction"))
        return own != "attested" or direction == "attested"

    @cached_property
    def bearings(self) -> dict[str, str]:
        """What a sentence can name once all the choices are made."""
        sides = [self.say("direction.left"), self.say("direction.right")]
        after, before = sides[:: 1 if self.ruleset.engine.direction is Direction.CLOCKWISE else -1]
        return {"next": after, "previous": before, "top": self.noun(self.ruleset.order[0]).a}

    def in_place_of_usual(self, usual: Ruleset) -> str:
        """For a choice that moves the power away from the card that a plain text has named."""
        ours, theirs = special_cards(self.ruleset), special_cards(usual)
        if not (self._is_plain and len(ours) == len(theirs) == 1) or ours == theirs:
            return ""
        card, other = self.noun(ours[0]), self.noun(theirs[0])
        return self.sentence("power.in-its-place", card=card.the, other=other.the)

    def call(self, occasion: str, call: str, means: str) -> str:
        """One of the calls by itself, with its meaning if that is given."""
        said = call_phrase(self, occasion, call, means)
        return self.sentence(said.key, **said.details)

    def says_absence(self, rule: str) -> bool:
        """Whether it is worth a sentence that the game lacks this rule."""
        return not rule.startswith(POWER) and self.has(f"{rule}.none")

    def cell(self, rule: str) -> str:
        """Also for a rule that the game lacks."""
        if words := self.ruleset.in_words(rule):
            return (words.short or words.text).say(self.language)
        if not self.ruleset.has(rule):
            key = "power.none-cell" if rule.startswith(POWER) else f"{rule}.none-cell"
            return self.say(key if self.has(key) else "no-rule.cell")
        if card := self.ruleset.card_of(rule):
            return power_cell(self, self.ruleset.exchange.powers[card])
        cells = (
            self.say(f"{key}-cell" if self.has(f"{key}-cell") else f"{rule}.cell", **details)
            for key, details, is_aside in self._phrasing.of(rule)
            if not is_aside
        )
        return "; ".join(dict.fromkeys(cells))


class CommonText(RuleText):
    """For what stands over several variants, where no pack's own names will do."""

    def noun(self, card: str) -> Noun:
        return self.role(card)

    def label(self, card: str) -> str:
        return self.role(card).name
