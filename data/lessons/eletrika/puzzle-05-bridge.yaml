format: megawatt-lesson
version: 1
game: eletrika
title:
  en: Across the river
  pt-BR: Do outro lado do rio
rules:
  pawns: 7
  markers: [1, 2, 3]
  supply: {plant: 5, tower: 10, substation: 7, pole: 11, city: 9}
  sets: {2 different: 1, 2 identical: 2, 3 identical: 5, 4 different: 6}
map: boards/bridge.tmx

puzzle:
  difficulty: 2
  say:
    en: Score 8 MW this turn.
    pt-BR: Pontue 8 MW neste turno.
  goal: {gain: 8}
  idea:
    en: The gap in the line has no tile yet. Remember what you may do right after laying one.
    pt-BR: O vão da linha ainda não tem peça. Lembre o que você pode fazer logo depois de colocar uma.
  solution: ["tile T11 2,1 *", "build substation 2,1", "score 1,1 2,1 3,1 4,0"]
  solved:
    en: A tile and a bonus build did two turns' work in one.
    pt-BR: Uma peça e uma construção bônus fizeram em um turno o trabalho de dois.
  obvious: build substation 2,0
  trap:
    en: There the substation touches your tower, but not your pole. Which space touches both?
    pt-BR: Ali a subestação toca a sua torre, mas não o seu poste. Qual espaço toca os dois?
