"""The questionnaire for a player. The schema decides which questions there are, and what answers
each has."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from ..analysis.order import in_reading_order
from ..corpus import Corpus, Variant
from ..corpus.compile import EFFECTS
from ..corpus.edit.flow import in_flow
from ..corpus.lint.combinations import ANSWERS, FOOLS_FATES
from ..corpus.read.schemas import POWER, TOP_CARD, Term, term, vocabulary
from ..engine import ExchangeRules, Game, Rules
from ..engine.exchange.effects import Trait
from ..language import Catalogue
from ..prose import RuleText
from .asking import Wordings
from .forms import CARD, NUMBER, TEXT, Form, forms, quoted_text
from .typeset import Data, check_format, forget_layouts, phrase, typeset

BLANK = "______"
_FEW_IN = 8
"""A rule is rare if fewer than one variant in so many has it."""
_BEFORE_THE_ANSWER = Trait.REVEALS | Trait.DECIDES


class Answer(NamedTuple):
    words: str
    lines: tuple[str, ...]


class Question(NamedTuple):
    asks: str
    answers: tuple[Answer, ...]
    is_choice: bool = True
    """If not, every answer is a blank to fill in."""


class Chapter(NamedTuple):
    title: str
    under: str
    """The key of the file that its lines go under; empty for the left margin."""
    questions: tuple[Question, ...]


class Part(NamedTuple):
    title: str
    chapters: tuple[Chapter, ...]


class Interview:
    def __init__(self, corpus: Corpus, language: str) -> None:
        self.variants = in_reading_order(corpus.survey()[0])
        self.packs = corpus.packs()
        self.language = language
        self._wordings = Wordings(language, BLANK)
        self._wording = self._wordings.answer
        self.words, self.rules = self._wordings.words, self._wordings.rules

    def parts(self) -> list[Part]:
        terms, say = vocabulary().values(), self.words.say
        shared = [each for each in terms if len(each.games) > 1]
        parts = [Part(say("part.all"), (*self._witness(), *self._chapters(shared)))]
        for game in Game:
            own = [each for each in terms if each.games == (game,)]
            rare = self._rare(game, own)
            usual = self._chapters([each for each in own if each not in rare], with_powers=True)
            parts.append(Part(say(f"part.{game}"), tuple(usual)))
            if rare:
                parts.append(Part(say(f"part.{game}-rare"), tuple(self._chapters(rare))))
        return parts

    def _rare(self, game: Game, terms: Sequence[Term]) -> list[Term]:
        """The rules that few known games have, which can wait. Trick games are too few to tell."""
        known = [each for each in self.variants if each.game == game]
        uses = Counter(rule for each in known for rule in each.rules)
        if len(known) < _FEW_IN:
            return []
        return [each for each in terms if uses[each.id] * _FEW_IN < len(known)]

    def _chapters(self, terms: Sequence[Term], *, with_powers: bool = False) -> Iterator[Chapter]:
        for section, members in groupby(terms, lambda each: each.section):
            title = self.rules.say(f"section.{section}")
            if section == "powers" and with_powers:
                yield Chapter(title, "powers", (*self._known_powers(), self._effects()))
                title = self.words.say("chapter.after-powers")
            yield Chapter(title, "rules", tuple(map(self._question, members)))

    def _question(self, rule: Term) -> Question:
        found = forms(rule.value, {"pack": list(self.packs)})
        if rule.id == ExchangeRules.two_fools:
            found = [_completed(form, FOOLS_FATES) for form in found]
        answers = [
            Answer(self._answer(rule.id, form), (f"{rule.id}: {quoted_text(form.yaml)}",))
            for form in found
        ]
        if absent := self._wordings.absence(rule):
            answers.append(Answer(absent, (f"{rule.id}: none",)))
        asks = [self._wordings.question(rule.id)]
        if self.words.has(how := f"{rule.id}.on-paper"):
            asks.append(self.words.say(how))
        return Question(" ".join(asks), tuple(answers))

    def _answer(self, rule: str, form: Form) -> str:
        if form.key in self.packs and rule == Rules.pack:
            pack = self.packs[form.key]
            return self.rules.say("pack.says", pack=pack.name.say(self.language), n=pack.size)
        if form.key and rule == ExchangeRules.two_fools:
            return " ".join(self._wording(rule, word) for word in form.words)
        # Asking for a phrase that is not there names it in the error.
        return self._wording(rule, form.key or "says") or self.words.say(f"{rule}.{form.key}")

    def _known_powers(self) -> Iterator[Question]:
        """For each card that has a power anywhere, all that it is known to do."""
        known: dict[str, dict[str, str]] = {}
        asks: dict[str, str] = {}
        for text, rule, value in _stated_powers(self.variants, self.language):
            card = rule.removeprefix(POWER)
            kind = "ordinary" if text.ruleset.pack.is_ordinary else "card"
            key = "power.top" if card == TOP_CARD else f"power.{kind}"
            asks.setdefault(card, self.words.say(key, name=text.noun(card).the))
            known.setdefault(card, {}).setdefault(in_flow(value), text.sentences(rule))
        for card, powers in known.items():
            powers["none"] = self.rules.say("power.none")
            answers = (Answer(words, (f"{card}: {yaml}",)) for yaml, words in powers.items())
            yield Question(asks[card], tuple(answers))

    def _effects(self) -> Question:
        answers = []
        for form in forms(term(POWER).value):
            whole = _completed(form._replace(words=(form.key,)), ANSWERS)
            words = " ".join(self._wording("effect", word) for word in whole.words)
            answers.append(Answer(words, (f"{CARD}: {whole.yaml}",)))
        return Question(self.words.say("power.other"), tuple(answers))

    def _witness(self) -> Iterator[Chapter]:
        say = self.words.say

        def blanks(message: str, **lines: Sequence[str]) -> Question:
            answers = (Answer(say(f"{message}.{key}"), tuple(each)) for key, each in lines.items())
            return Question(say(message), tuple(answers), is_choice=False)

        source = blanks(
            "testimony",
            id=["source: <source>", "new-sources:", "  - id: <source>", "    kind: oral"],
            where=[f"    where: {TEXT}"],
            when=[f"    when: {TEXT}"],
        )
        consent = blanks(
            "consent",
            yes=["    may-be-named: yes", f"    who: {TEXT}"],
            no=["    may-be-named: no"],
        )
        place = blanks(
            "town",
            id=["place: <place>", "new-places:", "  - id: <place>", f"    name: {TEXT}"],
            country=[f"    region: {TEXT}", f"    country: {TEXT}"],
            position=[f"    latitude: {NUMBER}", f"    longitude: {NUMBER}"],
        )
        game = blanks(
            "game",
            name=[f"name: {TEXT}"],
            date=[f"date: {TEXT}"],
            cards=["names:", f"  {CARD}: {TEXT}"],
            customs=["notes:", f"  - en: {TEXT}", f"    it: {TEXT}"],
        )
        yield Chapter(say("chapter.witness"), "", (source, consent._replace(is_choice=True)))
        yield Chapter(say("chapter.game"), "", (place, game))


def _stated_powers(
    variants: Sequence[Variant], language: str
) -> Iterator[tuple[RuleText, str, Any]]:
    for variant in variants:
        for change in variant.single_changes():
            text = RuleText(variant.choose(change), language)
            for rule in text.ruleset.rules:
                if rule.startswith(POWER) and text.ruleset.has(rule):
                    yield text, rule, text.ruleset.exported(rule)


def _completed(form: Form, endings: Sequence[str]) -> Form:
    """A list of effects, with the plainest that settles the request added if it has none."""
    if form.key in endings:
        return form
    pair = [(form.key, form.yaml[1:-1]), (endings[0], endings[0])]
    goes_first = endings[0] not in ANSWERS or any(
        form.key == word and kind.traits & _BEFORE_THE_ANSWER for word, kind in EFFECTS.items()
    )
    words, written = zip(*(pair if goes_first else pair[::-1]), strict=True)
    return Form(words, f"[{', '.join(written)}]")


_PHRASES = (
    "title", "asking", "writing", "forgotten", "nothing", "other", "as-note", "names", "names-help",
)  # fmt: skip


def questionnaire_pdf(corpus: Corpus, language: str = "en", paper: str = "a4") -> bytes:
    check_format(language, paper)
    interview = Interview(corpus, language)
    words = interview.words
    parts = [
        {
            "title": part.title,
            "chapters": [
                {
                    "title": chapter.title,
                    "under": words.say("form.under" if chapter.under else "form.margin"),
                    "key": chapter.under and f"{chapter.under}:",
                    "questions": [_question(each, words) for each in chapter.questions],
                }
                for chapter in part.chapters
            ],
        }
        for part in interview.parts()
    ]
    cards = [(id, card.noun(language).name) for id, card in corpus.cards().items()]
    data = {
        **{key: words.say(f"form.{key}") for key in _PHRASES},
        "parts": parts,
        "cards": [(id, name) for id, name in cards if id != name or not id.isdigit()],
    }
    forget_layouts()
    return typeset("questionnaire", data, language, paper, phrase("document.questionnaire"))


def _question(question: Question, words: Catalogue) -> Data:
    def translated(line: str) -> str:
        return re.sub("<([a-z]+)>", lambda blank: f"<{words.say(f'blank.{blank[1]}')}>", line)

    return {
        "asks": question.asks,
        "is-choice": question.is_choice,
        "answers": [(each.words, list(map(translated, each.lines))) for each in question.answers],
    }
