format: megawatt-lesson
version: 1
game: gizmos
title: {en: Feed your gizmos, pt-BR: Alimente os gizmos}
about: {en: Which sphere to pick., pt-BR: Qual esfera selecionar.}
course: play well
position:
  round: 8
  seats:
    - spheres: {battery: 1}
      gizmos: [L1-06, L2-04, L1-31, L1-12]
    - spheres: {heat: 1}
      gizmos: [L1-09, L1-20, L1-22]
  row: [electric, atomic, heat, battery, atomic, battery]
  display:
    level1: [L1-14, L1-03, L1-25, L1-29]
    level2: [L2-23, L2-34, L2-07]
    level3: [L3-11, L3-16]
then: [use *, pick *, return *, end]

steps:
  - say:
      en: An {atomic} would pay for a card at once, but so would an {electric}. Look at your lab, and pick one.
      pt-BR: Uma {atomic} já pagaria uma carta, mas uma {electric} também. Olhe o seu laboratório e selecione uma delas.
    point: ['row:0', 'row:1']
    do: [pick electric, pick atomic]
    outcomes:
      - best: true
        after: [pick *, end]
        say:
          en: It fired three gizmos, so you got four spheres in one turn. That is four turns of work in one.
          pt-BR: Ela disparou três gizmos, e você ganhou quatro esferas num só turno. São quatro turnos de trabalho em um.
      - after: [pick electric, end]
        say:
          en: One sphere, and three gizmos stood idle. Your rival then took the {electric} that would have fired them all.
          pt-BR: Uma esfera só, e três gizmos parados. Depois, o rival levou a {electric} que dispararia todos eles.
    otherwise:
      en: Try one of the two moves that the words offer.
      pt-BR: Tente uma das duas jogadas que o texto oferece.

  - position:
      round: 9
      seats:
        - spheres: {electric: 1}
          gizmos: [L1-05, L1-11, L2-02, L1-30]
        - spheres: {heat: 1}
          gizmos: [L1-08, L1-22, L1-02]
      row: [battery, atomic, heat, battery, heat, electric]
      display:
        level1: [L1-13, L1-04, L1-25, L1-29]
        level2: [L2-21, L2-33, L2-08]
        level3: [L3-12, L3-15]
    say:
      en: Read your gizmos, and pick the sphere that brings you most.
      pt-BR: Leia seus gizmos e selecione a esfera que mais rende.
    task: true
    do: [pick atomic]
    otherwise:
      en: One sphere fires three of your gizmos. Look at the column called On pick.
      pt-BR: Uma esfera dispara três dos seus gizmos. Olhe a coluna Ao selecionar.
solved:
  en: 'Yes: one pick fired three gizmos. Read your column of claws {pick} before every pick.'
  pt-BR: 'Isso: uma seleção disparou três gizmos. Leia a coluna Ao selecionar {pick} antes de cada seleção.'

recap:
  - en: Pick {pick} what fires most gizmos
    pt-BR: Selecione {pick} o que dispara mais gizmos
