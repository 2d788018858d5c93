"""Engine and auditor agree, step by step, on deals rich in special cards under every word."""

from dataclasses import replace
from random import Random

import pytest

from cucu_docs.analysis.search import arranged_deals, attempt
from cucu_docs.checks.audit import audit
from cucu_docs.checks.games import play_games
from cucu_docs.engine import Exchange, ExchangeRules, at_random, first_table, play_out, start_deal
from tests.engine.words import game_with, released_game
from tests.prose.books import pinned

GAMES = {
    f"{variant.id} {change}": variant.choose(change).engine
    for variant in pinned.variants()
    for change in variant.single_changes()
}
ROUND_GAMES = {name: rules for name, rules in GAMES.items() if isinstance(rules, ExchangeRules)}


@pytest.mark.parametrize("name", GAMES)
def test_whole_games(name):
    rules = GAMES[name]
    assert play_games(rules, [*rules.players[:4]] * 2, seed=0).failure is None


@pytest.mark.parametrize("name", ROUND_GAMES)
@pytest.mark.slow
def test_arranged_deals(name):
    rules = GAMES[name]
    deals = [attempt(rules, script) for script in arranged_deals([rules], 300, seed=0)]
    finished = [deal for deal in deals if isinstance(deal, Exchange)]
    assert len(finished) > 250
    for deal in finished:
        audit(rules, deal.table, deal.events, deal.result)


@pytest.mark.parametrize("name", ROUND_GAMES)
def test_a_pack_so_small_that_the_stock_runs_out(name):
    rules, rng = GAMES[name], Random(0)
    telling = [*rules.powers, *([rules.fool] * 2 if rules.fool else []), *rules.cards[-4:]]
    for _ in range(60):
        seats = rng.randint(2, min(4, len(telling) - 1))
        dealt = seats + rules.dealer_cards - 1
        small = replace(rules, cards=tuple(rng.choices(telling, k=dealt - 1)) + rules.order[-2:])
        deal = play_out(start_deal(small, first_table(small, seats)), rng, at_random(rng))
        audit(small, deal.table, deal.events, deal.result)


def test_a_seats_secrets_are_what_it_alone_has_seen():
    rules = next(iter(ROUND_GAMES.values()))
    deal = start_deal(rules, first_table(rules, 4))
    play_out(deal, Random(0), at_random(Random(0)))
    views = [set(deal.view(seat)) for seat in range(4)]
    for seat, view in enumerate(views):
        alone = view.difference(*views[:seat], *views[seat + 1 :])
        assert alone and set(deal.secrets(seat)) == alone


def test_when_the_dealer_sits_out_buying_back_in_goes_round_from_the_new_dealer():
    """D sits out, so A deals and is last. A and B then lose their last counters together."""
    changes = {"two-fools": ["neither-pays", "may-sit-out"], "ties": "all-pay"}
    game = game_with(released_game("montorio-2010"), changes)
    table = replace(
        first_table(game.engine, 4),
        counters=(1, 1, 3, 3),
        untouched=frozenset({2, 3}),
        may_sit=frozenset({3}),
    )
    deal = start_deal(game.engine, table)
    for move in "sit", "2", "9", "2", "keep", "keep", "keep", "buy", "leave":
        deal.apply(move)
    assert [(e.seat, e.kind) for e in deal.events if e.rule == "re-entry"] == [
        (1, "buy"),
        (0, "leave"),
    ]
    audit(game.engine, table, deal.events, deal.result)
