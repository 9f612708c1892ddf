# In `text` and `ours`, each line is a paragraph. Double asterisks mark the words to stress.

chapters:
  goal: A ideia
  setup: Preparação
  cards: Como ler as cartas
  turn: Seu turno
  chains: Reações em cadeia
  converters: Conversores
  upgrades: Melhorias
  end: O fim
  gallery: Todas as cartas
  about: Sobre estas regras

counted:
  cards: {one: 1 carta, other: "{count} cartas"}
  spheres: {one: 1 esfera, other: "{count} esferas"}
  gizmos: {one: 1 gizmo, other: "{count} gizmos"}
  points: {one: 1 ponto, other: "{count} pontos"}
facts: "Nível {level} · Custo: {cost} {energy} · {points}"
starting_card: "Gizmo inicial · {points}"

pages:
  goal:
    title: Monte uma máquina maravilhosa
    text: |-
      De dois a quatro inventores juntam **esferas de energia** e as gastam em máquinas chamadas **gizmos**.
      Cada gizmo dá algo a mais quando você faz a coisa certa. Um pode disparar outro, e mais outro, em uma **reação em cadeia**.
      Os gizmos valem **pontos**. Vence quem tiver mais no fim.
    step1: "**Selecione** energia"
    step2: "**Construa** gizmos"
    step3: "**Ganhe** pontos"
    tip: Vire as páginas com as setas ou a roda do mouse. F1 abre este livro a qualquer momento.
  setup:
    title: Preparação
    text: |-
      Faça um **baralho** para cada um dos três níveis, com {deck1}, {deck2} e {deck3} cartas. As que sobram ficam de fora, sem ninguém ver.
      Abra as cartas do **Mostrador**: {display1} do nível 1, {display2} do nível 2 e {display3} do nível 3.
      As esferas vão para o **dispensador**, que solta {row} na **Fila de Energia**.
      Escolham quem começa ou deixem para a sorte.
    display: O **Mostrador**. Cada vaga é reposta na hora, enquanto houver baralho.
    energies: Os quatro tipos de **energia**
  lab:
    title: Seu laboratório
    text: |-
      Você começa com um **gizmo inicial** já construído e três limites.
      Seu **Anel de Energia** guarda {storage}.
      Sua **Pasta** guarda {archive}.
      Uma **pesquisa** mostra {research}.
      As melhorias podem ampliar os três.
    start: Seu **gizmo inicial**
    storage: "**Anel de Energia:** {storage}"
    archive: "**Pasta:** {archive}"
    research: "**Pesquisa:** {research}"
    tip: Leia o seu gizmo inicial. Ele pode ajudar desde o primeiro turno.
  anatomy:
    title: Como ler uma carta
    text: |-
      Leia a faixa do alto da esquerda para a direita: **quando você faz isto**, **pode ganhar aquilo**.
      A **cor** da carta é a energia que paga por ela. Uma carta de todas as cores aceita qualquer mistura.
      A **estrela** mostra os pontos, e os losangos, o **nível**.
      Durante a partida, aponte para qualquer carta para lê-la por extenso.
    trigger: "**Gatilho**\nAo fazer isto…"
    effect: "**Efeito**\n…você pode ganhar isto"
    level: "**Nível**"
    cost: "**Custo**\nem esferas"
    points: "**Pontos**\nno fim do jogo"
    tip: Prefira gizmos cujo gatilho seja algo que você faz sempre.
  kinds:
    title: Cinco tipos de gizmo
    text: |-
      O gizmo que você constrói vai para baixo do seu painel, junto dos outros do mesmo tipo.
      Os gizmos de **Construir, Selecionar e Arquivar** esperam você fazer essa ação. Aí eles **disparam**.
      **Conversores** e **melhorias** nunca disparam: ajudam a pagar ou mudam uma regra para você.
    build: Os de **Construir** disparam quando você constrói.
    pick: Os de **Selecionar** disparam quando você seleciona.
    file: Os de **Arquivar** disparam quando você arquiva.
    converter: Os **conversores** mudam sua energia na hora de pagar.
    upgrade: As **melhorias** valem o tempo todo, ou no fim.
    tip: Um gizmo barato construído cedo tem a partida inteira para se pagar.
  turn:
    title: Uma ação por turno
    text: |-
      No seu turno, faça **uma** destas quatro ações.
      Depois, use os seus gizmos que **dispararam**. Eles podem dar novas ações, que disparam mais gizmos.
      Quando terminar, encerre o turno.
    ours: |-
      Você só passa se nenhuma das quatro for possível.
    pick: "**Selecionar**\nPegue uma esfera da Fila de Energia."
    build: "**ou Construir**\nPague uma carta, que vira um gizmo seu."
    file: "**ou Arquivar**\nGuarde uma carta para construir depois."
    research: "**ou Pesquisar**\nProcure uma carta melhor em um baralho."
  pick:
    title: Selecionar
    text: |-
      Pegue **qualquer esfera** da Fila de Energia e ponha-a no seu Anel de Energia. Outra sai ao acaso para o lugar dela.
      É preciso ter **espaço no anel**. Nunca se pode passar do limite, trocar uma esfera nem jogá-la fora.
    ours: |-
      Se o dispensador esvaziar, a fila fica incompleta até alguém gastar esferas.
    row: Escolha na **Fila de Energia**.
    room: Ainda há espaço.
    full: Com o anel cheio, não dá.
    tip: Escolha primeiro uma carta e depois junte a cor dela.
  build:
    title: Construir
    text: |-
      Escolha uma carta do **Mostrador** ou da **sua Pasta**.
      Pague o custo com esferas **da cor dela**. Elas voltam para o dispensador.
      A carta agora é um gizmo seu. Ele não dispara com a própria construção, mas funciona daí em diante, **já neste turno**.
    paid: Duas esferas Atômicas pagam esta carta.
    tip: Construir abre espaço no anel para as esferas que os seus gizmos dão.
  file:
    title: Arquivar
    text: |-
      Quer uma carta que ainda não pode pagar? Leve-a do Mostrador para a sua **Pasta**, se houver espaço.
      Arquivar é de graça. Todos veem a carta, mas **só você pode construí-la**.
      Até lá, ela não faz nada nem vale pontos.
    keep: "**Arquive** agora, para ninguém mais pegar…"
    later: …e **construa** quando tiver energia.
    tip: Você também pode arquivar a carta para a qual um rival está juntando energia.
  research:
    title: Pesquisar
    text: |-
      Escolha um baralho que ainda tenha cartas. **Em segredo**, veja tantas do topo quanto o seu limite de pesquisa, ou todas as que restarem.
      Você pode **construir uma** ou **arquivar uma**, como de costume, ou não ficar com nenhuma.
      Ponha o resto **no fundo do baralho**, na ordem que quiser. Os gizmos que dispararam esperam até lá.
    look: No início, você vê **{research}**.
    build: "**Construa** uma…"
    file: …ou **arquive** uma…
    neither: …ou **devolva todas**.
    tip: Pesquise com o anel cheio, para poder construir o que encontrar.
  chain:
    title: Reações em cadeia
    text: |-
      Arquivar, Selecionar ou Construir **dispara** todos os seus gizmos que esperam por isso, mesmo em uma pesquisa ou por efeito de outro gizmo.
      Termine o que está fazendo e use os disparados um a um, **em qualquer ordem**. Pode deixar algum para o fim do turno, ou nem usá-lo.
      **Cada gizmo funciona uma vez por turno**, mas não há limite de quantos.
    built: Você **constrói** uma carta Térmica, e dois gizmos disparam.
    scorer: Um **rende um ponto**.
    picker: O outro deixa **Selecionar**. Você pega uma esfera Atômica…
    drawer: …que dispara o terceiro e rende uma **esfera aleatória**!
  triggers:
    title: "Ícones: o que dispara um gizmo"
    text: |-
      Os ícones **antes da seta** dizem o que o gizmo espera.
      Só as **suas** ações disparam os seus gizmos.
      Pegar uma esfera aleatória do dispensador **não é Selecionar**, então não dispara nada.
    file: Você **arquiva** uma carta.
    claw: Você **seleciona** na fila a cor mostrada.
    build: Você **constrói** uma carta do tipo mostrado.
    any_card: A **cor** da carta. Uma como esta conta como todas.
    archive: A carta é construída **da sua Pasta**.
    level_2: A carta é deste **nível**.
    or: Serve **uma cor ou a outra**.
    tip: Gizmos com o mesmo gatilho disparam juntos, então vale colecioná-los.
  effects:
    title: "Ícones: o que um gizmo dá"
    text: |-
      Os ícones **depois da seta** dizem o que você ganha. Só dá para usar um gizmo enquanto ele puder fazer alguma coisa.
      Você só pega as esferas que **couberem no anel**. Se parar de selecionar antes, o gizmo fica gasto do mesmo jeito.
      Construir de graça dispara gizmos normalmente.
    ours: |-
      As fichas de vitória nunca acabam.
    draw: Pegue uma **esfera aleatória** do dispensador.
    pick: "**Selecione** uma esfera na Fila de Energia."
    points: Ganhe esses **pontos**, em fichas.
    file: "**Arquive** uma carta."
    research: Faça uma **pesquisa**.
    free: Construa **de graça** uma carta do nível mostrado, do Mostrador ou da sua Pasta.
  converters:
    title: Conversores
    text: |-
      Os conversores agem **na hora de pagar**. Uns mudam a cor de uma esfera; outros fazem uma valer por duas.
      Cada um funciona **uma vez por turno**. Se tiver duas partes, use uma ou as duas.
      Nada do que foi convertido fica com você.
    ours: |-
      Usar qualquer parte de um conversor gasta a carta inteira naquele turno.
  payment:
    title: Pagar com conversores
    text: |-
      Use os conversores **em qualquer ordem**. Um pode agir sobre o que outro acabou de produzir.
      Os descontos sempre saem do custo primeiro. Desconto não é esfera, então não pode ser convertido.
      Se houver vários jeitos de pagar, **você escolhe**.
    ours: |-
      Toda esfera e todo conversor de um pagamento têm de ser necessários. Não pode haver sobra.
    wanted: Você tem **uma esfera Elétrica**, e a carta custa **duas Atômicas**.
    paid: Ela vira Térmica, dobra, e as duas viram Atômicas.
  upgrades:
    title: Melhorias
    text: |-
      Uma melhoria vale **assim que é construída**. Várias do mesmo tipo se somam.
      Os **descontos** podem levar um custo até 0.
      Algumas cartas **proíbem uma ação**, até por efeito de outros gizmos. O que já estava na Pasta ainda pode ser construído.
      As cartas com bandeira dão **pontos extras no fim**.
    tip: Um anel maior deixa você juntar energia para as cartas mais caras.
  end:
    title: O fim da partida
    text: |-
      O fim chega quando alguém tem **{gizmos}**, contando o inicial, ou **{level3} de nível 3**.
      **Terminem essa rodada**, para que todos tenham o mesmo número de turnos.
    ours: |-
      A partida também acaba depois de uma rodada em que todos passaram, ou depois da rodada {rounds}.
    many: "**{gizmos}** ao todo…"
    grand: …ou **{level3}** de nível 3.
    tip: Confira o placar antes de construir o gizmo que encerra a partida.
  score:
    title: Quem vence
    text: |-
      Some as **estrelas** dos seus gizmos, suas **fichas de vitória** e o que rendem suas **cartas de fim de jogo**. Vence quem tiver mais pontos.
      **No empate**, vence quem tem mais gizmos; depois, mais esferas; depois, quem joga mais tarde na rodada.
      O placar durante a partida mostra o que você teria se ela acabasse agora.
    built: As **estrelas** dos gizmos que você construiu
    tokens: Suas **fichas de vitória**
    spheres: A última carta pontua **cada esfera** do seu anel
    total: Pontos
  gallery:
    title: Todas as cartas
    text: A caixa tem **{cards}**. Aponte para uma para vê-la de perto e ler o que ela faz.
  about:
    title: Sobre estas regras
    text: |-
      **Gizmos** foi criado por **Phil Walker-Harding** e publicado pela CMON em 2018.
      Esta versão **não é oficial**: não foi feita nem aprovada pelo autor ou pela editora. Se gostar, procure o jogo de verdade!
      Os textos e as ilustrações daqui são nossos.
    ours: |-
      Este selo marca o que decidimos em um ponto que as regras impressas deixam em aberto.
    designer: Um jogo de **Phil Walker-Harding** · CMON, 2018
    badge: Uma regra com este selo é decisão nossa.
