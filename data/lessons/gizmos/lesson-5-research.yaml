format: megawatt-lesson
version: 1
game: gizmos
title:
  en: Research
  pt-BR: Pesquisar
about:
  en: Look through a deck for a better card.
  pt-BR: Procure uma carta melhor no baralho.
position:
  round: 8
  seats:
    - {spheres: {heat: 2, atomic: 1}, gizmos: [L1-16, L1-07]}
    - {spheres: {electric: 1}, gizmos: [L1-09, L1-17, L1-23]}
  row: [battery, electric, heat, battery, atomic, electric]
  draws: [heat, atomic, battery]
  display:
    level1: [L1-02, L1-11, L1-14, L1-36]
    level2: [L2-13, L2-08, L2-27]
    level3: [L3-12, L3-20]
  decks:
    level1: [L1-12, L1-24, L1-34]
    level2: [L2-10, L2-31, L2-07]
    level3: [L3-14, L3-02, L3-27]

steps:
  - say:
      en: Nothing on display suits your spheres, so try the fourth action, Research. Click the level 2 deck.
      pt-BR: Nada no Mostrador combina com suas esferas, então tente a quarta ação, Pesquisar. Clique no baralho de nível 2.
    point: ring
    do: research 2
    otherwise:
      en: This time, look for a better card. Click the deck with two diamonds.
      pt-BR: Desta vez, procure uma carta melhor. Clique no baralho com dois losangos.

  - say:
      en: Only you see these 3 cards from the top of the deck, and upgrades can show you more. You may build one, file one, or take none.
      pt-BR: Só você vê estas 3 cartas do topo; com melhorias, veria mais. Você pode construir uma, arquivar uma ou não ficar com nenhuma.
    point: [tray, "limit:research"]

  - say:
      en: You can pay for the heat one. Drag it to your lab.
      pt-BR: A Térmica você consegue pagar. Arraste-a ao laboratório.
    point: ring
    do: build L2-10 *
    otherwise:
      en: You could, but your 2 heat spheres can build the heat card right now.
      pt-BR: Até pode, mas suas 2 esferas Térmicas constroem a carta Térmica agora mesmo.

  - say:
      en: The rest go under the deck, in the order you choose. Drag the atomic card to first place, then put them back.
      pt-BR: As outras vão para o fundo do baralho, na ordem que você escolher. Arraste a Atômica para o primeiro lugar e devolva-as.
    point: tray
    do: return L2-07
    otherwise:
      en: Change the order first, by dragging the atomic card onto the battery one.
      pt-BR: "Antes, mude a ordem: arraste a carta Atômica para cima da de Bateria."

  - say:
      en: A researched card fires gizmos like any other. With the rest put back, click yours for a point.
      pt-BR: Uma carta pesquisada dispara gizmos como qualquer outra. Devolvidas as demais, clique no seu para ganhar um ponto.
    do: use L1-16
    otherwise:
      en: A point is waiting for you. Click the glowing gizmo.
      pt-BR: Há um ponto à sua espera. Clique no gizmo aceso.

  - rival: [pick electric, end]
    say:
      en: Research also finds cards to save up for. Click the level 3 deck.
      pt-BR: Pesquisar também serve para achar cartas para mais tarde. Clique no baralho de nível 3.
    do: research 3
    otherwise:
      en: Look at the strongest cards this time. Click the top deck, with three diamonds.
      pt-BR: Desta vez, veja as cartas mais fortes. Clique no baralho de cima, com três losangos.

  - say:
      en: These all cost too much for now. File the atomic one, or press Take none.
      pt-BR: Por enquanto, todas são caras demais. Arquive a Atômica ou aperte Não ficar com nenhuma.
    point: tray
    do: [file L3-02, skip]
    otherwise:
      en: The atomic one is the cheapest, and you have an atomic sphere already. File that one, or take none.
      pt-BR: A Atômica é a mais barata, e você já tem uma esfera Atômica. Arquive essa ou não fique com nenhuma.

  - say:
      en: Put the rest back, in any order. A research is your action for the turn, even if you take nothing.
      pt-BR: Devolva as outras, em qualquer ordem. A pesquisa é a sua ação do turno, mesmo que você não fique com nada.
    point: tray
    do: [return, return *]
    until: ResearchEnded

  - say:
      en: A card taken from the display is replaced from its deck. Once a deck is empty, its gaps stay empty and it cannot be researched.
      pt-BR: Uma carta tirada do Mostrador é reposta do baralho. Quando um baralho acaba, os espaços ficam vazios e ele não pode ser pesquisado.
    point: decks
