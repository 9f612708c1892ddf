format: megawatt-lesson
version: 1
game: gizmos
title: {en: Turn to points, pt-BR: Hora dos pontos}
about: {en: Late in the game., pt-BR: No fim da partida.}
course: play well
position:
  round: 19
  seats:
    - spheres: {electric: 4}
      gizmos: [L1-06, L1-09, L1-35, L1-13, L2-12, L1-30, L2-01, L1-24, L2-14, L1-16, L2-05, L1-04]
      tokens: 2
    - spheres: {heat: 2, atomic: 1, battery: 1}
      gizmos: [L1-08, L1-20, L1-22, L2-03, L1-33, L2-15, L1-11, L1-26, L2-02, L2-07, L1-18, L1-01, L2-24]
      tokens: 2
  row: [heat, electric, battery, atomic, battery, atomic]
  display:
    level1: [L1-15, L1-03, L1-25, L1-36]
    level2: [L2-27, L2-11, L2-08]
    level3: [L3-23, L3-16]
then: [use *, pick *, return *, end]

steps:
  - say:
      en: Your rival has 14 gizmos, so the end is near. Build {L2-11} for your engine, or the card worth 8 {points}, which forbids research?
      pt-BR: Seu rival tem 14 gizmos, e o fim está perto. Construir {L2-11} para o motor, ou a carta de 8 {points}, que proíbe pesquisar?
    point: ['card:L3-23', 'card:L2-11']
    do: [build L3-23 *, build L2-11 *]
    outcomes:
      - best: true
        after: [build L1-* atomic, end]
        say:
          en: You lead, and your rival is one gizmo from the end. A drawback matters little when so few turns are left.
          pt-BR: Você lidera, e o rival está a um gizmo do fim. Uma desvantagem pesa pouco quando restam tão poucos turnos.
      - after: [build L1-* atomic, end]
        say:
          en: Your rival is one gizmo from the end. Your new one will hardly fire, and you can no longer pay for the 8 points.
          pt-BR: O rival está a um gizmo do fim. Seu gizmo novo quase não vai disparar, e você já não consegue pagar os 8 pontos.
    otherwise:
      en: Try one of the two moves that the words offer.
      pt-BR: Tente uma das duas jogadas que o texto oferece.

  - position:
      round: 19
      seats:
        - spheres: {atomic: 4, battery: 1}
          gizmos: [L1-05, L1-12, L1-36, L1-14, L2-13, L1-29, L2-02, L1-21, L2-10, L1-15, L2-06, L1-03]
          tokens: 2
        - spheres: {heat: 2, electric: 1, battery: 1}
          gizmos: [L1-07, L1-19, L1-23, L2-04, L1-34, L2-16, L1-10, L1-27, L2-01, L2-08, L1-17, L1-02, L2-22]
          tokens: 2
      row: [heat, electric, battery, electric, heat, atomic]
      display:
        level1: [L1-13, L1-30, L1-33, L1-08]
        level2: [L2-03, L2-35, L2-05]
        level3: [L3-22, L3-09]
    say:
      en: Look at how near the end is. Then spend your {atomic} well.
      pt-BR: Veja quanto falta para o fim. Depois, gaste bem as suas {atomic}.
    task: true
    do: [build L3-22 *]
    otherwise:
      en: Few turns are left, so points count for more than powers.
      pt-BR: Restam poucos turnos, e pontos valem mais que poderes.
solved:
  en: 'Yes: 7 points now beat any power that has only a turn or two to work.'
  pt-BR: 'Isso: 7 pontos agora valem mais que qualquer poder com um ou dois turnos para agir.'

recap:
  - en: Early {L1-06}, late {points}
    pt-BR: No começo {L1-06}, no fim {points}
