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
      en: Your gizmo {L1-06} fires when you pick {electric}, and draws a random sphere {draw} by itself. Try it!
      pt-BR: Seu gizmo {L1-06} dispara quando você seleciona {electric} e sorteia sozinho outra esfera {draw}. Experimente!
    point: gizmo:L1-06
    do: pick electric

  - say:
      en: Two spheres in one turn! Each gizmo fires once a turn at most, and a random draw {draw} never counts as a pick.
      pt-BR: Duas esferas num só turno! Cada gizmo dispara no máximo uma vez por turno, e um sorteio {draw} nunca conta como seleção.
    rival: ["build L1-31 * | build L1-35 *", end]
    point: ring

  - say:
      en: This card {L1-18} will give you a free pick {pick} whenever you build {build} with {heat}. Build it.
      pt-BR: Esta carta {L1-18} dará uma seleção {pick} grátis sempre que você construir {build} com {heat}. Construa-a.
    do: build L1-18 *

  - show: [chain, tokens]
    rival: [pick heat, end]
    say:
      en: Build a card that fires your new gizmo {L1-18}. Use its free pick on a battery sphere {battery}.
      pt-BR: Construa uma carta que dispare seu gizmo novo {L1-18}. Use a seleção grátis numa esfera de Bateria {battery}.
    task: true
    do: ["build *", use L1-18, pick battery]
    until: {events: {CardBuilt: 1, SpherePicked: 1}}
    otherwise:
      en: Build a heat card, then pick a battery sphere.
      pt-BR: Construa uma carta Térmica e depois selecione uma esfera de Bateria.

recap:
  - en: "{L1-06} Pick {electric}, draw {draw}"
    pt-BR: "{L1-06} Selecione {electric}, sorteie {draw}"
  - en: "{L1-18} Build {heat}, pick {pick}"
    pt-BR: "{L1-18} Construa {heat}, selecione {pick}"
  - en: Each gizmo {build} once a turn
    pt-BR: Cada gizmo {build} uma vez por turno
