format: megawatt-components
version: 1
game: eletrika
name: Caixa da Ana
pawns: 5
tiles:
  W01: {edges: [yellow, yellow, field, field, field, field], count: 3}
  T01: remove
