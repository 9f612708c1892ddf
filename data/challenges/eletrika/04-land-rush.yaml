format: megawatt-challenge
version: 1
game: eletrika
title: {en: Land rush, pt-BR: Corrida por terrenos}
story:
  en: >-
    Land is dear this year: everybody has five markers, and each is worth 3. Put them where your rival will have to
    build, and mind where you build yourself.
  pt-BR: >-
    A terra está cara este ano: cada um tem cinco marcadores, e todos valem 3. Ponha-os onde o rival vai ter de
    construir, e cuidado onde você constrói.
rivals: casual
seed: 204
head_start: [0, 3]
rules: {short_game: true, markers: [3, 3, 3, 3, 3]}
stars:
  - say: {en: Win., pt-BR: Vença.}
    win: true
  - say: {en: Earn 6 MW from your markers., pt-BR: Ganhe 6 MW com seus marcadores.}
    parts: {markers: 6}
  - say: {en: Win by 12 MW or more., pt-BR: Vença por 12 MW ou mais.}
    lead: 12
