"""`cucu list` and `cucu show`."""

from typing import TYPE_CHECKING

import click

from ..language import Topic
from .common import (
    Setting,
    echo_json,
    echo_wrapped,
    json_option,
    language_option,
    phrase,
    say,
    set_option,
)

if TYPE_CHECKING:
    from ..corpus import Evidence
    from ..corpus.model import Note
    from ..prose import RuleText

_citing, _in_words = Topic("citing"), Topic("in-words")
_COLUMNS = "id", "name", "players", "pack", "game"


@click.command("list")
@language_option
@json_option
@click.pass_obj
def list_variants(setting: Setting, language: str, as_json: bool) -> None:
    """List the variants."""
    from ..analysis.export import summary
    from ..analysis.order import in_reading_order
    from ..prose import RuleText
    from ..prose.caveats import playability

    variants = in_reading_order(setting.whole_corpus().variants())
    if as_json:
        echo_json(list(map(summary, variants)))
        return
    rows = [tuple(say(phrase(f"list.{column}")) for column in _COLUMNS)]
    for variant in variants:
        text = RuleText(variant.choose(), language)
        caveat = say(_in_words(f"{playability(text.ruleset)}.short")) if variant.unplayed else ""
        rows.append(
            (
                variant.id,
                variant.title(language),
                text.cell("players"),
                text.say("pack.size", n=text.ruleset.pack.size),
                say(phrase(f"game.{variant.game}")) + (caveat and f" ({caveat})"),
            )
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())


@click.command()
@click.argument("id")
@set_option
@language_option
@json_option
@click.pass_obj
def show(setting: Setting, id: str, options: dict[str, str], language: str, as_json: bool) -> None:
    """Print one variant's resolved rules, each with its evidence."""
    from ..analysis.export import resolved
    from ..engine import ExchangeRules, Game
    from ..prose import RuleText, Speaker, aim, rule_book
    from ..prose.caveats import partly_playable, source_lacks
    from ..prose.citing import cite, key_to_brackets, reviews
    from ..prose.moot import moot_rules

    variant = setting.variant(id)
    ruleset = variant.playable(options)
    if as_json:
        echo_json(resolved(variant, ruleset.options, language))
        return
    words = Speaker(ruleset, language, "rules")
    click.secho(variant.title(language), bold=True)
    echo_wrapped(variant.about.say(language))
    caveats = partly_playable(ruleset, language), source_lacks(ruleset, language)
    for line in filter(None, (*caveats, reviews(variant, language), aim(variant, language))):
        echo_wrapped(line)
    outside = ruleset.unranked if variant.game is Game.EXCHANGE else ()
    for suit in ruleset.rows.values():
        apart = [card for card in suit if card in outside]
        echo_wrapped(" > ".join(words.label(card) for card in suit if card not in apart))
        for card in apart:
            echo_wrapped(say(_citing("outside", card=words.label(card))))
    if cited := "; ".join(cite(each, language) for each in ruleset.name_citations):
        echo_wrapped(say(_citing("names-from", sources=cited)), dim=True)
    book = rule_book(variant, language, options)
    said = (each.text for section in book for entry in section.entries for each in entry.wordings)
    if key := key_to_brackets(" ".join(said), language):
        echo_wrapped(key, dim=True)
    # Where `from-stock` is idle, its own sentence says why, and a special card may still be drawn.
    moot = set(filter(ruleset.has, moot_rules(ruleset))) - {ExchangeRules.from_stock}
    others = [
        (f"{option}={name}", RuleText(variant.choose({**options, option: name}), language))
        for change in variant.single_changes()
        for option, name in change.items()
        if option not in options
    ]
    for section in book:
        click.secho(f"\n{section.title}", bold=True)
        for entry in section.entries:
            click.echo(f"  {entry.title} [{entry.rule.id}]")
            for wording in entry.wordings:
                choice = f"{entry.rule.option}={wording.name}: " if entry.is_open else ""
                echo_wrapped(choice + wording.text, 4)
                if not entry.only_refers:
                    _print_evidence(wording.evidence, language)
            if entry.rule.id in moot:
                _print_moot(entry.rule.id, others)
            if entry.rule.in_words in ruleset.unplayed and not entry.only_refers:
                echo_wrapped(say(_in_words("partly.mark")), 6, dim=True)
            for choice, text in () if entry.is_open else others:
                if added := text.exceptions_beyond(entry.rule.id, ruleset):
                    echo_wrapped(f"{choice}: {added}", 4)
            _print_notes([n for n in variant.notes if n.explains == entry.rule.id], language)
    told = {entry.rule.id for section in book for entry in section.entries}
    if customs := [note for note in variant.notes if note.explains not in told]:
        click.secho(f"\n{words.say('section.notes')}", bold=True)
        _print_notes(customs, language)


def _print_moot(rule: str, others: "list[tuple[str, RuleText]]") -> None:
    """Say that a rule cannot arise, and which other choices would let it."""
    from ..prose.moot import moot_rules

    games = ((choice, text.ruleset) for choice, text in others if not text.ruleset.clashes)
    choices = ", ".join(c for c, game in games if game.has(rule) and rule not in moot_rules(game))
    echo_wrapped(say(_citing("moot.unless", choices=choices) if choices else _citing("moot")), 4)


def _print_notes(notes: "list[Note]", language: str) -> None:
    for note in notes:
        text = note.text.say(language)
        echo_wrapped(say(_citing("remark", text=text)) if note.explains else text, 4)
        _print_evidence(note.evidence, language)


def _print_evidence(evidence: "Evidence", language: str) -> None:
    from ..prose.citing import apparatus, evidence_in_words

    echo_wrapped(evidence_in_words(evidence, language), 6, dim=True)
    for line in dict.fromkeys(apparatus(evidence, language)):
        if " " in line:
            echo_wrapped(line, 6, dim=True)
        else:
            # An address that is wrapped cannot be followed.
            click.secho(f"      {line}", dim=True)
