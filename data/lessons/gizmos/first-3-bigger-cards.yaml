format: megawatt-lesson
version: 1
game: gizmos
title: {en: Bigger cards, pt-BR: Cartas maiores}
about: {en: File and convert., pt-BR: Arquive e converta.}
follows: first-2-chains.yaml
covers: [lesson-2-file, lesson-4-converters]
then: ["use *", end]

steps:
  - show: level:2
    rival: [pick heat, end]
    say:
      en: Filing {file} saves a card for you alone, and fires your starting gizmo. Drag this one to your archive {archive}.
      pt-BR: Arquivar {file} guarda uma carta só para você e dispara seu gizmo inicial. Arraste esta para a sua Pasta {archive}.
    point: column:file
    do: file L2-22

  - rival: ["build L2-09 *", end]
    say:
      en: This converter {L1-28} lets one {heat} pay as any colour, once a turn. Build it.
      pt-BR: Este conversor {L1-28} faz uma {heat} valer por qualquer cor, uma vez por turno. Construa-o.
    do: build L1-28 *

  - rival: [pick battery, end]
    say:
      en: These are your limits of spheres {storage}, filed cards {archive} and research {research}. Upgrades {upgrade} raise them.
      pt-BR: Estes são seus limites de esferas {storage}, cartas na Pasta {archive} e pesquisa {research}. As Melhorias {upgrade} aumentam esses limites.
    point: [limits, "column:upgrade"]

  - say:
      en: With your converter, {heat}{electric} pays {electric}{electric}. Build a card of that cost, from your archive {archive} or from the table.
      pt-BR: Com o conversor, {heat}{electric} paga {electric}{electric}. Construa uma carta desse custo, da sua Pasta {archive} ou da mesa.
    task: true
    do: ["build L2-22 *", "build L2-02 *"]

recap:
  - en: File {file} to build later {archive}
    pt-BR: Arquive {file} para construir depois {archive}
  - en: "{L1-28} {heat}{electric} pays {electric}{electric}"
    pt-BR: "{L1-28} {heat}{electric} paga {electric}{electric}"
  - en: Upgrades {upgrade} raise {storage}{archive}{research}
    pt-BR: Melhorias {upgrade} aumentam {storage}{archive}{research}
