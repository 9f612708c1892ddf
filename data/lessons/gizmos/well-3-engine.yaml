format: megawatt-lesson
version: 1
game: gizmos
title: {en: Build an engine, pt-BR: Monte um motor}
about: {en: Colours that chain., pt-BR: Cores que reagem.}
course: play well
position:
  round: 11
  seats:
    - spheres: {heat: 2, battery: 2}
      gizmos: [L1-16, L1-18, L2-06, L2-14, L1-31]
    - spheres: {electric: 1, atomic: 1, battery: 1}
      gizmos: [L1-09, L1-20, L1-22, L2-02, L1-33, L2-11]
  row: [battery, electric, atomic, heat, battery, electric]
  display:
    level1: [L1-14, L1-03, L1-25, L1-34]
    level2: [L2-21, L2-24, L2-29]
    level3: [L3-11, L3-16]
then: [use *, pick *, return *, end]

steps:
  - say:
      en: Two converters, each worth two points {points}. Do you build the one that costs {heat}{heat}, or {battery}{battery}?
      pt-BR: Dois conversores, cada um valendo dois pontos {points}. Você constrói o que custa {heat}{heat} ou {battery}{battery}?
    point: ['card:L2-21', 'card:L2-24']
    do: [build L2-21 *, build L2-24 *]
    outcomes:
      - best: true
        after: [pick *, end]
        say:
          en: 'Four gizmos fired, for two tokens {token} and two spheres: the card paid for itself. An engine is many gizmos that wait for one colour.'
          pt-BR: 'Quatro gizmos dispararam, rendendo duas fichas {token} e duas esferas: a carta se pagou. Um motor é feito de vários gizmos à espera da mesma cor.'
      - after: [build L2-21 * | pick *, end]
        say:
          en: Nothing fired. Four of your gizmos wait for you to build {build} with {heat}.
          pt-BR: Nada disparou. Quatro gizmos seus esperam você construir {build} com {heat}.
    otherwise:
      en: Try one of the two moves that the words offer.
      pt-BR: Tente uma das duas jogadas que o texto oferece.

  - position:
      round: 11
      seats:
        - spheres: {electric: 2, atomic: 2}
          gizmos: [L1-13, L1-19, L2-10, L2-05, L1-36]
        - spheres: {heat: 1, atomic: 1, battery: 1}
          gizmos: [L1-08, L1-17, L1-26, L2-01, L1-30, L2-15]
      row: [electric, atomic, heat, battery, electric, atomic]
      display:
        level1: [L1-32, L1-01, L1-21, L1-29]
        level2: [L2-22, L2-23, L2-25]
        level3: [L3-09, L3-20]
    say:
      en: Find the colour that your engine waits for, and build it.
      pt-BR: Descubra a cor que o seu motor espera e construa com ela.
    task: true
    do: [build L2-22 *]
    otherwise:
      en: Under On build, look at the small colours beside each hammer. Which is there most often?
      pt-BR: Na coluna Ao construir, olhe as cores pequenas ao lado de cada martelo. Qual aparece mais?
solved:
  en: 'Yes: four gizmos were waiting for {electric}. The colour beside a hammer is the colour of card that fires it.'
  pt-BR: 'Isso: quatro gizmos esperavam {electric}. A cor ao lado do martelo é a cor da carta que o dispara.'

recap:
  - en: Build {build} the colour that your gizmos wait for
    pt-BR: Construa {build} a cor que seus gizmos esperam
