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
      en: The pile, shortened for this game, has run out, so the last spare pieces come out. Counting this one, three rounds are left.
      pt-BR: A pilha, encurtada para esta partida, acabou, e saem as peças da reserva. Contando com esta, restam três rodadas.
    point: reserve

  - say:
      en: You cannot abandon in a turn in which you score, so now is the time. Abandon all three cities {city}.
      pt-BR: Não se abandona no turno em que se pontua, então a hora é agora. Abandone as três cidades {city}.
    do: ["abandon 5,0", "abandon 7,-1", "abandon 4,2", "abandon 6,1"]
    until: {events: {Abandoned: 3}}

  - rival: ["tile * 8,-1 *", end]
    say:
      en: Your last pole needs a partner. Build another pole {pole}, beside the far city.
      pt-BR: Seu último poste precisa de um par. Construa outro poste {pole}, ao lado da cidade mais distante.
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

solved:
  en: You have won your first game!
  pt-BR: Você venceu sua primeira partida!

recap:
  - en: "No pile {tile}: this round and two more"
    pt-BR: "Sem pilha {tile}: esta rodada e mais duas"
  - en: Most MW {power} wins
    pt-BR: Vence quem tem mais MW {power}
