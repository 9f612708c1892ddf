format: megawatt-lesson
version: 1
game: gizmos
title: {en: The finish, pt-BR: A reta final}
about: {en: Win your game., pt-BR: Vença a partida.}
follows: first-4-research.yaml
covers: lesson-6-end
then: ["use *", end]

steps:
  - show: race
    rival: [pick atomic, end]
    say:
      en: When someone has 16 gizmos, or 4 of level 3, that round is the last. This short game ends at 9.
      pt-BR: Quando alguém tem 16 gizmos, ou 4 de nível 3, é a última rodada. Esta partida, mais curta, termina com 9.
    point: race

  - say:
      en: You need just one more gizmo. Pick the sphere that fires {L1-06}.
      pt-BR: Falta só um gizmo para você. Selecione a esfera que dispara {L1-06}.
    do: pick electric

  - rival: [pick heat, end]
    say:
      en: Your big star {points} adds up cards and tokens {token}, and you are ahead. Build your last gizmo, and win!
      pt-BR: Sua estrela grande {points} soma cartas e fichas {token}, e você está na frente. Construa seu último gizmo e vença!
    task: true
    do: ["build *", "use *", "pick *", end]
    until: {win: true}

solved:
  en: You have won your first game!
  pt-BR: Você venceu sua primeira partida!

recap:
  - en: The end comes at 16 gizmos {build}, or 4 of level 3
    pt-BR: O fim chega com 16 gizmos {build}, ou 4 de nível 3
  - en: Most points {points} wins, tokens {token} included
    pt-BR: Vence quem tem mais pontos {points}, contando as fichas {token}
