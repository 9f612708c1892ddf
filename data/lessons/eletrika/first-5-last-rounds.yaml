format: megawatt-lesson
version: 1
game: eletrika
title: {en: The last rounds, pt-BR: As últimas rodadas}
about: {en: Win your game., pt-BR: Vença a partida.}
follows: first-4-big-set.yaml
covers: lesson-6-end
then: end

steps:
  - show: reserve
    rival: ["score 6,-2 6,-1", "tile * 0,1 *", end]
    say:
      en: The pile, shortened for this game, has run out. Two more rounds follow this one, and then the most MW wins.
      pt-BR: A pilha, encurtada para esta partida, acabou. Depois desta rodada há mais duas, e vence quem tiver mais MW.
    point: reserve

  - say:
      en: You cannot abandon in a turn in which you score, so now is the time. Free all three cities {city}.
      pt-BR: Não se abandona no turno em que se pontua, então a hora é agora. Libere as três cidades {city}.
    do: ["abandon 5,0", "abandon 7,-1", "abandon 4,2", "abandon 6,1"]
    until: {events: {Abandoned: 3}}

  - rival: ["tile * 8,-1 *", end]
    say:
      en: A set needs two structures, and you have one. Build another pole {pole}, beside the far city.
      pt-BR: Um conjunto pede duas estruturas, e você tem uma. Construa outro poste {pole}, ao lado da cidade mais distante.
    do: build pole 8,-1

  - rival: ["tile * 9,-1 *", end]
    say:
      en: Last turn! Your new pole {pole} is dark, so light it, score any set, and win.
      pt-BR: Último turno! Seu poste novo {pole} está apagado, então acenda-o, pontue um conjunto e vença.
    task: true
    do: ["build city 9,-1", "score *", end]
    until: {win: true, events: {Scored: 1}}
    otherwise:
      en: A pole lights up when a city follows it.
      pt-BR: Um poste acende quando há uma cidade depois dele.

recap:
  - en: "No pile {tile}: two more rounds"
    pt-BR: "Sem pilha {tile}: mais duas rodadas"
  - en: Most MW {power} wins
    pt-BR: Vence quem tem mais MW {power}
