"""The guide's layers: the front is enough for an ordinary deal, and nothing is lost."""

from itertools import islice
from random import Random

import pytest

from cucu_docs.corpus import Corpus
from cucu_docs.corpus.meetings import exceptions
from cucu_docs.engine import Exchange, Kind, play_game
from cucu_docs.engine.exchange.moves import KEEP_OR_SWAP
from cucu_docs.prose.guide import Guide
from cucu_docs.prose.moot import moot_rules
from cucu_docs.prose.ordinary_deal import sensible_move
from tests.support import IDS, ROOT, write_variant

RARE = sorted((ROOT / "tests/prose/books/variants").glob("*.yaml"))


def rules_of(lines):
    return {rule for line in lines for rule in line.rules}


def back_of(guide):
    return [line for case in guide.what_ifs for line in case.lines]


def needs_the_back(deal, front, back):
    """Whether a rule acts that only the back has, or the part of one that the front leaves out."""
    kinds = {event.kind for event in deal.events}
    acting = {event.rule for event in deal.events if event.kind is not Kind.WAIT}
    if acting & back - front:
        return True
    if not isinstance(deal, Exchange):
        return False
    shown = sum(event.kind is Kind.REVEALS for event in deal.events)
    return (
        (shown < 2 and Kind.NEW_DEAL not in kinds and bool(acting & back))
        or Kind.SIT in kinds
        or Kind.MAY_SIT in kinds
    )


def share_for_the_back(ruleset, deals):
    guide, rules, rng = Guide(ruleset, "en"), ruleset.engine, Random(7)
    front, back = rules_of(guide.front), rules_of(back_of(guide))
    players = min(max(5, rules.players[0]), rules.players[-1])

    def choose(deal):
        return sensible_move(deal) if deal.moves == KEEP_OR_SWAP else rng.choice(deal.moves)

    def games():
        while True:
            yield from play_game(rules, players, rng, choose)

    return sum(needs_the_back(deal, front, back) for deal in islice(games(), deals)) / deals


@pytest.mark.parametrize("id", IDS)
def test_nineteen_deals_in_twenty_need_only_the_front(corpus, id):
    ruleset = corpus.variant(id).choose()
    share = share_for_the_back(ruleset, 600 if ruleset.variant.game == "exchange" else 60)
    assert share <= 0.05


@pytest.fixture(scope="module")
def games():
    corpus = Corpus(drafts=RARE)
    variants = map(corpus.variant, corpus.ids)
    return [variant.choose(change) for variant in variants for change in variant.single_changes()]


def test_front_and_back_are_the_complete_rules_and_the_front_points_to_its_exceptions(games):
    for game in games:
        guide, where = Guide(game, "it"), (game.variant.id, game.options)
        front, back = rules_of(guide.front), rules_of(back_of(guide))
        wanted = {rule for rule in game.rules if game.has(rule)} - moot_rules(game)
        assert wanted - front - back == set(), where
        in_full = {line.text for line in (*guide.front, *back_of(guide))}
        for line in guide.front:
            pointed = rules_of(each for case in guide.exceptions(line) for each in case.lines)
            assert set(line.rules) & back <= pointed, where
        for rule in wanted:
            # These four only say that the front's other sentences hold.
            noted = {*exceptions(game, rule)} - guide._front.told_anyway
            if noted:
                assert {
                    guide.lesson.statement(rule).text,
                    guide.lesson.text.sentences(rule),
                } & in_full, (rule, where)
        said = " ".join(line.text for line in guide.front)
        assert all(
            call in said for on, call in (game.exported("calls") or {}).items() if on in game.order
        ), where


@pytest.mark.parametrize(
    ("id", "words", "case"),
    [
        ("ranter-go-round", "The last player left in wins", "all-out"),
        ("campli-2010", "If a penalty takes your last counter", "knocked-out"),
        ("classical", "If one player ends with a fool", "beats-fool"),
        ("cuccu-treccani", "cards)", "second-pack"),
        ("vogelspiel", "tie", "second-tie"),
        ("coch", "two pairs", "open-hands"),
    ],
)
def test_what_the_back_takes_away_is_pointed_to(corpus, id, words, case):
    guide = Guide(corpus.variant(id).choose(), "en")
    lines = [line for line in guide.front if words in line.text]
    assert case in [each.id for each in guide.exceptions(*lines)]


def test_a_fool_is_not_among_the_cards_that_act_when_drawn(corpus):
    meet, drawn, *_ = Guide(corpus.variant("gnav").choose(), "en").asking
    assert "fool" not in meet.text and "one of these" not in meet.text
    assert drawn.text.startswith("If you draw one of these")


def test_a_gesture_stands_with_its_card(corpus):
    panels = Guide(corpus.variant("campli-2010").choose(), "en").panels
    (panel,) = (each for each in panels if "shoot" in each.lines[0].text)
    assert panel.cards == ("man",)


def test_the_front_follows_the_rules(rules):
    body = """
        rules: {direction: clockwise, lowest: highest-pays, dealer-draws: 2, counters: 5}
        powers: {horse: [show, turn-back]}
        """
    write_variant(rules, body, extends="classical")
    guide = Guide(Corpus(rules).variant("village").choose(), "en")
    said = " ".join(line.text for line in guide.front)
    wanted = (
        "on your left, hoping for a lower",
        "swap once more",
        "has the highest",
        "five counters",
    )
    assert [words for words in wanted if words not in said] == []
    assert "Ask the player on your right instead" in said and "highest!" in guide.aim


@pytest.mark.parametrize("id", IDS)
def test_the_ordinary_deal_has_a_real_swap_or_a_whole_trick(corpus, id):
    ruleset = corpus.variant(id).choose()
    example = Guide(ruleset, "en").deal
    first, *_, last = example.scenes
    assert len(last.seats) in ruleset.engine.players and len(example.scenes) <= 5
    assert all(seat.card for seat in last.seats) and any(seat.is_marked for seat in last.seats)
    if ruleset.variant.game == "exchange":
        assert "swap" in [scene.move for scene in example.scenes]
        assert tuple(seat.card for seat in last.seats) == example.deal.result.cards
    else:
        ending = "All show" if ruleset.engine.last_card else "takes the trick"
        assert "Ann leads" in first.text and ending in last.text


def test_the_end_of_a_deal_shows_the_forced_cards_the_call_and_the_score(corpus):
    ruleset = corpus.variant("kille-2010").choose()
    _, trick, call, show = scenes = Guide(ruleset, "en").deal.scenes
    told = " ".join(scene.text for scene in scenes)
    assert all(each in told for each in ("must beat it with", "must throw", "takes the trick"))
    (caller,) = (seat for seat in call.seats if seat.card)
    assert f"{caller.name} is lowest" in show.text
    assert caller.card == max((seat.card for seat in show.seats), key=ruleset.order.index)
    for seat in show.seats:
        worth = ruleset.values["penalty-points"].get(seat.card)
        assert (f"{seat.name} {worth}" in show.text) != (seat.name == caller.name)
    assert max((seat.card for seat in trick.seats), key=ruleset.engine.rank.get) in [
        seat.card for seat in trick.seats if seat.is_marked
    ]


def test_the_ordinary_deal_gives_its_reasons(corpus):
    first, second, *_, last = Guide(corpus.variant("ranter-go-round").choose(), "en").deal.scenes
    assert "which is low, and swaps with Ben" in first.text and first.arrow == (0, 1)
    assert second.seats[2].card == "K" and second.move == "blocked"
    assert [seat.name for seat in last.seats if seat.is_marked] == ["Ben"]


def test_rules_that_change_together_are_offered_as_one_choice(corpus):
    """The knight's power and what a drawn knight does have the same option."""
    guide = Guide(corpus.variant("asso-che-corre").choose(), "en")
    (knight,) = (each for each in guide.other_ways if each.rule.option == "knight")
    said = {way.choice: " ".join(line.text for line in way.lines) for way in knight.ways}
    assert "ask the next player" in said["passes-on"] and "draw again" in said["passes-on"]
    assert "draw again" not in said["only-in-hand"]


def front_of(rules, body, extends, language):
    write_variant(rules, body, extends=extends)
    return " ".join(
        line.text for line in Guide(Corpus(rules).variant("village").choose(), language).front
    )


def test_a_dealer_who_may_ask_a_neighbour_is_not_told_to_keep_other_cards(rules):
    said = "any other card they must keep"
    assert said in front_of(rules, "", "as-qui-court-2022", "en")
    front = front_of(rules, "rules: {dealer-may-ask: first-player}", "as-qui-court-2022", "en")
    assert said not in front and "may draw only to be rid of an ace" in front


@pytest.mark.parametrize(
    ("word", "said"), [("not-scored", "segna un punto,"), ("scored-too", "segna un altro punto.")]
)
def test_a_failed_call_may_cost_a_single_point_in_italian(rules, word, said):
    body = f"rules: {{failed-call: 1, callers-card: {word}}}"
    assert said in front_of(rules, body, "kille-2010", "it")
