format: megawatt-lesson
version: 1
game: gizmos
title:
  en: Hands off!
  pt-BR: Essa é minha!
seed: 3
position:
  round: 11
  seats:
    - {spheres: {battery: 3}, gizmos: [L1-02, L1-05, L1-18, L2-14]}
    - {spheres: {heat: 1, battery: 4}, gizmos: [L1-08, L1-23, L2-10]}
  row: [heat, electric, battery, atomic, electric, heat]
  draws: [atomic, heat, electric, atomic]
  display:
    level1: [L1-06, L1-14, L1-25, L1-33]
    level2: [L2-02, L2-29, L2-17]
    level3: [L3-24, L3-16]
  decks: {level3: [L3-09, L3-27, L3-12, L3-13]}

puzzle:
  difficulty: 1
  say:
    en: Gain 8 points in two turns. Watch your rival's spheres!
    pt-BR: Ganhe 8 pontos em dois turnos. De olho nas esferas do rival!
  goal: {gain: 8}
  turns: 2
  rival: [["build L3-24 *", pick heat, end]]
  idea:
    en: Your rival can already pay for the card you want. Can one action both save it and get you a sphere?
    pt-BR: Seu rival já pode pagar a carta que você quer. Será que uma só ação a protege e ainda rende uma esfera?
  solution: [file L3-24, use L1-02, pick battery, end, "build L3-24 *"]
  solved:
    en: Filing kept the card safe, and your gizmo picked the missing sphere.
    pt-BR: Arquivar protegeu a carta, e o seu gizmo selecionou a esfera que faltava.
  obvious: pick battery
  trap:
    en: You got your fourth battery sphere, but your rival got the card. Put it out of reach first.
    pt-BR: Você conseguiu a quarta esfera de Bateria, mas o rival levou a carta. Primeiro, tire-a do alcance dele.
