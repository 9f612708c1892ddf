name: Gizmos

energy:
  heat: Térmica
  electric: Elétrica
  atomic: Atômica
  battery: Bateria
  any: Qualquer energia

part:
  head_start: Vantagem inicial
  gizmos: Pontos dos gizmos
  tokens: Fichas de vitória
  bonus: Cartas de fim de jogo

won_by:
  score:
    one: Vitória por {count} ponto.
    other: Vitória por {count} pontos.
  gizmos:
    one: Empate nos pontos, mas com {count} gizmo a mais.
    other: Empate nos pontos, mas com {count} gizmos a mais.
  spheres:
    one: Empate em pontos e gizmos, mas com {count} esfera a mais.
    other: Empate em pontos e gizmos, mas com {count} esferas a mais.
  seat:
    one: Empate em todo o resto, mas {count} lugar depois na ordem de jogo.
    other: Empate em todo o resto, mas {count} lugares depois na ordem de jogo.

reason:
  game_over: A partida já terminou.
  not_an_action: Essa jogada não existe em Gizmos.
  not_your_turn: Ainda não é a sua vez.
  must_act: Antes de encerrar o turno, você precisa Arquivar, Selecionar, Construir ou Pesquisar.
  nothing_to_skip: Não há nada para pular agora.
  nothing_to_return: Você não tem cartas pesquisadas para devolver.
  waiting:
    action: Os gizmos disparam depois de Arquivar, Selecionar ou Construir, então faça sua ação primeiro.
    chain: Você já fez sua ação, então use um gizmo que disparou ou encerre o turno.
    pick: Primeiro selecione uma esfera para o gizmo em uso, ou pule o efeito.
    file: Primeiro arquive uma carta para o gizmo em uso, ou pule o efeito.
    research: Primeiro escolha um baralho para o gizmo em uso, ou pule o efeito.
    free_build: Primeiro escolha a carta que vai construir de graça, ou pule o efeito.
    choose: Primeiro construa ou arquive uma das cartas pesquisadas, ou não fique com nenhuma.
    return: Primeiro devolva as cartas pesquisadas ao fundo do baralho.

  ring_full: Seu Anel de Energia está cheio.
  row_empty: A Fila de Energia está vazia.
  not_in_row: Não há esfera do tipo {energy} na Fila de Energia.
  dispenser_empty: O dispensador está vazio.

  cannot_file: Um dos seus gizmos impede você de Arquivar.
  archive_full: Sua Pasta está cheia.
  not_displayed: Você só pode arquivar uma carta que esteja no Mostrador.
  display_empty: Não há carta no Mostrador para arquivar.

  cannot_research: Um dos seus gizmos impede você de Pesquisar.
  no_research_limit: Seu limite de pesquisa não permite olhar nenhuma carta.
  deck_empty: Esse baralho acabou.
  decks_empty: Todos os baralhos acabaram.
  not_researched: Essa não é uma das cartas que você está pesquisando.

  not_yours: Esse gizmo não é seu.
  never_fires: Conversores e melhorias nunca disparam, pois já ajudam por conta própria.
  not_fired: Nada disparou esse gizmo neste turno.
  already_used: Cada gizmo só funciona uma vez por turno.
  nothing_free: Nenhuma carta do Mostrador ou da sua Pasta é do nível que esse gizmo constrói.

  out_of_reach: Você só pode construir uma carta do Mostrador ou da sua Pasta.
  wrong_level: Só uma carta de nível {level} pode ser construída de graça.
  free: Essa carta sai de graça, então guarde sua energia.
  missing:
    one: Falta {count} esfera do tipo {energy}.
    other: Faltam {count} esferas do tipo {energy}.
  missing_any:
    one: Falta {count} esfera, de qualquer cor.
    other: Faltam {count} esferas, de qualquer cor.
  spheres_not_held: Algumas dessas esferas não estão no seu Anel de Energia.
  converter_not_held: Você só pode pagar com os seus próprios conversores, uma vez cada.
  converter_spent: Cada conversor só funciona uma vez por turno.
  underpaid: Esse pagamento não cobre o custo.
  overpaid: Esse pagamento tem uma esfera ou um conversor sobrando.
