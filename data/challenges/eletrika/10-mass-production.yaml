format: megawatt-challenge
version: 1
game: eletrika
title: {en: Mass production, pt-BR: Produção em série}
story:
  en: >-
    The new contract pays only for identical structures, and richly for four. Choose a kind, and corner its supply
    before your rival does.
  pt-BR: >-
    O novo contrato só paga por estruturas iguais, e paga muito bem por quatro. Escolha um tipo e esgote o estoque
    antes do rival.
rivals: medium
seed: 207
head_start: [0, 8]
rules:
  short_game: true
  sets: {2 identical: 1, 3 identical: 5, 4 identical: 11}
stars:
  - say: {en: Win., pt-BR: Vença.}
    win: true
  - say: {en: Earn 20 MW from the sets themselves., pt-BR: Ganhe 20 MW só com os conjuntos.}
    parts: {sets: 20}
  - say: {en: Win by 10 MW or more., pt-BR: Vença por 10 MW ou mais.}
    lead: 10
