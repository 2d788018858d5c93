"""Which rules a file must state, since no game can be played or told without them."""

from cucu_docs.corpus.read.schemas import vocabulary

ALWAYS = """
    pack players direction next-dealer
    counters stake turn stock-runs-out lowest winner
    hand-size sides first-lead trick trumps twins winning
"""
UNLESS_ANOTHER = "dealer-draws ties numbers figures card-points follow-suit"
WITH_ANOTHER = """
    proposal-answer before-shown powers-act after-answering past-dealer from-stock past-limit
    early-loser knocked-out game-ends circuits debts all-out re-entry-windows re-entry-counted
    re-entry-price
    penalty-points robs-again lone-player all-fold bidding all-pass heading-equal cannot-head
    trump-card trump-play trump-lead last-card who-scores comparing equal-last-cards callers-card
    out-at payments
"""


def test_the_rules_that_have_no_default():
    terms = [each for each in vocabulary().values() if each.core and not each.implied]
    assert {each.id for each in terms if not (each.needs or each.unless)} == {*ALWAYS.split()}
    assert {each.id for each in terms if each.unless and not each.needs} == {
        *UNLESS_ANOTHER.split()
    }
    # A new rule may be required too, but only with something new.
    assert {each.id for each in terms if each.needs} >= {*WITH_ANOTHER.split()}
