format: megawatt-lesson
version: 1
game: gizmos
title: {en: When to file, pt-BR: Quando arquivar}
about: {en: Take what they need., pt-BR: Tire a carta do rival.}
course: play well
position:
  round: 14
  seats:
    - spheres: {heat: 1, battery: 1}
      gizmos: [L1-06, L1-09, L1-01, L1-13, L2-12, L1-30, L1-04, L2-03]
    - spheres: {electric: 4}
      gizmos: [L1-08, L1-20, L1-22, L1-33, L2-15, L1-11, L2-02, L1-16]
  row: [atomic, atomic, battery, battery, atomic, atomic]
  display:
    level1: [L1-14, L1-03, L1-25, L1-34]
    level2: [L2-27, L2-35, L2-07]
    level3: [L3-23, L3-16]
then: [use *, pick *, return *, end]

steps:
  - say:
      en: Your rival's face on a card means that they can build it now. File {file} the one worth 8 points, or pick an {atomic}?
      pt-BR: O rosto do rival numa carta avisa que ele já pode construí-la. Arquivar {file} a de 8 pontos, ou selecionar uma {atomic}?
    point: ['card:L3-23', 'row:0']
    do: [file L3-23, pick atomic]
    outcomes:
      - best: true
        after: [pick *, end]
        say:
          en: Your rival lost a big card, and your filing gizmos still brought you spheres. Filing can do two jobs at once.
          pt-BR: O rival perdeu uma carta grande, e seus gizmos de arquivar ainda trouxeram esferas. Arquivar pode servir para duas coisas de uma vez.
      - after: [build L3-23 *, end]
        say:
          en: You got one sphere, and your rival got 8 points. Before a quiet move, look at what they are about to build.
          pt-BR: Você ganhou uma esfera, e o rival, 8 pontos. Antes de uma jogada sem pressa, veja o que ele está prestes a construir.
    otherwise:
      en: Try one of the two moves that the words offer.
      pt-BR: Tente uma das duas jogadas que o texto oferece.

  - position:
      round: 7
      seats:
        - gizmos: [L1-02, L1-03, L1-31]
        - spheres: {heat: 1}
          gizmos: [L1-20, L1-22, L1-33]
      row: [heat, battery, heat, battery, atomic, electric]
      display:
        level1: [L1-13, L1-32, L1-25, L1-29]
        level2: [L2-04, L2-35, L2-26]
        level3: [L3-11, L3-16]
    say:
      en: Your ring is empty, and you have no pick gizmo. Find the action that brings you three spheres.
      pt-BR: Seu anel está vazio, e você não tem gizmo de selecionar. Ache a ação que traz três esferas.
    task: true
    do: ['file L[12]-*']
    otherwise:
      en: Look at the column called On file, and at the cards that you could soon build.
      pt-BR: Olhe a coluna Ao arquivar, e as cartas que você logo poderia construir.
solved:
  en: 'Yes: three spheres and a card for later beat one sphere. A cheap card will soon free your archive again.'
  pt-BR: 'Isso: três esferas e uma carta para depois valem mais que uma esfera. Uma carta barata logo libera a Pasta de novo.'

recap:
  - en: File {file} what your rival can build
    pt-BR: Arquive {file} o que o rival pode construir
  - en: With gizmos like {L1-02}, filing beats picking
    pt-BR: Com gizmos como {L1-02}, arquivar rende mais que selecionar
