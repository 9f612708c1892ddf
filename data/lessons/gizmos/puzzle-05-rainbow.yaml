format: megawatt-lesson
version: 1
game: gizmos
title:
  en: Rainbow
  pt-BR: Arco-íris
seed: 5
position:
  round: 19
  seats:
    - {spheres: {heat: 3, electric: 4}, gizmos: [L1-06, L1-13, L1-16, L2-02, L2-08, L2-35], tokens: 5}
    - {spheres: {atomic: 2, battery: 1}, gizmos: [L1-09, L1-21, L1-32, L2-11, L2-23, L2-26, L3-04], tokens: 3}
  display:
    level1: [L1-03, L1-12, L1-24, L1-33]
    level2: [L2-17, L2-29, L2-15]
    level3: [L3-23, L3-31]
  decks: {level3: [L3-14, L3-02, L3-30, L3-16, L3-20]}

puzzle:
  difficulty: 2
  say:
    en: Gain 11 points this turn.
    pt-BR: Ganhe 11 pontos neste turno.
  goal: {gain: 11}
  idea:
    en: Count your victory tokens. How many of your gizmos would a card of every colour fire?
    pt-BR: Conte suas fichas de vitória. Quantos dos seus gizmos uma carta de todas as cores dispararia?
  solution: ["build L3-31 *", use L1-13, use L1-16, use L2-08]
  solved:
    en: It fired all three gizmos for 3 tokens, and then counted all 8 of your tokens again.
    pt-BR: Ela disparou os três gizmos, que renderam 3 fichas, e ainda contou de novo todas as suas 8 fichas.
  obvious: build L3-23 *
  trap:
    en: The 8-point card and two tokens make only 10. What is the card with the question mark worth to you?
    pt-BR: A carta de 8 pontos e duas fichas somam só 10. Quanto vale para você a carta com a interrogação?
