aim:
  points: {task: {one: "Ganhe {count} ponto neste turno.", other: "Ganhe {count} pontos neste turno."}}
  chain: {task: {one: "Use {count} gizmo neste turno.", other: "Use {count} gizmos neste turno."}}
  draws: {task: {one: "Pegue {count} esfera aleatória neste turno.", other: "Pegue {count} esferas aleatórias neste turno."}}
theme:
  colour:
    name: A cor certa
    idea: Que cor faz os seus gizmos renderem pontos quando você constrói?
    moral: Uma carta vale os pontos dela, e tudo o que ela dispara.
  archive:
    name: Direto da Pasta
    idea: Olhe a sua Pasta, e os gizmos que se importam com ela.
    moral: Uma carta arquivada pode sair mais barata, e disparar mais, que as do Mostrador.
  free_build:
    name: Dois por um
    idea: Um dos seus gizmos constrói de graça. O que dispara esse gizmo?
    moral: Construir de graça também é construir, e dispara outros gizmos.
  bonus:
    name: Contando até o fim
    idea: Algumas cartas pontuam pelas suas esferas ou fichas. Conte quanto daria.
    moral: Uma carta sem número pode ser a que mais vale.
  every_colour:
    name: Todas as cores
    idea: Uma das cartas conta como todas as cores. O que ela dispararia?
    moral: Quanto mais cores os seus gizmos esperam, mais vale uma carta dessas.
  converters:
    name: Converta e dispare
    idea: A carta que mais dispara precisa de um conversor. Que cores os seus gizmos esperam?
    moral: Com conversores, você escolhe a carta pelo que ela dispara, e não pelas esferas que tem.
  build_chain:
    name: Começa construindo
    idea: Que carta dispara mais gizmos? Depois, selecione as esferas que disparam outros.
    moral: As esferas que um gizmo deixa selecionar podem manter a reação.
  pick_chain:
    name: Começa numa esfera
    idea: Não é preciso construir. Que esfera dispara mais gizmos seus?
    moral: Com os gizmos certos, uma só esfera enche o Anel.
  file_chain:
    name: Começa arquivando
    idea: Não é preciso construir. O que acontece quando você arquiva?
    moral: Arquivar pode render uma seleção, e uma seleção pode render mais.
