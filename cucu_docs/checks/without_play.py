"""The two checks that need no random play: lint and examples."""

from dataclasses import replace
from itertools import product
from math import prod
from random import Random

from ..corpus import CannotRule, Fault, FaultyFiles, Variant
from ..corpus.faults import sentences
from ..deals import Script, rule_on
from ..language import LANGUAGES, AllOf, Text, Topic
from ..prose.caveats import partly_playable
from .kinds import checking_of
from .report import Check, Problem, phrase


def combinations(variant: Variant, most: int) -> list[dict[str, str]]:
    """Every way of making the choices, or a seeded sample of `most` if there are more."""
    options, rng = variant.options, Random(0)
    if prod(map(len, options.values())) <= most:
        return [dict(zip(options, values, strict=True)) for values in product(*options.values())]
    return [{name: rng.choice(values) for name, values in options.items()} for _ in range(most)]


def check_lint(variant: Variant, thorough: bool) -> Check:
    """Lints combinations of choices. The schema, the references and each single choice were checked
    as the file was loaded."""
    combined = combinations(variant, 2000 if thorough else 40)
    clashes = [fault for options in combined for fault in variant.choose(options).clashes]
    # Only that combination is refused, and only when somebody asks for it.
    faults = [replace(fault, is_warning=True) for fault in clashes[:3]]
    ruleset = variant.choose()
    totals = checking_of(ruleset.engine).totals
    ran = sentences(
        phrase(
            "lint", rules=len(variant.rules), combinations=len(combined), cards=ruleset.pack.size
        ),
        phrase("lint.points", totals=AllOf(totals)) if totals else None,
        Text.of({language: partly_playable(ruleset, language) for language in LANGUAGES}),
    )
    return Check("lint", ran.as_text(), tuple(map(Problem.of, [*variant.warnings, *faults])))


def check_examples(variant: Variant) -> tuple[Check, list[Script]]:
    faults: list[Fault] = []
    scripts, unchecked = [], 0
    for example in variant.examples:
        if example.data.get("variant", variant.id) != variant.id:
            faults.append(Fault(example.where("variant"), phrase("examples.foreign")))
        try:
            ruling = rule_on(example, variant)
        except CannotRule:
            unchecked += 1
            continue
        except FaultyFiles as error:
            faults += error.faults
            continue
        faults += ruling.unmet
        scripts.append(ruling.script)
        if not example.data.get("expect"):
            message = phrase("examples.expects-nothing")
            faults.append(Fault(example.where(), message, is_warning=True))
    ran = sentences(
        phrase("examples", n=len(variant.examples) - unchecked),
        Topic("in-words")("cannot-rule.examples", n=unchecked) if unchecked else None,
    ).as_text()
    return Check("examples", ran, tuple(map(Problem.of, faults))), scripts
