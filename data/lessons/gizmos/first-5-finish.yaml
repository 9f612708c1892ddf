format: megawatt-lesson
version: 1
game: gizmos
title: {en: The finish, pt-BR: A chegada}
about: {en: Win your game., pt-BR: Vença a partida.}
follows: first-4-research.yaml
covers: lesson-6-end
then: ["use *", end]

steps:
  - show: race
    rival: [pick atomic, end]
    say:
      en: A real game ends with the round in which someone reaches 16 gizmos, or 4 of level 3. This short one ends at 9.
      pt-BR: Uma partida normal termina com a rodada em que alguém chega a 16 gizmos, ou a 4 de nível 3. Esta, mais curta, termina com 9.
    point: race

  - say:
      en: You need one more, and your ring is empty. Pick the sphere that fires {L1-06}.
      pt-BR: Falta só um, e seu anel está vazio. Selecione a esfera que dispara {L1-06}.
    do: pick electric

  - rival: [pick heat, end]
    say:
      en: Cards {points} and tokens {token} both count, and you are ahead. Build your last gizmo, and win!
      pt-BR: Cartas {points} e fichas {token} contam, e você está na frente. Construa seu último gizmo e vença!
    task: true
    do: ["build *", "use *", "pick *", end]
    until: {win: true}

recap:
  - en: The end comes at 16 gizmos {build}, or 4 of level 3
    pt-BR: O fim chega com 16 gizmos {build}, ou 4 de nível 3
  - en: Most {points} + {token} wins
    pt-BR: Vence quem tem mais {points} + {token}
