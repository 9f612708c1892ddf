format: megawatt-challenge
version: 1
game: gizmos
title: {en: The filing clerk, pt-BR: O arquivista}
story:
  en: >-
    In this lab, paperwork pays. Every card that you file brings spheres, and so does every card that you build from
    the archive.
  pt-BR: >-
    Neste laboratório, papelada dá lucro. Cada carta arquivada rende esferas, e cada carta construída da Pasta
    também.
rivals: easy
seed: 102
head_start: [0, 5]
position:
  seats: [{gizmos: [L1-01, L1-29, L2-17]}]
stars:
  - say: {en: Win., pt-BR: Vença.}
    win: true
  - say: {en: File 6 cards., pt-BR: Arquive 6 cartas.}
    events: {CardFiled: 6}
  - say: {en: Win by 15 points or more., pt-BR: Vença por 15 pontos ou mais.}
    lead: 15
