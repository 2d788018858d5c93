"""One file is enough: for a variant with its own cards and pack, and for house rules."""

import json

import jsonschema
import pytest

from cucu_docs.corpus import Corpus, FaultyFiles
from cucu_docs.site import Edition, Site
from tests.corpus.self_contained import HOUSE_RULES, WITH_A_WOLF
from tests.support import ROOT, RULES, edit, write_variant


@pytest.fixture
def wolf(rules):
    (file := rules / "variants" / "borgo-lupo.yaml").write_text(WITH_A_WOLF, encoding="utf-8")
    return file


@pytest.fixture
def house(rules):
    (file := rules / "variants" / "casa-nostra.yaml").write_text(HOUSE_RULES, encoding="utf-8")
    return file


def errors(rules, id):
    with pytest.raises(FaultyFiles) as error:
        Corpus(rules).variant(id)
    return [(each.where.line, each.message) for each in error.value.faults if not each.is_warning]


def test_a_child_inherits_the_pack_and_may_name_its_card(rules, wolf):
    write_variant(rules, "names: {Wolf: Lupaccio}", id="a-child", extends="borgo-lupo")
    ruleset = Corpus(rules).variant("a-child").choose()
    assert ruleset.order[:3] == ("cuckoo", "wolf", "man")
    assert ruleset.local_names("wolf") == ("Lupaccio",)
    assert ruleset.rules["power-wolf"].evidence.kind == "assumed"
    assert [each.source.id for each in ruleset.pack.citations] == ["borgo-lupo-testimony"]


@pytest.mark.parametrize("spelling", ["New ", "new_", "NEW-", "new\u00ad-"])
def test_what_a_file_declares_is_found_however_its_keys_are_typed(rules, wolf, spelling):
    edit(wolf, "new-", spelling)
    write_variant(rules, "rules: {pack: borgo-lupo-26, players: {from: 2, to: 6}}")
    pack = Corpus(rules).variant("village").choose().pack
    assert ("wolf" in pack.cards, pack.citations[0].source.id) == (True, "borgo-lupo-testimony")


def test_a_new_card_takes_over_no_name(rules, wolf):
    edit(wolf, "name: lupo,", "name: gatto,")
    assert Corpus(rules).card_names["gatto"] == "cat"


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("wolf", "pig", 10, "The id 'pig' is already taken, at "),
        ("wolf", "gatto", 10, "'gatto' already means the card 'cat'."),
        ("wolf", "k", 10, "'k' already means the card 'K'."),
        ("wolf", "refuse", 10, "'refuse' is a word of the rules"),
        ("borgo-lupo-26", "gnav-42", 14, "The id 'gnav-42' is already taken, at "),
        ("size: 26", "size: 40", 16, "those listed make 26"),
        (", plural: wolves", "", 11, "'plural'"),
        ("{id: man}", "{id: wolf}\n      - {id: man}", 21, "'wolf' is listed twice"),
        ("{id: man}", "{id: wolff}", 21, "Did you mean 'wolf'?"),
        ("pack: borgo-lupo-26", "pack: lupo-26", 33, "declare it under 'new-packs'"),
        ("    size: 26", "    source: nobody\n    size: 26", 16, "There is no source 'nobody'"),
        ("source: borgo-lupo-testimony", "source: nobody", 6, "There is no source 'nobody'"),
    ],
)
def test_a_mistake_is_told_at_its_line(rules, wolf, old, new, line, words):
    edit(wolf, old, new)
    first, message = errors(rules, "borgo-lupo")[0]
    assert first == line
    assert words in message
    assert Corpus(rules).variant("gnav")


def test_an_id_in_two_files_is_a_fault_of_either(rules, wolf):
    other = WITH_A_WOLF.replace("borgo-lupo", "altro")
    (wolf.parent / "altro.yaml").write_text(other, encoding="utf-8")
    for id in "altro", "borgo-lupo":
        assert all("'wolf' is already taken" in message for _, message in errors(rules, id))


def test_what_is_declared_and_not_used_is_a_warning(rules):
    declared = WITH_A_WOLF[WITH_A_WOLF.index("new-cards") : WITH_A_WOLF.index("rules:")]
    write_variant(rules, declared.replace("{id: wolf}", "{id: pig}"))
    card, pack = (each.message for each in Corpus(rules).variant("village").warnings)
    assert "new card 'wolf'" in card
    assert "new pack 'borgo-lupo-26'" in pack


def test_the_commands_know_the_new_card(rules, wolf, run, tmp_path):
    def said(*words, input=None):
        result = run("--rules", rules, *words, input=input)
        assert result.exit_code == 0, result.output
        return result.output

    assert "0 errors, 0 warnings" in said("check", wolf)
    assert "cucù > lupo > uomo" in said("show", "borgo-lupo", "--lang", "it")
    assert "wolf" in said("review", RULES)
    for command in "sheet", "pack":
        said(command, "borgo-lupo", "-o", tmp_path / "out.pdf")
    export = json.loads(said("export"))
    jsonschema.validate(export, json.loads((ROOT / "schema/export.schema.json").read_text("utf-8")))
    assert "borgo-lupo-26" in [pack["id"] for pack in export["packs"]]


def test_house_rules_need_no_source_or_place(rules, house, run, tmp_path):
    variant = Corpus(rules).variant("casa-nostra")
    assert (variant.citations, variant.place, variant.warnings) == ((), None, ())
    assert {each.evidence.label for each in variant.choose().rules.values()} == {
        "editorial",
        "assumed",
    }
    assert "0 errors, 0 warnings" in run("--rules", rules, "check", house).output
    assert "casa-nostra" in run("--rules", rules, "review", RULES).output
    assert "casa-nostra,counters" in run("--rules", rules, "export", "--format", "csv").output
    for command in "sheet", "pack":
        assert not run("--rules", rules, command, "casa-nostra", "-o", tmp_path / "a.pdf").exit_code


def test_the_site_has_both_and_a_child(rules, wolf, house):
    # With no source, its pack has none.
    body = WITH_A_WOLF[WITH_A_WOLF.index("new-packs") : WITH_A_WOLF.index("rules:")]
    stated = "rules:\n  pack: {value: casa-26, editorial: Ours.}\n"
    edit(house, "rules:\n", body.replace("borgo-lupo-26", "casa-26") + stated)
    edit(house, "montorio-2010", "borgo-lupo")
    site = Site(Edition.read(Corpus(rules), ROOT))
    pages, files = site.pages, dict(site.files())
    assert "casa-26" in [pack["id"] for pack in json.loads(files["downloads/cucu.json"])["packs"]]
    for page in "variants/borgo-lupo/index.md", "variants/casa-nostra/index.md", "compare/packs.md":
        assert "Wolf" in pages[page].html
        assert "Lupo" in pages[f"it/{page}"].html


def test_a_dialect_s_name_for_a_card_that_its_pack_lacks_is_a_warning(rules):
    pack = rules / "packs" / "vogelspiel-32.yaml"
    edit(pack, "    names:\n", "    names:\n      lion: Löwe\n")
    (warning,) = Corpus(rules).variant("vogelspiel").warnings
    assert (warning.is_warning, warning.where.file) == (True, pack) and "'lion'" in warning.message
