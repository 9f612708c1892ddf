format: megawatt-lesson
version: 1
game: eletrika
title:
  en: Photo finish
  pt-BR: Por um fio
rules:
  pawns: 7
  markers: [1, 2, 3]
  supply: {plant: 5, tower: 10, substation: 7, pole: 11, city: 9}
  sets: {2 different: 1, 2 identical: 2, 3 identical: 5, 4 different: 6}
seat: 1
map: boards/photo-finish.tmx

puzzle:
  difficulty: 3
  say:
    en: This is the very last turn. Win the game, without sharing the win.
    pt-BR: Este é o último turno da partida. Vença sem dividir a vitória.
  goal: {win: true}
  idea:
    en: You can only draw level on MW, so count the pawns on the map. How can you add two at once?
    pt-BR: Em MW só dá para empatar, então conte os peões no mapa. Como pôr dois de uma vez?
  solution: ["score 3,1 4,-1", "tile T02 -1,1 0", "build plant -1,1", end]
  solved:
    en: A bonus build takes 2 pawns, and for once that was a good thing.
    pt-BR: A construção bônus usa 2 peões, e desta vez isso foi vantagem.
  obvious: ["score *", "build *"]
  trap:
    en: That ties on MW and on pawns, so the win is shared. You need one more pawn on the map.
    pt-BR: Assim empatam os MW e os peões, e a vitória é dividida. Falta mais um peão seu no mapa.
