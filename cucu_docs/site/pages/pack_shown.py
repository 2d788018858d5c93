"""The cards of one game in their order, with all that a sheet says of them."""

from typing import NamedTuple

from ...corpus import Ruleset
from ...engine import Game, TrickRules
from ...language import Topic, points
from ...prose import RuleText
from ...prose.rule_text import power_rules
from ...prose.tricks.rules import suit_title
from ...sheets.card_text import SheetText
from ...sheets.ranking import remarks
from ...sheets.stand_ins import Substitution
from ..gallery import Picture
from ..rendering import Renderer


class ShownCard(NamedTuple):
    picture: Picture
    local_names: tuple[str, ...]
    remark: str
    rule: str
    """That of its power, if it has one."""


class ShownPack(NamedTuple):
    rows: dict[str, list[ShownCard]]
    """From high to low, under a title for each suit."""
    is_ordinary: bool
    remarks: str
    question: str
    stand_ins: list[tuple[str, str]]
    advice: str


def shown_pack(ruleset: Ruleset, renderer: Renderer) -> ShownPack:
    text = SheetText(ruleset, renderer.language)
    table = Substitution(text)
    return ShownPack(
        _rows(ruleset, renderer),
        ruleset.pack.is_ordinary,
        " ".join((*remarks(text), *_roman(ruleset, renderer))),
        text.say("ordinary"),
        [(text.name(card), table.in_full(card)) for card in ruleset.order if table.cards],
        table.advice(),
    )


def _roman(ruleset: Ruleset, renderer: Renderer) -> list[str]:
    """The number that is hardest to read, and the figures that could be taken for numbers."""
    say, names = renderer.words.text, RuleText(ruleset, renderer.language)
    members = (ruleset.pack.cards[card] for card in ruleset.order)
    roman = [m for m in members if m.mark and set(m.mark) <= set("IVX")]
    numbers = [m for m in roman if m.card.number]
    if not numbers or ruleset.order_in_words:
        return []
    hardest = max(numbers, key=lambda member: len(member.mark))
    said = [say("teaching.roman", mark=hardest.mark, number=hardest.card.number)]
    figures = [
        say("teaching.numbered-figure", mark=m.mark, figure=names.noun(m.card.id).the)
        for m in roman
        if not m.card.number
    ]
    if figures:
        said.append(say("teaching.numbered-figures", figures=names.all_of(figures)))
    return said


def _rows(ruleset: Ruleset, renderer: Renderer) -> dict[str, list[ShownCard]]:
    text = RuleText(ruleset, renderer.language)
    powers = {ruleset.card_of(rule): rule for rule in power_rules(ruleset)}

    def shown(card: str) -> ShownCard:
        picture, names = renderer.gallery.card(ruleset, card), ruleset.local_names(card)
        return ShownCard(picture, names, _remark(ruleset, card, renderer), powers.get(card, ""))

    suits = {suit_title(suit, text.language): cards for suit, cards in ruleset.rows.items()}
    return {title: list(map(shown, cards)) for title, cards in suits.items()}


def _remark(ruleset: Ruleset, card: str, renderer: Renderer) -> str:
    if ruleset.variant.game is Game.TRICKS:
        said = worth(ruleset, card, renderer.language), _tie_break(ruleset, card, renderer)
        return "\n".join(filter(None, said))
    return renderer.words.text("remark.outside") if card in ruleset.unranked else ""


def _tie_break(ruleset: Ruleset, card: str, renderer: Renderer) -> str:
    rules = ruleset.tricks
    if not rules.recount or ruleset.in_words(TrickRules.recount):
        return ""
    halves = rules.halves_in(rules.recount)[card]
    return renderer.words.text("remark.tie-break", points=points(halves)) if halves else ""


def worth(ruleset: Ruleset, card: str, language: str) -> str:
    halves = next((count[card] for count in ruleset.tricks.counts.values()), 0)
    text = RuleText(ruleset, language)
    for rule in filter(ruleset.in_words, (TrickRules.card_points, TrickRules.penalty_points)):
        return Topic("in-words")("see", title=text.heading(rule)).say(language)
    return text.say("n-points", halves=halves, points=points(halves)) if halves else ""
