format: megawatt-lesson
version: 1
game: gizmos
title: {en: Gizmos at work, pt-BR: Gizmos em ação}
about: {en: Set off a chain., pt-BR: Dispare uma reação.}
follows: first-1-spheres.yaml
covers: lesson-3-chains
then: ["use *", end]

steps:
  - rival: [pick atomic, end]
    say:
      en: When you pick {electric}, your gizmo {L1-06} fires by itself, and draws a random sphere {draw}. Try it!
      pt-BR: Quando você seleciona {electric}, seu gizmo {L1-06} dispara sozinho e sorteia mais uma esfera {draw}. Experimente!
    point: gizmo:L1-06
    do: pick electric

  - say:
      en: Two spheres in one turn! Each gizmo fires once a turn at most, and a random draw {draw} never counts as a pick.
      pt-BR: Duas esferas num só turno! Cada gizmo dispara no máximo uma vez por turno, e um sorteio {draw} nunca conta como seleção.
    rival: ["build L1-31 * | build L1-35 *", end]
    point: ring

  - say:
      en: This card {L1-18} will give you a free pick {pick} whenever you build {build} a card that costs {heat}. Build it.
      pt-BR: Esta carta {L1-18} dará uma seleção {pick} grátis sempre que você construir {build} uma carta que custe {heat}. Construa-a.
    do: build L1-18 *

  - show: [chain, tokens]
    rival: [pick heat, end]
    say:
      en: Start a chain, by building a card that fires your new gizmo {L1-18}. With its free pick, take the {battery} that you will need next.
      pt-BR: Comece uma reação, construindo uma carta que dispare {L1-18}. Com a seleção grátis, pegue a {battery} de que você vai precisar.
    task: true
    do: ["build *", use L1-18, pick battery]
    until: {events: {CardBuilt: 1, SpherePicked: 1}}
    otherwise:
      en: In a real game the choice is yours. Here, a heat card and then a battery sphere prepare the next lesson.
      pt-BR: Numa partida, você escolhe. Aqui, uma carta Térmica e depois uma esfera de Bateria preparam a próxima lição.

recap:
  - en: "{L1-06} Pick {electric}, draw {draw}"
    pt-BR: "{L1-06} Selecione {electric}, sorteie {draw}"
  - en: "{L1-18} Build {heat}, pick {pick}"
    pt-BR: "{L1-18} Construa {heat}, selecione {pick}"
  - en: A free pick {pick} fires other gizmos too
    pt-BR: Uma seleção grátis {pick} também dispara outros gizmos
