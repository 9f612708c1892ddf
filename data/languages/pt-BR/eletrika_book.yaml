# In `text` and `ours`, each line is a paragraph. Double asterisks mark the words to stress.

chapters:
  goal: A ideia
  setup: Preparação
  turn: Seu turno
  tiles: Colocar peças
  building: Construir
  power: Linhas de energia
  scoring: Pontuação
  end: O fim
  house_rules: Regras da casa
  gallery: Todas as peças
  about: Sobre estas regras

counted:
  tiles: {one: 1 peça, other: "{count} peças"}
  pawns: {one: 1 peão, other: "{count} peões"}
  markers: {one: 1 marcador, other: "{count} marcadores"}
  structures: {one: 1 estrutura, other: "{count} estruturas"}
  sets: {one: um conjunto, other: "até {count} conjuntos"}
  rounds: {one: 1 rodada final, other: "{count} rodadas finais"}
in_force: Está valendo.
not_in_force: Não está valendo.
source: A Nascente
tile: Peça de terreno
edges: {one: "1 borda de {edge}", other: "{count} bordas de {edge}"}

pages:
  goal:
    title: Ilumine o vale
    text: |-
      De dois a quatro jogadores montam um vale, peça por peça, e constroem nele uma só rede elétrica.
      A rede é de todos. Quando a energia sai de {start} e chega a {finish}, todas as estruturas dessa **linha** se acendem.
      Pontue conjuntos das suas estruturas acesas para ganhar **megawatts (MW)**. Vence quem tiver mais no fim.
    step1: "**Monte** o vale"
    step2: "**Construa** uma linha"
    step3: "**Pontue** o que acender"
    tip: Vire as páginas com as setas ou a roda do mouse. F1 abre este livro a qualquer momento.
  box:
    title: O que vem na caixa
    text: |-
      As **peças** formam o mapa. Cada uma das seis bordas é campo, rio, lago ou bosque.
      As **estruturas** só ganham dono ao serem construídas. Seus **peões** mostram quais são suas.
      Os **marcadores de influência** rendem MW quando um rival constrói sobre eles.
    ours: |-
      Nós escolhemos as peças, as três cores de bosque, a quantidade de estruturas e de peões e o valor dos marcadores.
    source: "**A Nascente**"
    tiles: "**Terreno:** {tiles}"
    pawns: "**{pawns}** por jogador"
    markers: "**{markers}** por jogador"
  setup:
    title: Preparação
    text: |-
      A **Nascente** fica no centro. Embaralhe as peças: abra {open_tiles}, ponha {reserve_tiles} na **reserva** e faça a **pilha** com o resto.
      A reserva também guarda {reserved} de cada tipo. As outras formam o **estoque**.
      Começa quem levou um choque por último. Antes da rodada 1, cada um coloca a peça do topo da pilha, sem bônus e sem pontuar.
    ours: |-
      Se essa peça não encaixar, descarte-a e pegue a próxima.
    source: A **Nascente**
    pile: A **pilha**
    reserve: A **reserva**
    open: As **peças abertas**, que qualquer um pode pegar
    bonus: As **fichas de bônus**, embaralhadas em uma fila
  turn:
    title: Uma ação e, quem sabe, pontos
    text: |-
      No seu turno, faça **uma ação principal**: colocar uma peça, construir ou abandonar.
      Você também pode **pontuar {sets}**, antes ou depois.
      Sem nenhuma ação possível, você **passa**, mas ainda pode pontuar.
      No fim, reponha as peças abertas até haver {open_tiles}.
    ours: |-
      Também passa quem já pontuou e só poderia abandonar.
      Enquanto nenhuma peça aberta encaixar, todas são descartadas e trocadas.
    tile: "**Colocar uma peça**\nAumente o mapa e ganhe um bônus nela."
    build: "**ou Construir**\nPonha uma estrutura em uma peça vazia."
    abandon: "**ou Abandonar**\nRecolha seus peões."
    score: "**E pontuar, se der**\nUm conjunto de estruturas acesas rende MW."
  tiles:
    title: Colocar uma peça
    text: |-
      Pegue uma peça aberta, gire-a como quiser e coloque-a **encostada no mapa**.
      Todas as bordas que se tocam precisam combinar: **rio com rio** e **lago com lago**.
      Campos e bosques de qualquer cor são terra firme, então combinam entre si.
      O rio não tem sentido certo e pode terminar em um espaço vazio.
    rivers: Rio encosta em rio.
    land: Bosque pode encostar em campo.
    tip: Vire o bosque para as suas estruturas e o campo para as dos rivais.
  bonus:
    title: Um bônus na peça nova
    text: |-
      Logo depois de colocar uma peça, você pode fazer mais **uma** coisa nela.
      Pode **construir** ali, usando {bonus_pawns} em vez de {build_pawns}.
      Ou pode pôr nela um dos seus **marcadores de influência**.
    ours: |-
      Quem pontua depois de colocar a peça perde o bônus, então use o bônus primeiro.
      Peça em curto-circuito não recebe marcador.
    build: "**Construa** nela, com {bonus_pawns}…"
    marker: …ou deixe ali um **marcador**.
    tip: A construção bônus custa peões, mas nenhum rival pega essa peça antes de você.
  markers:
    title: Marcadores de influência
    text: |-
      O marcador é uma aposta de que um rival vai querer aquela peça. Ele não impede ninguém de construir ali.
      Quando alguém constrói, o marcador volta para o dono, que **ganha o valor dele em MW**.
      Construir sobre o próprio marcador só o traz de volta.
    ours: |-
      Se a peça entrar em curto-circuito, o marcador volta sem render nada.
    white: O Vermelho constrói sobre o marcador do Branco. **O Branco ganha {gain} MW.**
    red: O Vermelho constrói sobre o próprio marcador e **ganha {gain} MW.**
    tip: Deixe um marcador bem na peça de que um rival precisa para fechar uma linha.
  build:
    title: Construir sem curto-circuito
    text: |-
      Pegue qualquer estrutura do estoque e ponha-a em uma peça que não tenha outra, com **{build_pawns}** da sua cor em pé. Ninguém constrói na Nascente.
      Três estruturas **nunca podem ser todas vizinhas entre si**, sejam de quem forem. Isso seria um **curto-circuito**.
      Uma placa marca cada peça onde isso aconteceria.
    ours: |-
      A estrutura nova não precisa estar ligada a nada.
    built: Três em fila pode, pois as duas pontas não se tocam.
  abandon:
    title: Abandonar
    text: |-
      Faltam peões? Como ação principal, escolha **uma ou mais** estruturas suas e recolha todos os peões delas, em pé ou deitados.
      Você **não pode pontuar** no mesmo turno, nem antes nem depois.
    ours: |-
      A estrutura abandonada fica no mapa e continua conduzindo energia. Ela nunca mais terá dono.
    before: Os peões do Vermelho já pontuaram e estão deitados.
    after: O Vermelho os recolhe. **A linha continua acesa.**
    tip: Isso gasta um turno inteiro, então espere até poder recolher vários peões de uma vez.
  lines:
    title: Formar uma linha
    text: |-
      Uma **linha** é uma sequência de estruturas, na ordem certa, que vai de {start} até {finish}. A mais curta tem {shortest} estruturas.
      A linha nunca usa a mesma estrutura duas vezes, mas pode passar por outras cidades no caminho.
      Toda estrutura de uma linha fica **energizada** e se acende.
    ours: |-
      A energia passa entre peças vizinhas, sejam de quem forem as estruturas.
    live: Linha completa. Todas ficam **energizadas**.
    dark: Falta uma etapa, então **nada** se acende.
    tip: Antes de fechar uma linha, veja de quem são as estruturas que vão se acender.
  order:
    title: Quem alimenta quem
    text: |-
      A energia só anda em uma certa ordem. Cada estrutura **alimenta** apenas as que vêm depois da sua seta.
      No mapa, um **cabo** liga duas vizinhas quando uma pode alimentar a outra. Ele brilha quando a linha se completa.
    ours: |-
      Onde o quadro deixa uma torre alimentar outra, pode haver quantas torres seguidas você quiser.
    tip: Ao lado de uma estrutura nova, deixe uma peça vazia para a que ela vai alimentar.
  networks:
    title: Ramais e redes
    text: |-
      Uma linha pode ter **ramais**. Dá para aproveitar a linha de um rival e construir só as últimas estruturas.
      Aponte para uma estrutura apagada no mapa para ver o que lhe falta.
    ours: |-
      Um ramal sem saída não fica energizado. Nem uma volta cuja única saída é a estrutura por onde entrou.
      Linhas que dividem uma estrutura formam uma **rede**.
    dark: O ramal do Vermelho **não tem saída** e fica apagado.
    live: O ramal do Vermelho chega a {finish} e **entra na rede**.
  sets:
    title: Pontuar um conjunto
    text: |-
      Escolha um **conjunto** de estruturas do quadro. Você ganha os MW dele, mais **bosques** e **Alta Demanda**.
      Depois, **deite os peões**. Eles só voltam quando você abandonar.
    ours: |-
      As estruturas devem ser suas, energizadas, da mesma rede e com os peões em pé. Não precisam ser vizinhas.
      Pontua-se {sets} por turno. Só o valor de 2 iguais é da editora; os outros são nossos.
  forests:
    title: Bosques rendem mais
    text: |-
      Para **cada estrutura** do conjunto, olhe as peças ao redor.
      Procure as **bordas de bosque voltadas para ela** e conte as de uma só cor.
      O bosque da peça da própria estrutura não conta.
    ours: |-
      Vale a cor que tiver mais bordas. Cada borda dessa cor sempre soma **{forest} MW**.
    counted: "O amarelo tem mais bordas voltadas para o poste: {edges}. **Isso soma {value} MW.**"
    tip: Cerque a estrutura de bosques antes de pontuá-la.
  demand:
    title: Alta Demanda
    text: |-
      A **primeira ficha de bônus** mostra a estrutura que está em Alta Demanda.
      Se o seu conjunto tiver essa estrutura, você ganha **{demand} MW** a mais, uma só vez, mesmo que tenha várias.
    ours: |-
      Em seguida, essa ficha vai para o fim da fila.
    before: Um conjunto com **{structure}** ganha o bônus…
    after: …e depois a Alta Demanda passa para **{structure}**.
    tip: A segunda ficha de bônus mostra qual será a próxima Alta Demanda.
  worked_score:
    title: Somando tudo
    text: |-
      Aqui o Vermelho pontua um conjunto de uma linha completa.
      Primeiro vem o valor do próprio **conjunto**.
      Depois, as **bordas de bosque** voltadas para cada estrutura dele, marcadas na figura.
      Por último, a **Alta Demanda**: a primeira ficha de bônus mostra {finish}.
    scored: O Vermelho pontuou, e esses peões agora ficam **deitados**.
    tip: Você não precisa fazer a conta. Seus conjuntos aparecem abaixo do mapa, do melhor para o pior.
  end:
    title: O fim da partida
    text: |-
      O fim começa quando se vira a **última peça da pilha**. Ainda haverá **{final_rounds}**.
      Vence quem tiver **mais MW**. No empate, contam os peões no mapa, em pé ou deitados, com ou sem energia. Se o empate continuar, a vitória é dividida.
    ours: |-
      A reserva vira a pilha, e suas estruturas vão para o estoque. Quando ela acaba, as peças abertas não são repostas.
      Antes, termina-se a rodada em andamento.
    pile: "**A pilha acaba.**\nA reserva entra em jogo."
    rounds: "**Terminem a rodada.**\nDepois joguem {final_rounds}."
    most: "**Comparem os MW.**\nVence quem tiver mais."
    tie: "**Empatou?**\nVence quem tiver mais peões no mapa."
  house_rules:
    title: Regras da casa
    text: |-
      Você pode ativá-las ao preparar a partida. Elas valem até o fim.
      As duas sobre **água** e **torres** vêm da descrição que a editora faz do jogo.
    ours: |-
      A partida curta usa só {short_game_tiles}, contando as abertas e a reserva.
      Exigir a subestação é outra leitura da ordem da linha. Pontuar dois conjuntos é uma variante nossa.
  gallery:
    title: Todas as peças
    text: A Nascente e **{tiles}**. Aponte para uma e veja de perto.
  about:
    title: Sobre estas regras
    text: |-
      **Eletrika** foi criado por **Lucas M. Rodrigues** e publicado pela MeepleBR em 2022.
      Esta versão **não é oficial**: não foi feita nem aprovada pelo autor ou pela editora. Se gostar, procure o jogo de verdade!
      Tínhamos um resumo das regras e a descrição da editora, mas não o manual nem a lista de componentes.
    ours: |-
      Este selo marca o que decidimos para preencher uma lacuna. O jogo impresso pode ser diferente.
    designer: Um jogo de **Lucas M. Rodrigues** · MeepleBR, 2022
    badge: Uma regra com este selo é decisão nossa.
