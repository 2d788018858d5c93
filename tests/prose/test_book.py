"""What a book and a lesson list, and under which titles."""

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


def test_a_special_card_is_named_only_where_no_choice_brings_another(corpus):
    queen = {"option": "queen", "choices": ["none", {"name": "on", "value": "refuse"}]}
    variant = village(corpus, "coucou", powers={"Q": queen})
    for options, words in ({}, "a special card"), ({"queen": "none"}, "a king"):
        assert f"unless they hold {words}" in entries(variant, **options)["turn"].wordings[0].text


def test_a_choice_that_moves_the_only_power_says_from_which_card(corpus):
    variant = corpus.variant("ranter-go-round")
    usual, ace_high = variant.choose(), variant.choose({"ace": "high"})
    plain = village(corpus, "cassell-1881").choose()

    def said(game, beside, is_plain=True):
        return RuleText(game, is_plain=is_plain).in_place_of_usual(beside)

    assert said(ace_high, usual) == "The ace is then the special card, instead of the king."
    assert said(ace_high, usual, is_plain=False) == said(usual, usual) == ""
    assert said(plain, usual) == said(usual, plain) == said(plain, plain) == ""
    assert said(corpus.variant("classical").choose(), usual) == ""


@pytest.mark.parametrize(
    ("stated", "is_said"),
    [
        ({"pairs": "none"}, True),
        ({"all-equal": "none"}, False),
        ({"pairs": {"option": "pairs", "choices": ["none", "safe"]}}, False),
    ],
)
def test_a_lesson_says_what_a_game_lacks_if_that_has_a_sentence_and_is_no_choice(
    corpus, stated, is_said
):
    lesson = Lesson(village(corpus, "cassell-1881", rules=stated).choose(), "en", lambda _: None)
    assert bool(lesson.statement(*stated)) is is_said


def test_three_numerals_running_are_a_range_and_two_are_not(corpus):
    cards = dict.fromkeys(["1", "2", "3", "5", "6", "8"], 1)
    variant = village(corpus, "coch", rules={"card-points": {"cards": cards, "total": 12}})
    lesson = Lesson(variant.choose(), "en", lambda _: None)
    assert dict(lesson.statement("card-points").points)["1"] == "1–3, 5, 6, 8"


@pytest.mark.parametrize(("extends", "titles"), [("coucou", 5), ("cassell-1881", 4)])
def test_only_a_game_with_special_cards_has_a_chapter_for_them(corpus, extends, titles):
    variant = village(corpus, extends, rules={"drawn-cards": {"Q": "not-taken"}})
    chapters = {part.id: [e.rule.id for e in part.entries] for part in rule_book(variant)}
    assert len(chapters) == titles and "drawn-cards" in chapters.get("powers", chapters["turn"])


def test_an_exception_that_a_choice_brings_is_marked_as_ours(corpus):
    choice = {"option": "shown", "choices": ["may-offer", "must-show"]}
    variant = village(corpus, "coucou", rules={"powers-act": "when-asked", "own-turn": choice})
    usual, shown = variant.choose(), variant.choose({"shown": "must-show"})
    assert RuleText(shown).exceptions_beyond("powers-act", usual) == (
        "[Clarification: It is also turned up on its holder’s own turn.]"
    )
    assert RuleText(usual).exceptions_beyond("powers-act", usual) == ""
    assert RuleText(shown).exceptions_beyond("pairs", usual) == ""


@pytest.mark.parametrize(("written", "other"), [("en", "it"), ("it", "en")])
def test_words_in_another_language_are_marked_with_it(corpus, written, other):
    variant = in_words(corpus, "lowest", text={written: TEXT})
    for language, mark in (written, ""), (other, written):
        found = (e for part in rule_book(variant, language) for e in part.entries)
        assert [e.wordings[0].language for e in found if e.rule.id == "lowest"] == [mark]
