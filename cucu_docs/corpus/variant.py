"""A resolved variant, and the one game that it becomes when its choices are made."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from ..engine import ExchangeRules, Game, Rules, TrickRules
from ..engine.exchange.rules import Reranking
from ..language import Text, Topic
from .applying import applicable, applies, features, missing
from .compile import compile_rules, rerankings
from .dates import year_of
from .faults import Fault, Location, UnknownName, fold, quoted, suggest
from .model import Choice, Citation, Dialect, Note, Noun, Pack, Place, Review, Rule, Saying
from .ranking import Values, card_order, unranked
from .read.document import Document
from .read.schemas import POWER, TOP_CARD, in_book_order, term
from .unplayed import CHANGE_NO_DEAL, CHANGE_THE_ROW, SILENCES, InWords

_phrase = Topic("lint")
_YES_OR_NO = {"true": "yes", "false": "no"}


def _unplayed(rules: Iterable[Rule]) -> tuple[InWords, ...]:
    played = (rule for rule in rules if rule.id not in CHANGE_NO_DEAL)
    return tuple(dict.fromkeys(rule.in_words for rule in played if rule.in_words))


class WrittenDeal(NamedTuple):
    """A deal as a file has it: checked against the schema, not yet against any rules."""

    data: Mapping[str, Any]
    document: Document
    path: tuple[str | int, ...]

    @property
    def about(self) -> Text:
        return Text.of(self.data.get("about", ""))

    def where(self, *path: str | int) -> Location:
        return self.document.where(*self.path, *path)

    def faults(self) -> list[Fault]:
        """The errors that the reading of the file found within this deal."""
        return self.document.errors_under(self.path)


@dataclass(frozen=True, eq=False)
class Variant:
    id: str
    name_by_language: Text
    subtitle: Text
    also_called: tuple[str, ...]
    in_a_line: Text
    """What the game is like, for somebody who is choosing one. It may be empty."""
    about: Text
    game: Game
    is_base: bool
    parent: "Variant | None" = field(repr=False)
    likeness: tuple[Citation, ...] = field(repr=False)
    """The sources that say it is like its parent."""
    plays_like: str
    place: Place | None
    date: Text
    year: int | None
    citations: tuple[Citation, ...] = field(repr=False)
    dialect: str
    names: Mapping[str, tuple[str, ...]] = field(repr=False)
    statements: Mapping[str, Rule] = field(repr=False)
    """Every rule stated or inherited, also those that do not apply. Most callers want `rules`."""
    packs: Mapping[str, Pack] = field(repr=False)
    notes: tuple[Note, ...] = field(repr=False)
    examples: tuple[WrittenDeal, ...] = field(repr=False)
    file: Path
    lint: "Callable[[Ruleset], list[Fault]]" = field(repr=False)
    """Finds the rules of one of its games that do not go together."""
    saying: Callable[[str], Saying | None] = field(repr=False)
    """Finds what the words of a call mean."""
    silent_on: tuple[str, ...] = ()
    """What its source does not give: `stakes`, `lives`, `ending`."""
    reviews: tuple[Review, ...] = ()
    warnings: tuple[Fault, ...] = field(default=(), repr=False)
    is_draft: bool = False
    """Its file is from outside the corpus, even if its id is not."""
    nouns: Mapping[str, Mapping[str, Noun]] = field(default_factory=dict, repr=False)
    """The forms of its own local names, as a pack has them."""
    _made: "dict[Any, Ruleset]" = field(default_factory=dict, repr=False, init=False)

    @property
    def name(self) -> str:
        return str(self.name_by_language)

    def title(self, language: str = "en") -> str:
        name, subtitle = self.name_by_language.say(language), self.subtitle.say(language)
        return f"{name} ({subtitle})" if subtitle else name

    @property
    def unplayed(self) -> tuple[InWords, ...]:
        """With any of these, the variant is only partly playable."""
        return _unplayed(self.rules.values())

    def silence(self, rule: str) -> str:
        """What the source lacks, if this rule is ours in its place."""
        topic = SILENCES.get(rule, "")
        return topic if topic in self.silent_on else ""

    @property
    def sort_year(self) -> int | None:
        return self.year or year_of(self.date)

    @cached_property
    def options(self) -> dict[str, tuple[str, ...]]:
        """The options and readings by name, each with its values, the default first."""
        return {
            rule.option: tuple(choice.name for choice in rule.choices)
            for rule in self.statements.values()
            if rule.option
        }

    def hands_down(self, rule: str) -> bool:
        """Whether a child would inherit some value for the rule. It may be asked of a base."""
        stated = self.statements.get(rule)
        return stated is not None and any(choice.value is not None for choice in stated.choices)

    def single_changes(self) -> Iterator[dict[str, str]]:
        """The defaults, and then every other value of every option by itself."""
        yield {}
        for option, values in self.options.items():
            yield from ({option: value} for value in values[1:])

    @cached_property
    def rules(self) -> dict[str, Rule]:
        """The rules that apply under some choice, in the order of a rule book."""
        found = {
            rule: None for change in self.single_changes() for rule in self.choose(change).rules
        }
        return {rule: self.statements[rule] for rule in in_book_order(list(found))}

    @property
    def rerankings(self) -> list[Reranking]:
        """Every change of rank that any choice makes."""
        choices = (
            self.statements[ExchangeRules.reorder].choices
            if ExchangeRules.reorder in self.statements
            else ()
        )
        return [move for choice in choices for move in rerankings(choice.value)]

    def setting_for(self, rule: str, made: Mapping[str, str]) -> dict[str, str] | None:
        """The plainest choices under which a rule applies, given those made. It may need one
        that is still open, as a rule for a card's optional power does."""
        settings = ({**change, **made} for change in self.single_changes())
        return next((each for each in settings if rule in self.choose(each).rules), None)

    def choose(self, options: Mapping[str, str] | None = None) -> "Ruleset":
        """The game with these choices made, and the defaults for the rest."""
        made = {}
        for option, value in (options or {}).items():
            if (option := fold(option)) not in self.options:
                asked, guess = quoted(option), suggest(option, self.options)
                raise UnknownName(
                    _phrase("choice.no-option", variant=self.id, option=asked, guess=guess)
                )
            values, word = self.options[option], fold(str(value))
            made[option] = word if word in values else _YES_OR_NO.get(word, word)
            if made[option] not in values:
                asked, guess = quoted(value), suggest(word, values)
                raise UnknownName(
                    _phrase("choice.no-value", option=option, value=asked, guess=guess)
                )
        key = tuple(sorted(made.items()))
        if key not in self._made:
            self._made[key] = Ruleset(self, made)
        return self._made[key]

    def playable(self, options: Mapping[str, str] | None = None) -> "Ruleset":
        """The game that a user has asked for. Raises UnknownName if its choices clash."""
        ruleset = self.choose(options)
        if ruleset.clashes:
            raise UnknownName(ruleset.clashes[0].text)
        return ruleset


def line_of(variant: Variant | None) -> Iterator[str]:
    """Its id, and then those of its ancestors, bases included."""
    while variant:
        yield variant.id
        variant = variant.parent


def name_lists(variant: Variant) -> list[Mapping[str, tuple[str, ...]]]:
    """Its own names for the cards, and those of every dialect of its packs."""
    return [variant.names, *(d.names for pack in variant.packs.values() for d in pack.dialects)]


class Ruleset:
    """One playable game. The engine, the sentences and the tables all start from this."""

    def __init__(self, variant: Variant, options: Mapping[str, str]) -> None:
        self.variant = variant
        self.options = options
        """Only the choices that were asked for."""
        chosen = {key: rule.chosen(options) for key, rule in variant.statements.items()}
        self.pack = variant.packs[chosen["pack"].value]
        self.values: Values = applicable(
            variant.game, {key: choice.value for key, choice in chosen.items()}, self.pack
        )
        """The value of each rule that applies; None where the rule is `none`. Other packages read
        `engine` instead."""
        self.order = card_order(self.values, self.pack)
        """The ids of the cards from high to low; in a trick game, suit after suit."""
        in_words = [rule for rule in chosen if self.in_words(rule) and rule not in self.values]
        # A power drops out with its card. Other words may be all that a rule has to act on.
        told = [*self.values, *(rule for rule in in_words if not rule.startswith(POWER))]
        told = [rule for rule in told if not self._is_covered(rule)]
        by_card = sorted(told, key=lambda rule: self._place_of(self.card_of(rule)))
        self.rules: dict[str, Choice] = {rule: chosen[rule] for rule in in_book_order(by_card)}

    def _is_covered(self, detail: str) -> bool:
        """A detail goes with the rule that words replace, unless it is stated anew."""
        words = self.in_words(term(detail).part_of)
        return bool(words and (detail, self.variant.statements[detail].stated_in) in words.hides)

    def _place_of(self, card: str) -> int:
        return self.order.index(card) if card in self.order else -1

    def card_of(self, rule: str) -> str:
        """The card whose power this rule is, or nothing."""
        card = rule.removeprefix(POWER) if rule.startswith(POWER) else ""
        return self.order[0] if card == TOP_CARD else card

    def in_words(self, rule: str) -> InWords | None:
        """The words that stand in place of this rule. `has` and `engine` know nothing of them."""
        stated = self.variant.statements.get(rule)
        return stated.in_words if stated else None

    @cached_property
    def unplayed(self) -> tuple[InWords, ...]:
        """The rules that `engine` does not play. `touching` tells if one matters in a deal."""
        return _unplayed(self.variant.statements[rule] for rule in self.rules)

    @property
    def order_in_words(self) -> InWords | None:
        """The words, if any, that say which cards there are or how they rank."""
        return next(filter(None, map(self.in_words, CHANGE_THE_ROW)), None)

    @property
    def rows(self) -> Mapping[str, tuple[str, ...]]:
        """Each suit's cards from high to low, to show to a reader. None, if words give them."""
        return {} if self.order_in_words else self.engine.suits

    @cached_property
    def unranked(self) -> frozenset[str]:
        return unranked(self.values, self.pack)

    def has(self, rule: str) -> bool:
        return self.values.get(rule) is not None

    def could_have(self, rule: str) -> bool:
        """Whether the rule would have anything to act on."""
        return applies(rule, self.features)

    @cached_property
    def features(self) -> set[str]:
        """The rules, words and effects that the game has, as a declaration names them."""
        return features(self.values, self.pack)

    def exported(self, rule: str) -> Any:
        """A rule's value as a file has it: to be written out or compared, not looked into."""
        return self.values.get(rule)

    def with_value(self, rule: str, value: Any) -> "Ruleset":
        """The same game with another value for one rule. It may then not be whole."""
        changed = copy(self)
        for cached in vars(self).keys() & vars(Ruleset).keys():
            delattr(changed, cached)
        changed.values = applicable(self.variant.game, {**self.values, rule: value}, self.pack)
        return changed

    @cached_property
    def clashes(self) -> list[Fault]:
        """What is wrong with these choices together. Each alone was checked as the file loaded."""
        return self.variant.lint(self) if len(self.options) > 1 else []

    @cached_property
    def is_whole(self) -> bool:
        """Whether it has every rule that it needs, and its choices go together."""
        return not (missing(self.variant.game, self.values, self.pack) or self.clashes)

    @cached_property
    def engine(self) -> Rules:
        if missing(self.variant.game, self.values, self.pack):
            chosen = ", ".join(f"{option}={value}" for option, value in self.options.items())
            raise UnknownName(_phrase("choice.clash", chosen=chosen, variant=self.variant.id))
        return compile_rules(self.variant.game, self.values, self.pack)

    @property
    def exchange(self) -> ExchangeRules:
        """For code that deals only with round games."""
        assert isinstance(self.engine, ExchangeRules)
        return self.engine

    @property
    def tricks(self) -> TrickRules:
        """For code that deals only with trick games."""
        assert isinstance(self.engine, TrickRules)
        return self.engine

    def local_names(self, card: str) -> tuple[str, ...]:
        """What this variant's players call a card, the usual name first."""
        dialect = self._dialect
        return self.variant.names.get(card) or (dialect.names.get(card, ()) if dialect else ())

    def forms_of(self, name: str) -> Mapping[str, Noun]:
        """How a local name goes in a sentence, in each language for which that is known."""
        return {**self.pack.nouns.get(fold(name), {}), **self.variant.nouns.get(fold(name), {})}

    @property
    def name_citations(self) -> tuple[Citation, ...]:
        """The sources of the pack's local names, if any of those are used."""
        dialect, own = self._dialect, self.variant.names
        is_used = dialect and any(card in dialect.names and card not in own for card in self.order)
        return dialect.citations if dialect and is_used else ()

    @property
    def _dialect(self) -> Dialect | None:
        named = (each for each in self.pack.dialects if each.id == self.variant.dialect)
        return next(named, next(iter(self.pack.dialects), None))
