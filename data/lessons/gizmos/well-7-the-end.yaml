format: megawatt-lesson
version: 1
game: gizmos
title: {en: Time the end, pt-BR: A hora de terminar}
about: {en: The sixteenth gizmo., pt-BR: O décimo sexto gizmo.}
course: play well
position:
  round: 21
  seats:
    - spheres: {heat: 3}
      gizmos: [L1-05, L1-12, L1-36, L1-14, L2-13, L1-29, L2-02, L1-21, L2-10, L1-15, L2-06, L1-03, L1-24, L1-01]
      tokens: 1
    - spheres: {electric: 1, battery: 1}
      gizmos: [L1-07, L1-19, L1-23, L2-04, L1-34, L2-16, L1-10, L2-01, L2-08, L2-33, L3-35]
      tokens: 2
  row: [heat, electric, battery, electric, heat, atomic]
  display:
    level1: [L1-13, L1-04, L1-25, L1-32]
    level2: [L2-03, L2-35, L2-28]
    level3: [L3-21, L3-20]
then: [use *, pick *, return *, end]

steps:
  - say:
      en: You have 15 gizmos, and are 3 points behind. Build {L1-13}, or pick {heat} to build the card worth 7 later?
      pt-BR: Você tem 15 gizmos e está 3 pontos atrás. Construir {L1-13}, ou selecionar {heat} para depois construir a carta de 7 pontos?
    point: ['card:L1-13', 'row:0']
    do: [pick heat, build L1-13 *]
    outcomes:
      - best: true
        after: [pick *, end, build L3-21 *]
        say:
          en: Now your last gizmo is a big one, so you lead as the last round ends. Count the points before you build the sixteenth.
          pt-BR: Agora seu último gizmo é dos grandes, e você lidera no fim da última rodada. Conte os pontos antes de construir o décimo sexto.
      - after: [pick *, end]
        say:
          en: Your sixteenth gizmo ended the game while you were behind. Reaching the end first earns nothing.
          pt-BR: Seu décimo sexto gizmo encerrou a partida com você atrás. Chegar primeiro ao fim não dá prêmio nenhum.
    otherwise:
      en: Try one of the two moves that the words offer.
      pt-BR: Tente uma das duas jogadas que o texto oferece.

  - position:
      round: 21
      seats:
        - spheres: {atomic: 1, battery: 2}
          gizmos: [L1-06, L1-09, L1-35, L1-13, L2-12, L1-30, L2-01, L1-24, L2-14, L1-16, L2-05, L1-04, L1-21, L2-33]
          tokens: 6
        - spheres: {heat: 2, electric: 5}
          gizmos: [L1-08, L1-20, L1-22, L2-03, L1-33, L2-15, L1-11, L2-02, L2-07, L2-34, L1-18]
          tokens: 2
      row: [heat, electric, battery, atomic, battery, atomic]
      display:
        level1: [L1-36, L1-02, L1-23, L1-34]
        level2: [L2-27, L2-11, L2-08]
        level3: [L3-23, L3-12]
      current_player: 0
    say:
      en: You lead, but your rival's face is on some big cards. Leave them only one more turn!
      pt-BR: Você lidera, mas o rosto do rival está em cartas grandes. Deixe só mais um turno para ele!
    task: true
    do: [build *]
    outcomes:
      - best: true
        after: [build L3-23 *, end]
        say:
          en: Your rival finished the round with a big card, and it was not enough.
          pt-BR: O rival terminou a rodada com uma carta grande, mas não bastou.
    otherwise:
      en: You have 15 gizmos. Any build makes this the last round.
      pt-BR: Você tem 15 gizmos. Qualquer construção faz desta a última rodada.
solved:
  en: You chose the moment, and won.
  pt-BR: Você escolheu o momento e venceu.

recap:
  - en: 'Ahead: build {build} the sixteenth'
    pt-BR: 'Ganhando: construa {build} o décimo sexto'
  - en: 'Behind: save up for a card with more {points}'
    pt-BR: 'Perdendo: junte esferas para uma carta com mais {points}'
