"""The file that a contributor starts from: the parent's rules as comments, ready to change."""

import os
import re
import textwrap
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ...engine import ExchangeRules, Game, TrickRules
from ...language import FIRST_LANGUAGE, LANGUAGES, Catalogue
from ..lint.combinations import ANSWERS
from ..locate import shipped
from ..read.schemas import FORMAT, POWER, Term, term, vocabulary
from ..variant import Ruleset, Variant
from .draft import as_read
from .layout import one_line

_COMMENT = re.compile(r"(?m)^# (comment\.\S+)$")
"""Such a line of the template stands for that phrase of the catalogue."""
_TEMPLATE = """\
# yaml-language-server: $schema={schema}
# comment.how
# comment.assumed
format: {format}
id: {id}
name: {name}
extends: {parent}
#about: {about}
#date: {date}

# comment.place
#place: {id}
#new-places:
  #- id: {id}
    #name:
    #country:
    #latitude:
    #longitude:

# comment.source
# comment.consent
# comment.text
#source: {source}
#new-sources:
  #- id: {source}
    #kind: oral
    #who:
    #where:
    #when:
    #may-be-named:
# comment.like-parent
#like-parent: {source}
# comment.silent-on
#silent-on: [lives]

# comment.names
names:
{names}

# comment.rules
rules:
{rules}

# comment.in-words
# comment.replaces
in-words:
  #{words_id}:
    #replaces: {replaced}
    #text: {words}

# comment.notes
notes:
  #- {note}

# comment.examples
examples:
  #- about: {example}
{deal}
"""


def scaffold(
    id: str, parent: Variant, folder: Path, deal: Mapping[str, Any], language: str = FIRST_LANGUAGE
) -> str:
    """`folder` is where the file will be, so that an editor can find the schema from it. `deal` is
    for its example."""
    ruleset, words = parent.choose(), Catalogue(language, "scaffold")
    notes = (
        f"{each}: {Catalogue(each, 'scaffold').say('sample.note')}"
        for each in dict.fromkeys((language, *LANGUAGES))
    )
    template = _COMMENT.sub(lambda key: _comment(words.say(key[1], parent=parent.id)), _TEMPLATE)
    return template.format(
        schema=_schema_from(folder),
        format=FORMAT,
        id=id,
        name=_line(parent.name),
        parent=parent.id,
        source=f"{id[:45].rstrip('-')}-{words.say('sample.testimony')}",
        names="\n".join(_names(ruleset)),
        rules="\n".join([*_rules(ruleset, words), *_powers(ruleset, words)]),
        note="\n    #".join(notes),
        deal="\n".join(f"    #{key}: {_line(value)}" for key, value in deal.items()),
        **{key: _sample(key, words) for key in ("about", "date", "example", "words")},
        words_id=words.say("sample.words-id"),
        replaced=next(
            rule
            for rule in (ExchangeRules.ties, TrickRules.first_lead)
            if parent.game in term(rule).games
        ),
    )


def _line(value: Any) -> str:
    return one_line(as_read(value))


def _sample(key: str, words: Catalogue) -> str:
    """A text that names no language counts as being in the first."""
    text = words.say(f"sample.{key}")
    return text if words.language == FIRST_LANGUAGE else f'{{{words.language}: "{text}"}}'


def _schema_from(folder: Path) -> str:
    beside = folder.resolve().parent.parent / "schema" / "variant.schema.json"
    if beside.is_file():
        return Path(os.path.relpath(beside, folder.resolve())).as_posix()
    return (shipped() / "schema" / beside.name).as_uri()


def _names(ruleset: Ruleset) -> Iterator[str]:
    for card in ruleset.order:
        if not ruleset.pack.cards[card].card.number:
            yield f"  #{card}: {_line(next(iter(ruleset.local_names(card)), card))}"


def _rules(ruleset: Ruleset, words: Catalogue) -> Iterator[str]:
    titles = Catalogue(words.language, "rules")
    unused = []
    for rule, about in vocabulary().items():
        has_no_other_way = about.core and len(about.words) == 1 and "if" not in about.value
        if ruleset.in_words(rule):
            continue  # Its value is nobody's rule.
        if rule in ruleset.values and not has_no_other_way:
            yield _comment(f"{titles.sentence(rule)}: {_allowed(about, words)}", "  ")
            yield f"  #{rule}: {_line(ruleset.values[rule])}"
        elif not about.core and ruleset.variant.game in about.games:
            unused.append(rule)
    yield _comment(words.say("comment.more-rules", rules=", ".join(unused)), "  ")


def _allowed(about: Term, words: Catalogue) -> str:
    if "enum" in about.value:
        return " | ".join(about.words + ([] if about.core else ["none"]))
    if about.value.get("type") == "integer":
        return words.say("allowed.range", least=about.value["minimum"], most=about.value["maximum"])
    if about.id == ExchangeRules.two_fools:
        return words.say("allowed.list", effects=", ".join(_effects(about, words)))
    meaning = about.meaning.say(words.language)
    if about.words:
        return f"{' | '.join(about.words)}. {meaning}"
    return meaning[0].lower() + meaning[1:]


def _effects(about: Term, words: Catalogue) -> Iterator[str]:
    card, number = words.say("allowed.card"), words.say("allowed.number")
    effect = about.value["items"]
    yield from effect["else"]["enum"]
    for word, detail in effect["then"]["properties"].items():
        keys = detail.get("required")
        value = f"{{{keys[0]}: {card}}}" if keys else card if "x-names" in detail else number
        yield from (f"{word}: {each}" for each in detail.get("enum", [value]))


def _powers(ruleset: Ruleset, words: Catalogue) -> Iterator[str]:
    if ruleset.variant.game is not Game.EXCHANGE:
        return
    others = [effect for effect in _effects(term(POWER), words) if effect not in ANSWERS]
    yield from ("", _comment(words.say("comment.powers")))
    yield _comment(words.say("comment.answers", effects=", ".join(ANSWERS)))
    yield _comment(words.say("comment.effects", effects=", ".join(others)))
    yield "powers:"
    for rule in ruleset.rules:
        if rule.startswith(POWER) and not ruleset.in_words(rule):
            yield f"  #{rule.removeprefix(POWER)}: {_line(ruleset.values[rule])}"


def _comment(text: str, indent: str = "") -> str:
    lines = textwrap.wrap(text, 96, subsequent_indent="  ", break_on_hyphens=False)
    return "\n".join(f"{indent}# {line}" for line in lines)
