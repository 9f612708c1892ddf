format: megawatt-lesson
version: 1
game: gizmos
title: {en: Research, pt-BR: Pesquisa}
about: {en: Look into a deck., pt-BR: Espie um baralho.}
follows: first-3-bigger-cards.yaml
covers: lesson-5-research
then: ["use *", "return *", end]

steps:
  - rival: [pick battery, end]
    say:
      en: Your ring is empty. Pick a {heat}, which your converter turns into any colour.
      pt-BR: Seu anel está vazio. Selecione uma {heat}, que o seu conversor transforma em qualquer cor.
    do: pick heat

  - show: [decks, tally, "level:3"]
    rival: [pick atomic, end]
    say:
      en: The fourth action, research {research}, shows you a deck's top cards in secret. Click the level 1 deck, which has one diamond.
      pt-BR: A quarta ação, pesquisar {research}, mostra só a você as cartas do topo de um baralho. Clique no de nível 1, que tem um losango.
    do: research 1
    then: []

  - say:
      en: You may build {build} or file {file} just one, and the rest go under the deck. Build the one you like.
      pt-BR: Você pode construir {build} ou arquivar {file} só uma, e as outras vão para o fundo do baralho. Construa a que preferir.
    task: true
    do: build *

recap:
  - en: Research {research}, then {build} or {file} one card
    pt-BR: Pesquise {research}, depois {build} ou {file} uma carta
  - en: "One action a turn: {pick} {build} {file} {research}"
    pt-BR: "Uma ação por turno: {pick} {build} {file} {research}"
