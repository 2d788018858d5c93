"""No result that a rule in words could change is given as a ruling."""

import json

import pytest

import cucu_docs
from cucu_docs.analysis.misfits import IN_WORDS
from cucu_docs.analysis.telling import contrasts, telling_deals
from cucu_docs.browser.bridge import answer
from cucu_docs.checks.twins import twins_of
from cucu_docs.checks.without_play import check_examples
from cucu_docs.corpus import Corpus
from cucu_docs.interactive.referee.address import packed
from tests.support import write_variant


def kept(variant, *cards, **more):
    return {"variant": variant, "cards": list(cards), "wants": {}, **more}


def is_ruled(corpus, deal):
    try:
        cucu_docs.referee(corpus, deal)
    except cucu_docs.CannotRule:
        return False
    return True


def test_a_deal_without_its_cards_is_ruled_on(drafts):
    deal = kept("slabberjan-in-words", 3, 8, 5, counters=[3, 3, 3])
    assert cucu_docs.referee(drafts, deal)["counters"] == [2, 3, 3]


@pytest.mark.parametrize(
    "deal",
    [
        kept("slabberjan-in-words", "pot", 8, 5),
        kept("slabberjan-in-words", 3, 8, 5, wants={"C": "swap"}, stock=["mask"]),
        kept("slabberjan-in-words", "pot/7", 8, 5),
        kept("cuccu-in-words", 3, 4, "K"),
        kept("cuccu-in-words", *[3] * 5),  # Only legal with two packs.
        kept("kille-in-words", 3, 4, 5),
        # The stand-in would call this illegal.
        {"variant": "slabberjan-in-words", "cards": ["pot", 8, 5], "moves": ["B keep"]},
    ],
)
def test_a_deal_that_they_may_change_gets_no_ruling(drafts, deal):
    assert not is_ruled(drafts, deal)


def test_an_untouched_deal_may_still_be_illegal(drafts):
    deal = {"variant": "slabberjan-in-words", "cards": [3, 8, 5], "moves": ["B keep"]}
    with pytest.raises(cucu_docs.FaultyFiles) as caught:
        cucu_docs.referee(drafts, deal)
    assert not isinstance(caught.value, cucu_docs.CannotRule)


@pytest.mark.parametrize(
    ("words", "untouched", "touched"),
    [
        ("replaces: cat", [3, 4, "man"], [3, 4, "cat"]),
        ("replaces: ties", [3, 4, 5], [3, 3, 5]),
        ("replaces: ties", [3, 4, 5], [3, "fool", 5]),
        ("replaces: one-fool", [3, 4, 5], [3, "fool", 5]),
        ("replaces: two-fools", [3, "fool", 5], [3, "fool", "fool"]),
        ("title: T, only-if: {players-at-most: 2}", [3, 4, 5], [3, 4]),
        ("title: T, only-if: {players-at-least: 3, cards: 4}", [3, 4], [3, 4, 5]),
        ("title: T, only-if: {players-at-least: 3, cards: 4}", [3, 6, 5], [3, 4, 5]),
    ],
)
def test_the_condition(rules, words, untouched, touched):
    write_variant(rules, f"in-words: {{a: {{{words}, text: X.}}}}", extends="campli-2010")
    corpus = Corpus(rules)
    assert is_ruled(corpus, kept("village", *untouched))
    assert not is_ruled(corpus, kept("village", *touched))


def test_re_entry_in_words_matters_once_somebody_is_out(rules):
    write_variant(rules, "in-words: {a: {replaces: re-entry, text: X.}}", extends="gnav")
    corpus = Corpus(rules)
    assert is_ruled(corpus, kept("village", 3, 4, 5, counters=[2, 1, 1]))
    assert not is_ruled(corpus, kept("village", 3, 4, 5, counters=[1, 2, 2]))


def test_play_marks_exactly_the_deals_with_its_cards(drafts):
    results = list(cucu_docs.play(drafts, "slabberjan-in-words", 4, seed=1))
    dear = {"blank", "pot", "mask", "fool"}
    met = [any(event.get("card") in dear for event in each["events"]) for each in results]
    assert ["not-a-ruling" in each for each in results] == met and len(set(met)) == 2


def test_check_counts_the_example_that_it_cannot_judge_and_finds_no_twin(drafts):
    variant = drafts.variant("slabberjan-in-words")
    check, scripts = check_examples(variant)
    assert (check.problems, len(scripts)) == ((), 1) and "not checked" in str(check.ran)
    assert list(twins_of(variant, [variant, variant.parent])) == []


def test_no_table_of_deals_has_a_result_of_the_stand_in(drafts):
    variant = drafts.variant("cuccu-in-words")
    deals = telling_deals(drafts, [variant])
    assert not any(deal.rulings for deal in deals) and any(
        deal.left_out[variant.id] == IN_WORDS for deal in deals
    )
    assert contrasts(drafts, [variant, drafts.variant("cuckoo")], tries=50) == []


def test_the_commands_say_what_they_do_not_know(rules, run, tmp_path):
    deal = tmp_path / "deal.json"
    deal.write_text(json.dumps(kept("slabberjan-in-words", "pot", 8, 5)))
    told = run("--rules", rules, "referee", deal, "--lang", "it")
    assert told.exit_code == 1 and "Nessun verdetto" in told.output and "tre il vaso" in told.output
    data = json.loads(run("--rules", rules, "referee", deal, "--json").stdout)
    assert data["cannot-rule"] == ["dearer-cards"] and "counters" not in data
    odds = run("--rules", rules, "odds", "slabberjan-in-words", "--players", 4)
    assert odds.exit_code == 2 and "no odds" in odds.output


def test_a_card_that_nobody_saw_may_be_the_one(rules):
    words = "in-words: {a: {title: T, text: X., only-if: {cards: 9}}}"
    write_variant(rules, words, extends="cuckoo")
    corpus = Corpus(rules)
    assert is_ruled(corpus, kept("cuckoo", 2, "8/9", 5))
    assert not is_ruled(corpus, kept("village", 2, "8/9", 5))


@pytest.mark.parametrize(
    ("words", "english", "italian"),
    [
        ("replaces: calls", "changing no deal", "nessuna mano"),
        ("replaces: turn, only-if: {cards: 7}", "only if a 7 is dealt", "c’è un 7"),
        ("replaces: [ties, two-fools]", "rank alike or two fools", "valore o tra le carte"),
        ("title: T, only-if: {players-at-least: 3}", "3 or more players", "almeno 3"),
    ],
)
def test_a_ruling_says_what_it_did_not_apply(rules, run, tmp_path, words, english, italian):
    body = f"in-words: {{a: {{{words}, text: Never swap., source: farina-2010, at: p. 99}}}}"
    write_variant(rules, body, extends="campli-2010")
    deal = {"variant": "village", "cards": ["2", "9"], "moves": ["A swap", "B keep"]}
    (file := tmp_path / "deal.json").write_text(json.dumps(deal))
    corpus = Corpus(rules)
    (listed,) = cucu_docs.referee(corpus, deal)["not-applied"]
    assert (listed["id"], listed["text"]) == ("a", "Never swap.") and english in listed["relied-on"]
    for language, condition in ("en", english), ("it", italian):
        request = {"name": "referee.step", "language": language, "args": {"address": packed(deal)}}
        page = json.loads(answer(json.dumps(request), corpus))["result"]
        assert "appli" in page["verdict"][-1]
        terminal = run("--rules", rules, "referee", file, "--lang", language).stdout
        for told in terminal, str(page["grounds"]):
            assert "Never swap." in told and condition in told and "p. 99" not in told
