format: megawatt-lesson
version: 1
game: gizmos
title: {en: How to open, pt-BR: Como começar}
about: {en: Energy comes first., pt-BR: 'Primeiro, energia.'}
course: play well
position:
  round: 2
  seats:
    - spheres: {heat: 1}
    - spheres: {battery: 1}
  row: [electric, electric, atomic, electric, battery, heat]
  display:
    level1: [L1-06, L1-33, L1-23, L1-03]
    level2: [L2-27, L2-35, L2-08]
    level3: [L3-09, L3-20]
  draws: [electric, heat, electric, battery, atomic, heat, atomic]
then: [use *, pick *, return *, end]

steps:
  - say:
      en: 'Both cards cost one {heat} and give one point {points}. Build the one that will help you more: {L1-06} or {L1-33}.'
      pt-BR: 'As duas cartas custam uma {heat} e dão um ponto {points}. Construa a que vai ajudar mais: {L1-06} ou {L1-33}.'
    point: ['card:L1-06', 'card:L1-33']
    do: [build L1-06 *, build L1-33 *]
    outcomes:
      - best: true
        after: [pick heat, end, pick electric, use L1-06, end, pick battery, end, pick electric, use L1-06]
        say:
          en: Two picks brought four spheres. Early on, a gizmo that brings energy helps for the whole game.
          pt-BR: Duas seleções trouxeram quatro esferas. No começo, um gizmo que traz energia ajuda a partida inteira.
      - after: [pick heat, end, pick electric, end, pick battery, end, pick electric]
        say:
          en: Two picks brought only two spheres. More room {storage} is no use while your ring is nearly empty.
          pt-BR: Duas seleções trouxeram só duas esferas. Mais espaço {storage} não serve de nada com o anel quase vazio.
    otherwise:
      en: Try one of the two moves that the words offer.
      pt-BR: Tente uma das duas jogadas que o texto oferece.

  - position:
      round: 4
      seats:
        - spheres: {battery: 1}
          gizmos: [L1-31]
        - gizmos: [L1-22]
      row: [atomic, atomic, heat, atomic, electric, atomic]
      display:
        level1: [L1-11, L1-32, L1-36, L1-27]
        level2: [L2-26, L2-34, L2-07]
        level3: [L3-11, L3-16]
    say:
      en: The game has just begun. Spend your {battery} on the card that will help you most.
      pt-BR: A partida acabou de começar. Gaste sua {battery} na carta que mais vai ajudar.
    task: true
    do: [build L1-11 *]
    otherwise:
      en: Look for a card that brings spheres, and at what the row offers.
      pt-BR: Procure uma carta que traga esferas, e veja o que a fila oferece.
solved:
  en: 'Yes: the row is full of {atomic}, and each one that you pick now brings a second sphere.'
  pt-BR: 'Isso: a fila está cheia de {atomic}, e cada uma que você selecionar agora traz outra esfera.'

recap:
  - {en: 'Open with gizmos like {L1-06}', pt-BR: 'Comece com gizmos como {L1-06}'}
