format: megawatt-challenge
version: 1
game: gizmos
title: {en: The bookworm, pt-BR: Rato de biblioteca}
story:
  en: >-
    You may never file, but you read five cards at a time, and all that you find costs one sphere less. The best
    plans are deep in the decks.
  pt-BR: >-
    Você não pode arquivar, mas lê cinco cartas por vez, e tudo o que acha custa uma esfera a menos. Os melhores
    projetos estão no fundo dos baralhos.
rivals: medium
seed: 106
head_start: [0, 28]
position:
  seats: [{gizmos: [L3-21, L3-27, L1-33, L1-34]}]
stars:
  - say: {en: Win., pt-BR: Vença.}
    win: true
  - say: {en: Research 8 times., pt-BR: Pesquise 8 vezes.}
    events: {ResearchBegun: 8}
  - say: {en: Win by 10 points or more., pt-BR: Vença por 10 pontos ou mais.}
    lead: 10
