format: megawatt-challenge
version: 1
game: eletrika
title: {en: The ghost grid, pt-BR: A rede fantasma}
story:
  en: >-
    Two dead lines lie across the valley, each with a gap in it. Whoever closes a gap lights it for everyone, so
    have your own structures in place first.
  pt-BR: >-
    Duas linhas mortas cruzam o vale, cada uma com um vão. Quem fecha o vão acende a linha para todos: ponha antes
    as suas estruturas no lugar.
rivals: sharp
seed: 208
rules: {short_game: true}
position:
  structures:
    {"1,0": plant, "2,0": tower, "4,0": pole, "5,0": city, "-1,0": city, "-2,1": pole, "-4,3": tower, "-5,4": plant}
stars:
  - say: {en: Win., pt-BR: Vença.}
    win: true
  - say: {en: Earn 6 MW from forests., pt-BR: Ganhe 6 MW com bosques.}
    parts: {forests: 6}
  - say: {en: Win by 5 MW or more., pt-BR: Vença por 5 MW ou mais.}
    lead: 5
