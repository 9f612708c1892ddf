format: megawatt-challenge
version: 1
game: eletrika
title: {en: The three groves, pt-BR: Os três bosques}
story:
  en: >-
    The ipês are in bloom, and the towns pay well for power that is made among the trees. Choose your sites for
    their forests.
  pt-BR: >-
    Os ipês estão floridos, e as cidades pagam bem pela energia feita entre as árvores. Escolha os terrenos pelos
    bosques.
rivals: easy
seed: 202
rules: {short_game: true}
map: ../../maps/landscapes/groves.tmx
stars:
  - say: {en: Win., pt-BR: Vença.}
    win: true
  - say: {en: Earn 14 MW from forests., pt-BR: Ganhe 14 MW com bosques.}
    parts: {forests: 14}
  - say: {en: Win by 15 MW or more., pt-BR: Vença por 15 MW ou mais.}
    lead: 15
