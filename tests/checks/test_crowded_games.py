"""Round games with as many rules as lint allows, played with a pack of little but special cards.

A fault that needs three or four rules to meet in one deal shows here. To try many more, give a
number of games: `CROWDED=5000 uv run pytest` on this file."""

import os
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from cucu_docs.checks.games import breach_in
from cucu_docs.corpus.read.schemas import POWER
from cucu_docs.deals import Script
from cucu_docs.engine import at_random, play_game
from tests.checks.recombining import PARENTS, TERMS, invent_power, invent_rule
from tests.engine.words import game_with, is_refused, released_game, typed_value

pytestmark = pytest.mark.slow

HOW_MANY, LOTS = int(os.environ.get("CROWDED", "120")), 4


def crowded(rng):
    """A game, and the cards that its rules speak of."""
    game = released_game(rng.choice(PARENTS))
    cards = [*game.order[1:6], *game.order[-2:]]
    changes = [(POWER + card, invent_power(cards, rng)) for card in cards[:5]]
    changes += ((each.id, invent_rule(each.id, cards, rng)) for each in rng.sample(TERMS, 45))
    for rule, written in changes:
        wider = game_with(game, {rule: typed_value(rule, written)})
        game = game if is_refused(wider) else wider
    return game, cards


@pytest.mark.parametrize("lot", range(LOTS))
def test_each_plays_as_the_auditor_reckons(lot):
    for seed in range(lot, HOW_MANY, LOTS):
        game, cards = crowded(rng := Random(seed))
        rules = game.engine
        telling = {*cards, rules.order[0], rules.order[len(rules.order) // 2], rules.fool}
        pack = tuple(card for card in rules.cards if card in telling)
        rules = replace(rules, cards=pack, short_pack=None)
        for players in [*range(2, min(8, len(pack) - rules.dealer_cards))] * 3:
            for deal in islice(play_game(rules, players, rng, at_random(rng)), 8):
                breach = breach_in(rules, deal)
                assert not breach, f"{breach}\nSeed {seed}: {game.values}\n{Script.of(deal)}"
