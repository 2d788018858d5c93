# Rules that do not make a trick game together. It is loaded with lint.ftl.

stock = The stock
    .short = The largest table leaves { $left } cards undealt, but taking cards from the stock and turning up a trump may need { $needed }. Deal fewer cards, or allow fewer players.
    .unsaid = Some deals leave cards undealt. Say what becomes of them, as in 'undealt: out-of-play'.
    .drawn = Cards that are put under the stock cannot be drawn again. Use 'undealt: out-of-play', or let nobody take cards from the stock.
    .twin = The twin of the card turned up can be the trump only if the pack has two of each card. Change 'trump-card'.
    .one-suit = With one suit, every card would be a trump. Change 'trumps' or 'suits'.
    .exchanged = Cards that are put under the stock would come back in the exchange. Remove 'discarding', or let nobody take cards from the stock before it.
company = Who plays with whom
    .auction = After an auction the partner must hold the card that was bid, and the hand must be played. Remove 'undealt' and 'winning-hand', or change 'sides'.
    .absent-robber = An open hand cannot put cards away unseen. Remove 'open-hands', or let nobody take cards from the stock.
    .nobody-absent = With these sides there is a hand for each player, and nobody is absent. Remove 'open-hands'.
    .never-four = Four never play this game, so there are never partners. Use 'sides: each-alone', or change 'players'.
pot = The pot
    .one-winner = A pot goes to one winner after one deal. Use 'sides: each-alone' and no target, or remove 'ante'.
    .folding = Players knock to play for a pot. Add 'ante', or remove 'folding'.
at-once = A hand that wins at once
    .race = A hand that wins at once scores no points towards a target. Remove 'winning-hand', or change 'winning'.
    .never = No hand can hold more than { $most } of these cards. Lower 'at-least', or list more cards.
penalties = Penalty points
    .alone = Players go out one by one, so nobody can have a partner. Use 'sides: each-alone', or change 'winning'.
    .only = A deal that is played for penalty points has no winner of its own. Remove '{ $rule }', or change 'winning'.
