"""The words of play, the deals that were worked out for them, and a player that follows a deal
under any rules."""

import json
from functools import cache, cached_property
from typing import NamedTuple

import yaml

from cucu_docs.checks.audit import Breach, audit
from cucu_docs.corpus import Corpus, Ruleset
from cucu_docs.corpus.applying import applicable, missing
from cucu_docs.corpus.compile import EFFECTS
from cucu_docs.corpus.lint.combinations import lint
from cucu_docs.corpus.ranking import card_order
from cucu_docs.corpus.read.coerce import Coercion
from cucu_docs.corpus.read.schemas import POWER, term, vocabulary
from cucu_docs.corpus.read.yaml_tree import read_tree
from cucu_docs.deals import Script, read_deals, replay
from cucu_docs.deals.reading import Reading
from cucu_docs.deals.ruling import event_as_json, outcome
from cucu_docs.engine import CHANCE, OVER, Deal, Kind, start_deal
from cucu_docs.engine.deal import WAIT
from cucu_docs.engine.exchange.effects import Trait
from cucu_docs.engine.exchange.rules import Power
from tests.support import ROOT

HERE = ROOT / "tests/engine"
ANY_POWER = POWER + "top-card"
EFFECT_LISTS = ANY_POWER, "two-fools"


class Word(NamedTuple):
    rule: str
    """All powers go by one id."""
    word: str = ""
    """Empty for a rule that has only cards or numbers."""
    detail: str = ""

    def __str__(self):
        rule = "power" if self.rule == ANY_POWER else self.rule
        return ": ".join(filter(None, (rule, self.word, self.detail)))


def _in_schema(node):
    """Each word of a rule's schema, with its detail if it has a choice of them."""
    yield from ((word, "") for word in node.get("enum", ()))
    for key in "then", "else", "items", "additionalProperties":
        if isinstance(node.get(key), dict):
            yield from _in_schema(node[key])
    for branch in node.get("then", {}), node.get("else", {}):
        for word, value in branch.get("properties", {}).items():
            yield from ((word, detail) for detail in value.get("enum", [""]))


@cache
def words_of(rule):
    return [Word(rule, *each) for each in _in_schema(term(rule).value)] or [Word(rule)]


def words_of_play():
    """Those of the rules of play and of the powers, and any of a rule that sets the table."""
    terms = vocabulary().values()
    rules = [t.id for t in terms if t.kind == "play" or (t.kind == "table" and t.words)]
    return [word for rule in (*rules, ANY_POWER) for word in words_of(rule)]


def _parts(value):
    return value if isinstance(value, list) else [value]


def _is(word, part):
    """Whether this part of a value is that word."""
    if not isinstance(part, dict):
        return not word.word or part == word.word
    if word.detail:
        return part.get(word.word) == word.detail
    return not word.word or word.word in (*part, *part.values())


def places(word, values):
    """The rules in which a game has a word."""
    rules = [r for r in values if r.startswith(POWER)] if word.rule == ANY_POWER else [word.rule]
    return [r for r in rules if values.get(r) and any(_is(word, p) for p in _parts(values[r]))]


def replaced(value, word, other):
    """The value with another word in place of this one, or with none."""
    new = other and ({other.word: other.detail} if other.detail else other.word)
    if isinstance(value, list) and word.word:
        return [p for p in (new if _is(word, p) else p for p in value) if p] or None
    if isinstance(value, dict) and word.word in value.values():
        changed = {card: new if each == word.word else each for card, each in value.items()}
        return {card: each for card, each in changed.items() if each} or None
    return new


class Game(Ruleset):
    """A game with other values than its variant's. To load a file for each would take too long."""

    def __init__(self, parent, stated):
        self.variant, self.options, self.pack, self.rules = parent.variant, {}, parent.pack, {}
        self.stated = stated
        self.values = applicable(self.variant.game, stated, self.pack)
        self.order = card_order(self.values, self.pack)


def game_with(game, changes):
    """The game with these values, and the first word or least number of any rule that they make
    necessary. None if such a rule has neither."""
    game = Game(game, game.stated | changes)
    for rule in missing(game.variant.game, game.values, game.pack):
        first = next(iter(term(rule).words), term(rule).value.get("minimum"))
        return game_with(game, {rule: first}) if first else None
    return game


def powers(**steps):
    """As a change to typed rules."""
    return {"powers": {card: Power(f"power-{card}", each) for card, each in steps.items()}}


def is_refused(ruleset):
    return not ruleset or bool(lint(ruleset))


def _filler(deal):
    """A middling card, and another for the next cut, or a cut for the pot would never end."""
    cuts = sum(event.kind is Kind.CUTS for event in deal.events[-1:])
    return deal.stock[len(deal.stock) // (2 + cuts)]


def follow(rules, script):
    """Plays a script as nearly as these rules allow. A move that is not on offer is left out, and
    where the script has no card, the stock gives a middling one."""
    deal = start_deal(rules, script.table)
    moves, stock, dealt = list(script.moves or ()), list(script.stock), None
    while deal.turn != OVER:
        if deal.turn == CHANCE:
            if dealt is None:
                dealt = [card for seat in deal.order for card in script.hands[seat] or [""]]
            card = (dealt or stock or [""]).pop(0)
            deal.apply(card if card in deal.stock else _filler(deal))
            continue
        coming = moves[:1] if deal.moves[0] == WAIT else moves
        due = next((move for move in coming if move[0] == deal.turn), None)
        if due and due[1] in deal.moves:
            moves.remove(due)
            deal.apply(due[1])
        else:
            wishes = script.wants.get(deal.turn, ())
            deal.apply(next((wish for wish in wishes if wish in deal.moves), deal.moves[0]))
    return deal


def told(deal):
    """Its events as `tells` has them."""
    events = map(event_as_json, deal.events)
    return [
        " ".join([*(str(v) for k, v in each.items() if k != "rule"), f"({each['rule']})"])
        for each in events
    ]


@cache
def released_game(id):
    """That of a release, which never changes."""
    variant = _released().variant(id)
    stated = {rule: each.choices[0].value for rule, each in variant.statements.items()}
    return Game(variant.choose(), stated)


@cache
def _released():
    return Corpus(ROOT / "tests/format_1/second/rules")


def typed_value(rule, written):
    """As a file's reader gives it."""
    tree = read_tree(HERE, json.dumps(written))
    return (
        None
        if written == "none"
        else Coercion(_released().card_names).value(tree, term(rule).value, ())
    )


class Case:
    """One deal of house_deals.yaml or word_deals.yaml."""

    def __init__(self, written):
        self.about, self.tells = written["about"], written.get("tells", [])
        self._extends, self._deal = written.get("extends", "ranter-go-round"), written["deal"]
        powers = {POWER + str(card): each for card, each in written.get("powers", {}).items()}
        stated = written.get("rules", {}) | powers
        self.values = {rule: typed_value(rule, each) for rule, each in stated.items()}
        """Those that the case itself states."""

    @cached_property
    def game(self):
        return game_with(released_game(self._extends), self.values)

    @cached_property
    def _written(self):
        deal = ({} if "moves" in self._deal else {"wants": {}}) | self._deal
        (written,), _ = read_deals(HERE / "deal.json", text=json.dumps(deal))
        assert not written.faults()
        return written

    @property
    def expect(self):
        return self._written.data["expect"]

    @cached_property
    def script(self):
        return Script.read(Reading(self._written, self.game))

    @cached_property
    def deal(self):
        return replay(self.game.engine, self.script)

    def is_as_expected(self, game, deal):
        result, events = outcome(deal, game), iter(told(deal))
        return (
            all(result.get(key) == wanted for key, wanted in self.expect.items())
            and all(each in events for each in self.tells)
            and (self.script.moves is None or Script.of(deal).moves == Script.of(self.deal).moves)
        )


@cache
def cases():
    files = (HERE / f"{name}_deals.yaml" for name in ("house", "word"))
    return [Case(each) for file in files for each in yaml.load(file.read_bytes(), yaml.CSafeLoader)]


class Trial(NamedTuple):
    case: Case
    rule: str
    without: Deal
    tells_apart: bool
    """The deal then fails its expectations, and the auditor too sees that the games differ."""


def rivals(word):
    """The other words that could stand in its place."""
    others = [other for other in words_of(word.rule) if other != word]
    if word.rule not in EFFECT_LISTS:
        listed = term(word.rule).value.get("then", {}).get("items", {}).get("enum", ())
        return [other for other in others if (other.word in listed) == (word.word in listed)]

    def settles(each):
        return Trait.SETTLES in EFFECTS[each.word].traits

    return [each for each in others if each.word == word.word or (settles(word) and settles(each))]


def _nudged(value):
    """For a rule that every game has, and that has only numbers or cards."""
    if isinstance(value, dict):
        return {key: _nudged(each) for key, each in value.items()}
    return value[::-1] if isinstance(value, list) else value - 1


def _plain_words(rule):
    detailed = term(rule).value.get("items", term(rule).value).get("then", {}).get("properties", ())
    return [each.word for each in words_of(rule) if each.word not in detailed]


def _other_game(case, rule, word, rival):
    """The case's game with a rival in place of the word, or with nothing. None if there is none."""
    ruleset = case.game
    value = ruleset.values[rule]
    if rival and not rival.detail and rival.word not in _plain_words(rule):
        return None  # It needs a number or a card, so its own deal must tell the two apart.
    other = game_with(ruleset, {rule: replaced(value, word, rival)})
    if not rival and not word.word and term(rule).core:
        return game_with(ruleset, {rule: _nudged(value)})
    if not rival and word.rule in EFFECT_LISTS and is_refused(other):
        other = game_with(ruleset, {rule: None})
    return None if is_refused(other) or places(word, {rule: other.values.get(rule)}) else other


def _is_caught(rules, deal):
    try:
        audit(rules, deal.table, deal.events, deal.result)
    except Breach:
        return True
    return False


def trials(word, rival):
    """Each deal of the word that can be played with the rival in its place, or with nothing."""
    for case in cases():
        for rule in places(word, case.values):
            if case.game.has(rule) and (other := _other_game(case, rule, word, rival)):
                theirs = follow(other.engine, case.script)
                is_seen = _is_caught(case.game.engine, theirs) or _is_caught(
                    other.engine, case.deal
                )
                yield Trial(case, rule, theirs, is_seen and not case.is_as_expected(other, theirs))


@cache
def proof(word):
    """The first trial that shows what a word does: against its absence, if a game can lack it."""
    can_lack = word.rule in EFFECT_LISTS or not term(word.rule).core or not word.word
    others = [None] if can_lack and next(trials(word, None), None) else rivals(word)
    return next(
        (each for rival in others for each in trials(word, rival) if each.tells_apart), None
    )
