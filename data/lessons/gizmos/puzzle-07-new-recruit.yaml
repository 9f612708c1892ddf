format: megawatt-lesson
version: 1
game: gizmos
title:
  en: The new recruit
  pt-BR: O novato
seed: 7
position:
  round: 20
  seats:
    - {spheres: {battery: 5}, gizmos: [L1-07, L1-09, L1-16, L2-03, L2-28, L3-07], tokens: 2}
    - {spheres: {heat: 2, electric: 1}, gizmos: [L1-08, L1-21, L1-36, L2-10, L2-02, L2-30, L3-21], tokens: 1}
  display:
    level1: [L1-12, L1-03, L1-22, L1-34]
    level2: [L2-36, L2-29, L2-09]
    level3: [L3-14, L3-10]
  decks: {level3: [L3-09, L3-27, L3-16]}

puzzle:
  difficulty: 2
  say:
    en: Gain 9 points this turn.
    pt-BR: Ganhe 9 pontos neste turno.
  goal: {gain: 9}
  idea:
    en: A new gizmo works at once. Could your free build fire the card that you have just built?
    pt-BR: Um gizmo novo já funciona na hora. Será que a construção grátis dispara a carta que você acabou de construir?
  solution: ["build L3-10 *", use L3-07, build L1-22, use L3-10, use L1-16]
  solved:
    en: The free heat card fired an old gizmo and your brand-new one. That made 5 + 1 + 1 + 2.
    pt-BR: A carta Térmica grátis disparou um gizmo antigo e o recém-construído. Deu 5 + 1 + 1 + 2.
  obvious: build L3-14 *
  trap:
    en: The 6-point card adds nothing to this chain, so you reach 8 at most. Read what the other battery card does.
    pt-BR: A carta de 6 pontos não entra nesta reação, e você chega no máximo a 8. Leia o que faz a outra carta de Bateria.
