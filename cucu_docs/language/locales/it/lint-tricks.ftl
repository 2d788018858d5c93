# Rules that do not make a trick game together. It is loaded with lint.ftl.

stock = Il tallone
    .short = Al tavolo più grande avanzano { $left } carte, ma per prenderne dal tallone e scoprire la briscola ne possono servire { $needed }. Dai meno carte, o ammetti meno giocatori.
    .unsaid = In certe mani avanzano delle carte. Indica che fine fanno, per esempio con 'undealt: out-of-play'.
    .drawn = Le carte messe sotto il tallone non si possono ripescare. Usa 'undealt: out-of-play', oppure togli i privilegi sul tallone.
    .twin = Il trionfo può essere la gemella della carta scoperta solo se il mazzo ha due copie di ogni carta. Correggi 'trump-card'.
    .one-suit = Con un solo seme tutte le carte sarebbero briscole. Cambia 'trumps' o 'suits'.
    .exchanged = Le carte messe sotto il tallone tornerebbero in gioco con il cambio. Togli 'discarding', oppure i privilegi sul tallone.
company = Chi gioca con chi
    .auction = Con l’asta il compagno deve avere la carta chiamata, e la mano va giocata. Togli 'undealt' e 'winning-hand', oppure cambia 'sides'.
    .absent-robber = Chi gioca a carte scoperte non può scartare di nascosto. Togli 'open-hands', oppure i privilegi sul tallone.
    .nobody-absent = Con queste squadre si danno le carte solo ai presenti. Togli 'open-hands'.
    .never-four = A questo gioco non si è mai in quattro, quindi non ci sono coppie. Usa 'sides: each-alone', oppure cambia 'players'.
pot = Il piatto
    .one-winner = Il piatto va a un solo vincitore dopo una sola mano. Usa 'sides: each-alone' senza un punteggio da raggiungere, oppure togli 'ante'.
    .folding = Si bussa per giocarsi un piatto. Aggiungi 'ante', oppure togli 'folding'.
at-once = Vittoria immediata
    .race = Chi vince senza giocare non fa punti per arrivare al totale. Togli 'winning-hand', oppure cambia 'winning'.
    .never = Di queste carte se ne possono avere in mano al massimo { $most }. Abbassa 'at-least', oppure elencane altre.
penalties = Punti di penalità
    .alone = I giocatori sono eliminati uno alla volta, quindi non possono esserci coppie. Usa 'sides: each-alone', oppure cambia 'winning'.
    .only = Quando si gioca a punti di penalità, la singola mano non ha un vincitore. Togli '{ $rule }', oppure cambia 'winning'.
