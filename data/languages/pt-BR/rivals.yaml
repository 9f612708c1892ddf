seat_name: "{name} ({level})"
named: "{name} (robô {level})"
heading: "{name}, {animal}"
rank: "Robô, nível {rank} de {ranks}: {level}"
rating: Força {rating}
measured:
  one: "Força {rating}, medida em {count} partida contra outros robôs."
  other: "Força {rating}, medida em {count} partidas contra outros robôs."
novice:
  level: novato
  name: Pipoca
  animal: a capivara
  about: Pega o que parece bom agora e não planeja nada.
easy:
  level: fácil
  name: Dengo
  animal: o bicho-preguiça
  about: Vai na calma e só vê um palmo à frente do nariz.
casual:
  level: amador
  name: Guaraná
  animal: a rã-verde
  about: Pula nas boas chances, mas deixa passar algumas.
medium:
  level: médio
  name: Caju
  animal: o tucano
  about: Joga direitinho, mas às vezes se afoba.
sharp:
  level: esperto
  name: Faísca
  animal: o mico-leão
  about: Acha logo um truque e quase nunca vacila.
strong:
  level: forte
  name: Trovão
  animal: o jacaré
  about: Constrói com paciência e abocanha o que sobra.
hard:
  level: difícil
  name: Rajada
  animal: a harpia
  about: Enxerga longe e cai em cima de cada erro.
expert:
  level: mestre
  name: Rainha
  animal: a onça-pintada
  about: Pensa mais fundo e já sabe a sua resposta.
