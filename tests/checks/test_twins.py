"""What the cache knows of the other variants saves loading them, and never hides a twin."""

import pytest

from cucu_docs.analysis import cache
from cucu_docs.checks.twins import Lookalikes
from cucu_docs.corpus import Corpus
from tests.support import edit, write_variant

PACK = """
new-packs:
  - id: lent
    name: a pack of the valley
    size: 16
    copies: 4
    cards: [{id: K}, {id: Q}, {id: 2}, {id: A}]
"""
SMALL = "  players: {from: 2, to: 4}\n"


@pytest.fixture(autouse=True)
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("CUCU_CACHE_DIR", str(tmp_path / "cache"))


def write(rules, id, said, extends="cassell-1881", more=""):
    return write_variant(rules, f"rules:\n{said}\n{more}", id, extends)


def lookalikes(rules, *drafts):
    corpus = Corpus(rules, drafts)
    return [each.id for each in Lookalikes(corpus).of([corpus.variant("village")])]


def settle(rules):
    assert len(lookalikes(rules)) == len(Corpus(rules).ids)
    assert lookalikes(rules) == ["village"]


def test_an_edit_to_the_checked_file_loads_only_its_new_twin(rules):
    file = write(rules, "village", "  counters: 7")
    write(rules, "hamlet", "  counters: 8")
    settle(rules)
    edit(file, "counters: 7", "counters: 8")
    assert lookalikes(rules) == ["hamlet", "village"]


@pytest.mark.parametrize("edited", ["hamlet", "valley"])
def test_an_edit_to_another_variant_or_its_parent_is_noticed(rules, edited):
    write(rules, "village", "  counters: 7")
    write(rules, "valley", "  counters: 8")
    write(rules, "hamlet", "  direction: anticlockwise", "valley")
    settle(rules)
    write(rules, edited, "  counters: 7")
    assert "hamlet" in lookalikes(rules)


def test_a_draft_in_place_of_a_parent_is_noticed(rules, tmp_path):
    write(rules, "village", "  counters: 7")
    draft = tmp_path / "valley.yaml"
    draft.write_bytes(write(rules, "valley", "  counters: 7").read_bytes())
    write(rules, "valley", "  counters: 8")
    write(rules, "hamlet", "  direction: anticlockwise", "valley")
    settle(rules)
    assert lookalikes(rules, draft) == ["hamlet", "valley", "village"]


def test_an_edit_to_a_pack_that_another_variant_declares_is_noticed(rules):
    write(rules, "village", "  counters: 7")
    lender = write(rules, "valley", f"{SMALL}  pack: lent", more=PACK)
    write(rules, "hamlet", f"{SMALL}  pack: lent")
    settle(rules)
    edit(lender, "{id: Q}", "{id: J}")
    assert lookalikes(rules) == ["hamlet", "valley", "village"]


@pytest.mark.parametrize("name", ["cards.yaml", "packs/ordinary-52.yaml"])
def test_an_edit_to_a_shared_file_is_noticed(rules, name):
    write(rules, "village", "  counters: 7")
    settle(rules)
    (rules / name).write_bytes((rules / name).read_bytes() + b"# Edited.\n")
    assert "cassell-1881" in lookalikes(rules)


def test_a_file_that_is_saved_during_a_check_counts_as_changed(rules):
    write(rules, "village", "  counters: 7")
    other = write(rules, "hamlet", "  counters: 8")
    finder = Lookalikes(corpus := Corpus(rules))
    corpus.variant("hamlet")
    edit(other, "counters: 8", "counters: 7")
    list(finder.of([corpus.variant("village")]))
    assert lookalikes(rules) == ["hamlet", "village"]


@pytest.mark.parametrize("stored", [["x"], {"le-her": "x"}, None])
def test_a_spoilt_cache_is_as_none(rules, stored):
    write(rules, "village", "  counters: 7")
    cache.remember("twins", "outlines", stored)
    settle(rules)


def test_the_command_warns_of_a_twin_at_every_check(rules, run):
    write(rules, "village", "  direction: anticlockwise")
    for _ in range(2):
        assert "add 'plays-like: cassell-1881'" in run("--rules", rules, "check", "village").stdout
