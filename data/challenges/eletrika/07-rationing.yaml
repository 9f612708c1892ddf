format: megawatt-challenge
version: 1
game: eletrika
title: {en: Rationing, pt-BR: Racionamento}
story:
  en: >-
    The warehouse is nearly bare, and three companies are at its door. When a kind runs out, no more comes until the
    reserve opens.
  pt-BR: >-
    O depósito está quase vazio, com três companhias na porta. Quando um tipo acaba, só chega mais na abertura da
    reserva.
rivals: [medium, sharp]
seat: 2
seed: 209
rules:
  short_game: true
  supply: {plant: 4, tower: 6, substation: 4, pole: 6, city: 6}
stars:
  - say: {en: Win., pt-BR: Vença.}
    win: true
  - say: {en: Score 14 MW., pt-BR: Faça 14 MW.}
    score: 14
  - say: {en: Win by 3 MW or more., pt-BR: Vença por 3 MW ou mais.}
    lead: 3
