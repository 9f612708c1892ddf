format: megawatt-lesson
version: 1
game: eletrika
title:
  en: A first line
  pt-BR: A primeira linha
about:
  en: Carry power from a plant to a city.
  pt-BR: Leve energia da usina à cidade.
rules:
  pawns: 7
  markers: [1, 2, 3]
  supply: {plant: 5, tower: 10, substation: 7, pole: 11, city: 9}
  sets: {2 different: 1, 2 identical: 2, 3 identical: 5, 4 different: 6}
map: boards/first-line.tmx

steps:
  - say:
      en: "Power flows in this order: plant, tower, substation, pole, city. This little card is always here to remind you."
      pt-BR: "A energia segue esta ordem: usina, torre, subestação, poste, cidade. Esta cartinha fica sempre aqui para lembrar."
    point: pocket card

  - say:
      en: Each structure must touch the next, whoever owns it. Build a substation beside the tower.
      pt-BR: Cada estrutura deve encostar na seguinte, seja de quem for. Construa uma subestação ao lado da torre.
    point: ["cell:0,1", "cell:1,1"]
    do: build substation 2,1
    otherwise:
      en: Take the purple substation, and drop it to the right of the tower.
      pt-BR: Pegue a subestação roxa e solte-a à direita da torre.

  - rival: ["build pole 3,0", end]
    say:
      en: Your rival adds a pole, but nothing lights up until power reaches a city. Build one!
      pt-BR: Seu rival põe um poste, mas nada se acende até a energia chegar a uma cidade. Construa uma!
    point: ["cell:0,1", "cell:1,1", "cell:2,1", "cell:3,0"]
    do: build city 4,0
    otherwise:
      en: Drop a city on the bright tile, to the right of the pole.
      pt-BR: Solte uma cidade na peça iluminada, à direita do poste.

  - say:
      en: You made a line! Every structure on it is now energized, and only those can earn MW.
      pt-BR: Você fez uma linha! Todas as estruturas dela estão energizadas, e só assim elas podem render MW.
    point: ["cell:0,1", "cell:1,1", "cell:2,1", "cell:3,0", "cell:4,0"]

  - map: boards/two-towers.tmx
    say:
      en: One tower cannot feed a pole, but two or more in a row can. Fill this gap with a second tower.
      pt-BR: Uma torre sozinha não alimenta um poste, mas duas ou mais seguidas, sim. Preencha este vão com outra torre.
    point: ["cell:0,1", "cell:1,1", "cell:3,1", "cell:4,0"]
    do: build tower 2,1
    otherwise:
      en: A substation would fill the gap too. This time, try a tower there.
      pt-BR: Uma subestação também fecharia o vão. Desta vez, experimente uma torre ali.

  - say:
      en: It lights up! A second tower can take the place of the substation.
      pt-BR: Acendeu! Uma segunda torre pode ficar no lugar da subestação.
    point: ["cell:1,1", "cell:2,1"]

  - rival: ["build pole 4,-1", end]
    say:
      en: A city can pass power on to another pole. This one leads to no city, so it is a dead end and is not energized.
      pt-BR: "Uma cidade pode passar energia a outro poste. Este não leva a cidade nenhuma: é um beco sem saída e fica sem energia."
    point: ["cell:4,0", "cell:4,-1"]

  - say:
      en: Give the dead end a city of its own.
      pt-BR: Construa uma cidade para esse poste alimentar.
    point: cell:4,-1
    do: build city 3,-1
    otherwise:
      en: Drop a city on the bright tile, beside the new pole.
      pt-BR: Solte uma cidade na peça iluminada, ao lado do poste novo.

  - say:
      en: After its first pole, a line can go on through any cities or substations, with a pole after each. It never uses a structure twice.
      pt-BR: Depois do primeiro poste, a linha pode seguir por cidades ou subestações, com um poste após cada uma. Ela nunca repete uma estrutura.
    point: ["cell:3,1", "cell:4,0", "cell:4,-1", "cell:3,-1"]

  - say:
      en: Lines that share a structure make one network. Both cities here are in the same one.
      pt-BR: Linhas com uma estrutura em comum formam uma rede. Estas duas cidades estão na mesma rede.
    point: map
