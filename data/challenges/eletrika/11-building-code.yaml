format: megawatt-challenge
version: 1
game: eletrika
title: {en: The building code, pt-BR: O código de obras}
story:
  en: >-
    The inspectors have come. Every line needs a substation, no city may touch a tower, and three strong companies
    want the same few sites.
  pt-BR: >-
    Os fiscais chegaram. Toda linha precisa de subestação, nenhuma cidade pode encostar em torre, e três companhias
    fortes querem os mesmos terrenos.
rivals: [strong, strong, strong]
seat: 3
seed: 211
rules: {substation_required: true, cities_avoid_towers: true}
stars:
  - say: {en: Win., pt-BR: Vença.}
    win: true
  - say: {en: Earn 5 MW from your markers., pt-BR: Ganhe 5 MW com seus marcadores.}
    parts: {markers: 5}
  - say: {en: Win by 2 MW or more., pt-BR: Vença por 2 MW ou mais.}
    lead: 2
