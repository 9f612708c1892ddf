format: megawatt-lesson
version: 1
game: eletrika
title:
  en: Patience
  pt-BR: Paciência
rules:
  pawns: 7
  markers: [1, 2, 3]
  supply: {plant: 5, tower: 10, substation: 7, pole: 11, city: 9}
  sets: {2 different: 1, 2 identical: 2, 3 identical: 5, 4 different: 6}
map: boards/patience.tmx

puzzle:
  difficulty: 1
  say:
    en: Score 5 MW this turn.
    pt-BR: Pontue 5 MW neste turno.
  goal: {gain: 5}
  idea:
    en: You may score after your main action. Look at the city that is still dark.
    pt-BR: Você pode pontuar depois da ação principal. Repare na cidade que ainda está apagada.
  solution: ["build pole 2,-1", "score 2,-1 3,1 4,-1"]
  solved:
    en: A third pole turned 2 MW into 5. Look for a bigger set before you score.
    pt-BR: O terceiro poste transformou 2 MW em 5. Procure um conjunto maior antes de pontuar.
  obvious: score *
  trap:
    en: You scored too soon, and you only score once a turn. Could your set grow first?
    pt-BR: Você pontuou cedo demais, e só se pontua uma vez por turno. Será que o conjunto pode crescer antes?
