format: megawatt-lesson
version: 1
game: gizmos
title:
  en: Keep it for later
  pt-BR: Guarde para depois
about:
  en: Filing, and building from your archive.
  pt-BR: Como Arquivar e construir da sua Pasta.
position:
  round: 4
  seats:
    - {spheres: {atomic: 1}, gizmos: [L1-06]}
    - {spheres: {atomic: 2}, gizmos: [L1-17]}
  row: [heat, battery, atomic, electric, heat, battery]
  draws: [battery, electric, heat, atomic]
  display:
    level1: [L1-18, L1-11, L1-24, L1-29]
    level2: [L2-14, L2-28, L2-04]
    level3: [L3-09, L3-24]
  decks: {level2: [L2-05]}

steps:
  - say:
      en: This card costs 2 atomic spheres, and you have only 1. Your rival has 2, and could build it first!
      pt-BR: Esta carta custa 2 esferas Atômicas, e você só tem 1. Seu rival tem 2 e pode construí-la antes!
    point: ["card:L2-14", ring, "rival:1"]

  - say:
      en: The third action is File, which keeps a card for you at no cost. Drag the atomic card to your archive.
      pt-BR: A terceira ação é Arquivar, que reserva uma carta para você sem custo. Arraste a carta Atômica à sua Pasta.
    do: file L2-14
    otherwise:
      en: Then your rival would take the atomic card. Drag it to the wooden drawer on the right.
      pt-BR: Assim o rival levaria a carta Atômica. Arraste-a à gaveta de madeira, à direita.

  - say:
      en: Everyone starts with this gizmo, which gives a random sphere when you file. Click it.
      pt-BR: Todos começam com este gizmo, que dá uma esfera aleatória quando você arquiva. Clique nele.
    do: use L0-01
    otherwise:
      en: Your starting gizmo has fired. Click it before you end the turn.
      pt-BR: Seu gizmo inicial disparou. Clique nele antes de encerrar o turno.

  - say:
      en: Rivals can see a filed card, but only you can build it. Until you do, it has no power and scores nothing.
      pt-BR: Os rivais veem a carta arquivada, mas só você pode construí-la. Até lá, ela não funciona nem vale pontos.
    point: card:L2-14

  - say:
      en: Your archive holds just 1 card, which you cannot swap or throw away. You must build it before you can file again.
      pt-BR: Sua Pasta guarda só 1 carta, que não pode ser trocada nem descartada. Para arquivar de novo, é preciso construí-la.
    point: ["column:archive", archive, "limit:archive"]

  - rival: [pick heat, end]
    say:
      en: Your card is safe, so there is no hurry. Pick the sphere that you still need for it.
      pt-BR: Sua carta está a salvo, então não há pressa. Selecione a esfera que ainda falta para ela.
    point: card:L2-14
    do: pick atomic
    otherwise:
      en: Your filed card costs 2 atomic spheres. Pick a second atomic one.
      pt-BR: Sua carta arquivada custa 2 esferas Atômicas. Selecione mais uma Atômica.

  - rival: [build L1-29 heat, end]
    say:
      en: A filed card is built like any other, at its full cost. Drag it from your archive to your lab.
      pt-BR: A carta arquivada se constrói como qualquer outra, pelo custo normal. Arraste-a da Pasta ao laboratório.
    point: ring
    do: build L2-14 *
    otherwise:
      en: You have both atomic spheres now. Build the card that waits in your archive.
      pt-BR: Você já tem as duas esferas Atômicas. Construa a carta que espera na sua Pasta.

  - say:
      en: Now it scores its 2 points, and your archive is free again. File the cards that you plan to build soon.
      pt-BR: Agora ela vale seus 2 pontos, e a Pasta está livre de novo. Arquive as cartas que você pretende construir logo.
    point: [score, "gizmo:L2-14", archive]
