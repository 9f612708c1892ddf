format: megawatt-challenge
version: 1
game: eletrika
title: {en: Double shift, pt-BR: Turno dobrado}
story:
  en: >-
    With ten pawns each, and two sets to a turn, this is a valley for big plans. Spread out in the dark, then switch
    it all on at once.
  pt-BR: >-
    Com dez peões cada e dois conjuntos por turno, este vale é para planos grandes. Espalhe-se no escuro e depois
    acenda tudo de uma vez.
rivals: medium
seed: 206
head_start: [0, 4]
rules: {short_game: true, pawns: 10, sets_per_turn: 2}
stars:
  - say: {en: Win., pt-BR: Vença.}
    win: true
  - say: {en: Earn 18 MW from the sets themselves., pt-BR: Ganhe 18 MW só com os conjuntos.}
    parts: {sets: 18}
  - say: {en: Score 34 MW., pt-BR: Faça 34 MW.}
    score: 34
