"""Where a rule in words stands in the book, and under which title."""

import json

import pytest

from cucu_docs.prose import RuleText, rule_book
from cucu_docs.prose.lesson import Lesson

TEXT = "The two lowest pay, however they tie."


def village(corpus, extends="ranter-go-round", **parts):
    file = {"format": 1, "id": "village", "name": "Ours", "source": "pratesi-2012"}
    content = json.dumps(file | {"extends": extends} | parts).encode()
    return corpus.with_variant("village", content).variant("village")


def in_words(corpus, replaces, **more):
    return village(corpus, **{"in-words": {"ours": {"replaces": replaces, "text": TEXT} | more}})


def entries(variant, **options):
    return {e.rule.id: e for part in rule_book(variant, "en", options) for e in part.entries}


@pytest.mark.parametrize(("title", "shown"), [({}, "Who loses"), ({"title": "Paying"}, "Paying")])
def test_words_for_several_rules_stand_under_the_first_and_the_rest_point_there(
    corpus, title, shown
):
    variant = in_words(corpus, ["lowest", "ties", "winner"], **title)
    book, lesson = entries(variant), Lesson(variant.choose(), "en", lambda _: None)
    own, *others = (book[rule] for rule in ("lowest", "ties", "winner"))
    assert (own.title, own.wordings[0].text, own.only_refers) == (shown, TEXT, False)
    assert [each.title for each in others] == ["Ties", "Winning"]
    assert all(each.only_refers and shown in each.wordings[0].text for each in others)
    assert lesson.statement("lowest").evidence and not lesson.statement("ties").evidence
    assert book["counters"].only_refers is False


@pytest.mark.parametrize(("short", "cell"), [({}, TEXT), ({"short": "two pay"}, "two pay")])
def test_a_cell_has_the_short_form_if_there_is_one(corpus, short, cell):
    assert RuleText(in_words(corpus, "lowest", **short).choose()).cell("lowest") == cell


def test_a_lesson_names_the_top_card_that_the_book_leaves_open(corpus):
    variant = corpus.variant("ranter-go-round")
    lesson = Lesson(variant.choose(), "en", lambda _: None)
    assert entries(variant)["power-top-card"].title == "Highest card"
    assert lesson.statement("power-top-card").title == "King"


def test_a_choice_that_clashes_is_left_out_and_later_ones_are_not(corpus):
    queen_high = {"name": "queen", "value": {"card": "Q", "above": "K"}}
    ace_high = {"name": "ace", "value": {"card": "A", "above": "K"}}
    variant = village(
        corpus,
        rules={"reorder": {"option": "order", "choices": ["none", queen_high, ace_high]}},
        powers={"Q": {"option": "queen", "choices": ["none", {"name": "on", "value": "refuse"}]}},
    )
    assert [w.name for w in entries(variant, queen="on")["reorder"].wordings] == ["none", "ace"]
