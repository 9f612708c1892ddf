format: megawatt-lesson
version: 1
game: gizmos
title:
  en: The finish
  pt-BR: A reta final
about:
  en: The last round, the score, and ties.
  pt-BR: A última rodada, os pontos e os empates.
position:
  round: 24
  seats:
    - spheres: {electric: 3, atomic: 2, battery: 2}
      gizmos: [L1-05, L1-08, L1-13, L1-03, L1-29, L1-34, L1-26, L2-02, L2-04, L2-30, L2-17, L2-36, L3-02, L3-24]
      tokens: 4
    - spheres: {heat: 4, battery: 1}
      gizmos: [L1-07, L1-12, L1-21, L1-31, L2-03, L2-23, L2-27, L2-34, L3-09, L3-19, L3-22]
      tokens: 7
  display:
    level1: [L1-04, L1-17, L1-24, L1-35]
    level2: [L2-06, L2-25, L2-15]
    level3: [L3-31, L3-03]
  decks: {level3: [L3-33, L3-14]}

steps:
  - say:
      en: The end comes when someone has 16 gizmos, or 4 of level 3. You have 15, counting your starting gizmo.
      pt-BR: O fim chega quando alguém tem 16 gizmos, ou 4 de nível 3. Você tem 15, contando o gizmo inicial.
    point: race

  - say:
      en: Your score is the stars on your gizmos plus your victory tokens. You have 36 points, and your rival 38.
      pt-BR: Sua pontuação é a soma das estrelas dos seus gizmos com as fichas de vitória. Você tem 36 pontos, e seu rival, 38.
    point: [score, "rival:1"]

  - say:
      en: This card counts your tokens a second time, which your score will show at once. It takes 7 spheres of any colours, so build it!
      pt-BR: Esta carta conta suas fichas mais uma vez, e o placar já mostra isso. Ela aceita 7 esferas de quaisquer cores, então construa-a!
    point: ring
    do: build L3-31 *
    otherwise:
      en: Your 7 spheres are just enough for the card with the chequered flag. Drag it to your lab.
      pt-BR: Suas 7 esferas dão certinho para a carta com a bandeira quadriculada. Arraste-a ao laboratório.

  - say:
      en: That card also counts as every colour, so it fired this gizmo. Click it for one more token.
      pt-BR: Essa carta também conta como todas as cores, por isso disparou este gizmo. Clique nele para ganhar mais uma ficha.
    do: use L1-13
    otherwise:
      en: That token is worth 2 points now. Click the glowing gizmo first.
      pt-BR: Essa ficha agora vale 2 pontos. Clique antes no gizmo aceso.

  - say:
      en: Spheres left in your ring at the end score nothing. But with this other end-of-game card, each is worth 1 point.
      pt-BR: As esferas que sobram no Anel de Energia não pontuam no fim. Mas, com esta outra carta de fim de jogo, cada uma vale 1 ponto.
    point: card:L3-33

  - say:
      en: You have 16 gizmos, but the round is played out so that everyone has equal turns. Press End turn, and your rival gets one last move.
      pt-BR: Você tem 16 gizmos, mas a rodada vai até o fim, para todos jogarem o mesmo número de turnos. Encerre o turno e veja a última jogada do rival.
    point: race
    do: end

  - rival: [build L3-03 heat heat heat heat, end]
    say:
      en: It is 42 to 42! A tie goes to whoever has more gizmos, so you win by 16 to 13.
      pt-BR: Deu 42 a 42! No empate, vence quem tem mais gizmos, então você ganha por 16 a 13.
    point: [score, "rival:1", race]

  - say:
      en: If the gizmos are tied too, more spheres win. If even those are tied, whoever plays later in the round wins.
      pt-BR: Se os gizmos também empatarem, vence quem tem mais esferas. Se até elas empatarem, vence quem joga depois na rodada.
    point: [ring, "rival:1"]

  - position:
      round: 18
      seats:
        - {spheres: {battery: 5}, gizmos: [L1-07, L1-16, L1-09, L2-14, L3-23], archive: [L3-13], tokens: 2}
        - {spheres: {heat: 2, atomic: 1}, gizmos: [L1-12, L1-21, L1-31, L2-03, L2-27, L2-09], tokens: 1}
      display:
        level1: [L1-01, L1-19, L1-22, L1-34]
        level2: [L2-05, L2-29, L2-11]
        level3: [L3-15, L3-07]
    say:
      en: In this game your ring and archive are full, and you can neither pay nor research. Only with no action left may you pass, so press End turn.
      pt-BR: "Nesta partida, Anel e Pasta estão cheios, e não dá para pagar nem Pesquisar. Só quem não tem ação passa a vez: aperte Encerrar turno."
    point: [ring, archive, "gizmo:L3-23"]
    do: end

  - rival: [build L1-01 heat, end]
    say:
      en: You wait until a card that you can afford turns up. A game also ends if everyone passes in a round, or after round 100.
      pt-BR: Você espera até aparecer uma carta que possa pagar. A partida também acaba se todos passarem na mesma rodada, ou após a rodada 100.
    point: display

  - say:
      en: Some gizmos give a whole extra action, such as a research, a file or a free level 1 build. Rest the pointer on any card to read it.
      pt-BR: Alguns gizmos dão uma ação extra, como Pesquisar, Arquivar ou Construir de graça um de nível 1. Aponte para uma carta para lê-la.
    point: ["card:L3-15", "card:L3-07"]

  - say:
      en: Now you know the rules, and this button sums them up!
      pt-BR: Agora você sabe as regras, e este botão traz o resumo!
    point: help
