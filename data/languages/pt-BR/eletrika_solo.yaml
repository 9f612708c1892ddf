aim:
  points: {task: "Faça {count} MW neste turno."}
theme:
  identical:
    name: Mais do mesmo
    idea: Que tipo você já tem na linha? Mais uma igual formaria um conjunto melhor.
    moral: Estruturas iguais não precisam se tocar. Basta estarem na mesma rede.
  different:
    name: O tipo que falta
    idea: Que tipo falta no seu conjunto, e onde ele teria energia na hora?
    moral: Antes de pontuar, procure a construção que aumenta o conjunto.
  forests:
    name: De frente para o bosque
    idea: Uma peça nova pode virar um bosque para uma estrutura que já está no mapa.
    moral: Cada vizinha que mostra o bosque mais comum soma na pontuação.
  light:
    name: Luz acesa
    idea: Há estruturas apagadas. Uma só construção levaria energia até elas.
    moral: Uma ligação pode acender um ramo inteiro, e o seu conjunto junto.
  new_site:
    name: Terreno novo
    idea: O lugar de que você precisa ainda não tem peça. Dá para pôr uma e construir nela, por 2 peões.
    moral: Espaço vazio também é terreno, se alguma peça couber e houver peões.
  bridge:
    name: Fechando o vão
    idea: Procure um vão sem peça, entre a linha e o que está apagado.
    moral: Peça e construção no mesmo turno fecham um vão que ninguém vigia.
