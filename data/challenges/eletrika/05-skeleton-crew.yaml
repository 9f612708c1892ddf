format: megawatt-challenge
version: 1
game: eletrika
title: {en: Skeleton crew, pt-BR: Equipe enxuta}
story:
  en: >-
    Most of the workers are away at the festival, and each company has only four pawns. Every one has to count, and
    to come home on time.
  pt-BR: >-
    Quase todo mundo foi para a festa junina, e cada companhia tem só quatro peões. Todos precisam render, e voltar
    para casa na hora certa.
rivals: medium
seed: 205
rules: {short_game: true, pawns: 4}
stars:
  - say: {en: Win., pt-BR: Vença.}
    win: true
  - say: {en: Score 4 sets., pt-BR: Pontue 4 conjuntos.}
    events: {Scored: 4}
  - say: {en: Win by 10 MW or more., pt-BR: Vença por 10 MW ou mais.}
    lead: 10
