# O que pode estar errado num arquivo. Cada frase vem depois do nome e da linha, por isso começa em minúscula.
about: "{subject}: {said}"
at_line: "{file}, linha {line}"
warning: aviso
more: há mais problemas; só os primeiros {limit} estão na lista
verbatim: "{text}"
nothing: um valor vazio
thousands: "{high}.{low}"
series: "{first}, {rest}"
either: "{first} ou {rest}"
did_you_mean: "{said} (você quis dizer {meant}?)"
choose_from: "{said}; escolha entre {choices}"

sheet:
  line: Linha {line}
  warning: Aviso
  on_line: "linha {line}: {said}"
  summary:
    one: "{said}"
    other: "{count} problemas; {said}"
  errors:
    title: Ainda não dá para usar isto
    see:
      one: Ver o problema
      other: Ver os {count} problemas
  warnings:
    title: Vale a pena conferir
    see:
      one: Ver o aviso
      other: Ver os {count} avisos

unknown:
  aim: não existe o objetivo {found}
  part: a pontuação não tem a parte {found}
  theme: não existe o tema {found}
  bot: não existe o robô {found}
  card: não existe a carta {found}
  class: classe desconhecida {found}
  effect: não existe o efeito {found}
  effect_word: nenhum efeito usa a palavra {found}
  energy: não existe a energia {found}
  event: não existe o evento {found}
  game: não existe o jogo {found}
  key: não existe a chave {found}
  language: não existe o idioma {found}
  place: não existe o lugar {found}
  rule: não existe a regra {found}
  trigger: não existe o gatilho {found}
  trigger_word: nenhum gatilho usa a palavra {found}

disk:
  ENOENT: o arquivo ou a pasta não existe
  EACCES: permissão negada
  EPERM: operação não permitida
  ENOSPC: não há espaço no disco
  EROFS: o disco é somente para leitura
  ENOTDIR: parte do caminho não é uma pasta
  EISDIR: é uma pasta
  EEXIST: já existe um arquivo com esse nome
  EIO: o disco falhou

file:
  unreadable: não foi possível ler ({cause})
  unwritable: não foi possível gravar ({cause})
  not_a_file: isto não é um arquivo
  empty: este arquivo está vazio
  only_zeros: este arquivo só contém zeros, como acontece após uma queda de energia
  zero_byte: há um byte zero, então este arquivo está danificado ou não é de texto
  misnamed: o nome não termina em .yaml, então o arquivo é ignorado numa pasta; salve-o como texto simples, com um nome terminado em .yaml
  zipped: isto é um zip ou um documento de editor de texto, e não texto simples; só um conjunto de componentes abre compactado, com o nome terminado em .zip
  rich_text: isto foi salvo como texto formatado (RTF); salve como texto simples

limit:
  file: este arquivo é grande demais; o limite é de {limit} bytes
  set: este conjunto é grande demais; o limite é de {limit} bytes
  nesting: há níveis demais, um dentro do outro; o limite é de {limit}
  values: há valores demais; o limite é de {limit}
  letters: há texto demais; o limite é de {limit} letras
  actions: há ações demais; o limite é de {limit}
  game: esta partida ficou longa demais para caber em um arquivo
  aliases: há referências (*) demais; o limite é de {limit}

format:
  other: consta {found}, mas deveria ser {kind}
  no_version: consta {found}, mas deveria ser um número simples, como 1
  newer: este arquivo está na versão {found} do formato, e este Megawatt só lê até a {latest}; um Megawatt mais novo consegue abri-lo

key:
  unknown: esta chave não existe
  repeated: a chave {key} já aparece na linha {line}; deixe só uma das duas
  in_two_files: esta chave já aparece em {file}, linha {line}

value:
  missing: isto é obrigatório, mas está faltando
  not_keys: consta {found}, mas deveriam ser chaves com valores
  not_list: consta {found}, mas deveria ser uma lista
  not_text: consta {found}, mas deveria ser um texto
  needs_quotes: consta {found}, mas deveria ser um texto; ponha-o entre aspas
  not_integer: consta {found}, mas deveria ser um número inteiro
  not_number: consta {found}, mas deveria ser um número
  not_truth: consta {found}, mas deveria ser true ou false
  not_time: consta {found}, mas deveria ser data e hora com fuso, como 2025-03-31T20:15:00-03:00
  not_among: consta {found}, mas deveria ser {choices}
  not_seed: a semente é um número inteiro, e não {found}
  not_weights: consta {found}, mas deveriam ser {units} números inteiros
  empty: consta {found}, mas este texto não pode ficar vazio
  too_long: consta {found}, mas o máximo é de {limit} letras
  too_many: há {found} itens, mas o limite é de {limit}
  too_few: há itens de menos ({found}); o mínimo é {limit}
  too_small: consta {found}, mas o mínimo é {limit}
  too_large: consta {found}, mas o máximo é {limit}
  braces: consta {found}, em que as chaves {{ }} não formam pares
  unusable: consta {found}, que não serve aqui

ambiguous:
  truth: "{said}; yes, no, on e off são ambíguos: escreva true ou false"
  octal: "{said}; um zero à esquerda é ambíguo, pois pode indicar octal: tire-o"
  base_60: "{said}; os dois-pontos são ambíguos, pois podem indicar base 60: escreva um número simples"
  quoted: "{said}; números não levam aspas"

yaml:
  control: há um caractere de controle, que o YAML não aceita
  fence: há um ```, que não faz parte do YAML; apague essas linhas
  tab: há uma tabulação, mas o recuo em YAML é feito com espaços
  second_document: há um segundo documento depois de ---; cada arquivo tem só um
  no_anchor: nenhuma âncora {anchor} termina antes daqui
  tag: há a tag {found}, mas tags não são aceitas
  key_not_text: uma chave deve ser texto; ponha entre aspas o que começar com {{ ou [
  hash: "consta {found}, mas um # fora de aspas inicia um comentário; ponha o valor entre aspas, ou um espaço depois do #"
  invalid: isto não é YAML válido ({cause})
  cause:
    no_colon: a linha {start} precisa de dois-pontos e de um espaço depois da chave
    open_list: falta uma vírgula ou o ] na lista que começa na linha {start}
    open_braces: falta uma vírgula ou o }} do {{ aberto na linha {start}
    open_quote: as aspas abertas na linha {start} nunca se fecham
    backslash: a \ tem sentido especial entre aspas duplas; use aspas simples
    reserved_sign: um texto que começa com um sinal como @, *, & ou > precisa de aspas
    misaligned: isto não se alinha com as linhas de cima, ou tem um texto com dois-pontos ou aspas, que precisa ficar todo entre aspas
    other: falta um valor, ou há colchete, vírgula ou aspas fora do lugar
  curly_quotes: há aspas curvas (“ ” ou ‘ ’), que o YAML não entende como aspas; troque-as por aspas retas (")
  curly_kept: as aspas curvas de {found} ficam fazendo parte do texto; para só delimitá-lo, use aspas retas (")
  inner_quote: aspas ou um apóstrofo no meio deste texto o encerram antes da hora; ponha-o todo entre aspas retas do outro tipo (" ou ')
  colon: este texto tem dois-pontos, que o YAML entende como o fim de uma chave; ponha o texto todo entre aspas retas (")
  comma: uma vírgula separa {found} do resto, pois dentro de {{ }} ela encerra uma chave ou um valor; ponha entre aspas retas (") o que tiver vírgula
  unchecked: as linhas depois desta não foram conferidas; corrija estes problemas e confira de novo

json:
  cut_short: este arquivo está incompleto
  huge_number: há um número com milhares de dígitos
  invalid: isto não é JSON válido ({cause})
  last_comma: não pode haver vírgula depois do último item
  comment: ele não aceita comentários
  cause:
    no_value: deveria vir um valor, mas consta {found}
    no_key: deveria vir uma chave entre aspas duplas, mas consta {found}
    no_colon: deveriam vir dois-pontos, mas consta {found}
    no_comma: falta uma vírgula antes de {found}
    open_quote: um texto tem tabulação ou quebra de linha, ou não fecha as aspas, perto de {found}
    backslash: a \ deve ser escrita duas vezes, mas consta {found}
  record: da partida
  data: dos dados
  text_after: há texto depois {whole}, começando por {found}; apague tudo o que vem depois do último }}
  text_before: há texto antes {whole}; apague tudo o que vem antes do {{ da linha {line}
  curly_quotes: há aspas curvas (“ ” ou ‘ ’), que o JSON não entende como aspas; troque-as por aspas retas (")

xml:
  entities: entidades XML não são aceitas; o Tiled não as usa
  not_map: isto não é um mapa no formato XML do Tiled; no Tiled, use Salvar como e escolha .tmx
  not_tileset: isto não é um tileset no formato XML do Tiled; no Tiled, salve-o como .tsx ou incorpore-o ao mapa
  other_than_map: consta {found}, mas deveria ser um mapa do Tiled
  other_than_tileset: consta {found}, mas deveria ser um tileset do Tiled
  broken: XML com defeito ({cause})
  cause:
    cut_short: o arquivo está incompleto
    unpaired: esta tag não fecha a que está aberta
    repeated: um atributo aparece duas vezes
    extra: há texto depois do fim
    other: há um sinal como <, & ou aspas fora do lugar

seats:
  count: uma partida tem de {fewest} a {most} jogadores, e não {found}
  none: não existe o lugar {seat} numa partida de {players} jogadores
  first: quem começa é um lugar de 0 a {last}, e não {found}
  same_colour: consta {found}, mas cada jogador precisa de uma cor só sua
  resigned: consta {found}, mas deveriam ser lugares de 0 a {last}, sem repetir, e não todos
  one_each: deveria haver um valor para cada um dos {players} lugares, mas há {found}

journal:
  players: "{what} precisa de `was` e de `now`"
  no_players: "{what} não leva `was` nem `now`"
  order: "`at` cai de {earlier} para {later}, mas o diário segue a ordem da partida"

action:
  numbered: "lance {number}: {cause}"
  named: "lance {number}, {notation}: {cause}"

set:
  files: há {found} arquivos YAML, mas um conjunto tem de 1 a {limit}
  no_game: isto é obrigatório; escolha entre {choices}
  other_game: estes componentes são de {found}, e não de {game}
  not_replaced: pede-se para substituir {key}, mas o conjunto não traz {key}
  not_removed: não existe {key} para remover
  several: há mais de um conjunto aqui, como {first} e {second}; use um deles
  elsewhere: este arquivo é ignorado, pois não está na mesma pasta que os outros arquivos do conjunto
  dropped: uma pasta não abre ao ser solta aqui; compacte-a em zip, ou ponha-a em {sets}

puzzles:
  nothing_to_gain: nesta posição não há nada a ganhar em um turno sem sorte; dê mais recursos a quem joga
  same_id: dois desafios têm o id {id}
  wide: este turno tem mais de {limit} posições, e não dá para provar o desafio com tantas
  two_outcomes: mais de um conjunto de jogadas alcança a meta
  close: a meta é {gain}, mas um turno que começa de outro jeito rende {next_best}
  no_trap: a jogada tentadora não é válida, ou não falha
  needs_luck: a solução depende do que está escondido
  beaten: "{moves} rende {gain}, que é mais que a meta"
challenge:
  empty_star: uma estrela precisa de win, score, lead, rounds, parts, events ou at_most
lesson:
  unreachable: nenhuma sequência de jogadas alcança este objetivo a tempo
  unsought: nenhum caminho até este objetivo foi achado em {limit} posições; informe a solution
  not_alone: esta lição precisa de outros arquivos e não pode ser enviada sozinha; ponha-a com eles em {lessons}
  empty_goal: um objetivo precisa de gain, events ou win
  two_boards: use map ou position, mas não os dois
  until_without_do: um passo com until ou task precisa de do, com as jogadas permitidas no caminho
  outcomes: há {found} outcomes para as {moves} jogadas de do, e cada jogada precisa de um
  follows: "um capítulo que segue outro continua a partida dele; não pode ser desafio nem ter: {keys}"
  many_chapters: mais de {limit} capítulos seguem um ao outro, ou alguns formam um círculo
  not_a_chapter: "não dá para seguir {found}: precisa ser uma lição deste jogo, com um só tabuleiro e sem outcomes"
  steps_or_puzzle: use steps ou puzzle, e só um deles
  turn_goes_on: o turno do aluno não pode terminar aqui para o rival jogar
  no_reply: nenhuma jogada válida do rival corresponde a {pattern}
  no_move: nenhuma jogada válida corresponde a {pattern}
  many_moves: jogadas demais correspondem a {pattern}
  rivals_turn: é a vez do rival
  stuck: "não dá para fazer isto: {cause}"
  stuck_after: "não dá para fazer isto depois de {moves}: {cause}"
  no_place: "{said}; ele não está na mesa neste passo"
  unsolved: estas jogadas não alcançam o objetivo
  no_trap: ainda dá para resolver o desafio depois disto, com {moves}
  wide_puzzle: há mais de {limit} continuações a partir daqui; use menos turnos ou uma mesa menor
  wide_steps: os passos até aqui permitem mais de {limit} caminhos; aceite menos jogadas

map:
  not_played: "{game} não é jogado num mapa"
  tileset_alone: isto é um tileset; ele é conferido junto com um mapa que o use
  no_tileset: falta o tileset {source}
  no_picture: o tileset não tem peça como {tile}; coloque ali uma peça da caixa
  many_tilesets: há {found} tilesets; o limite é de {limit}
  many_cells: as camadas, somadas, têm células demais; o limite é de {limit}
  many_tiles: há {found} peças; o limite é de {limit}
  setting: o mapa tem {setting} igual a {found}; mude para {wanted}
  pixels: o mapa tem {setting} igual a {found}; use de 1 a 9.999 pixels
  side: o mapa tem {setting} igual a {found}; use de 1 a {limit} células
  infinite: o mapa é infinito; desmarque Infinito nas propriedades do mapa
  shifted: a camada {layer} está fora da grade; zere o deslocamento dela e dos grupos em que está
  no_data: a camada {layer} não tem dados
  layer_format: a camada {layer} está gravada como {found}; mude o formato da camada para CSV, zlib ou gzip
  damaged_layer: "a camada {layer} está danificada: ela não tem um número para cada uma das {cells} células do mapa"
  damaged_value: "há um valor danificado no mapa ou no tileset dele: {detail}"
  template: o objeto em {spot} vem de um modelo; desvincule-o do modelo no Tiled
  unknown_tile: "a peça em {spot} é desconhecida: ela não é de um tileset de Eletrika"
  unknown_class: o objeto em {spot} tem a {said}
  terrain_object: a peça de terreno em {spot} é um objeto; pinte-a numa camada de tiles
  no_source: falta a Nascente; ela é a primeira figura do tileset de terreno
  two_sources: há uma Nascente em {first} e outra em {spot}; deixe só uma
  other_source: a Nascente em {spot} está espelhada, ou não é a destes componentes
  two_pieces: há dois objetos em {spot}; só cabe um em cada peça
  off_the_tiles: "{what} em {spot} não tem peça embaixo"
  on_the_source: "{what} em {spot} está na Nascente, que deve ficar vazia"
  about: "{what} em {spot}: {said}"
  few_tiles: esta paisagem deixa peças de menos na caixa para {players} jogadores
  misnamed: isto é um mapa do Tiled; dê a ele um nome terminado em .tmx
  near_miss: a propriedade {found} é ignorada (você quis dizer {meant}?)
  no_use: "{what} em {spot} não usa a propriedade {key}, que é ignorada"

eletrika:
  piece:
    plant: usina
    tower: torre
    substation: subestação
    pole: poste
    city: cidade
  the_piece:
    plant: a usina
    tower: a torre
    substation: a subestação
    pole: o poste
    city: a cidade
    marker: o marcador
    tile: a peça
  not_an_action: "{found} não é um lance, como 'tile T07 1,0 3' ou 'build tower 1,0'"
  not_a_cell: "{found} não é uma casa, como 2,-1"
  odd_cell: escreva esta casa como {plain}
  edges: uma peça tem {sides} lados, e não {found}
  tile_id: o código de uma peça é uma palavra curta, como T07, e não {found}
  set_name: um conjunto tem um nome como '2 identical' ou '4 different', e não {found}
  wide_set: não dá para formar {name} com {kinds} tipos de estrutura
  no_sets: deve haver pelo menos um conjunto para pontuar
  same_sets: "'1 identical' e '1 different' são o mesmo conjunto"
  no_step: nenhum passo diz o que {kind} alimenta
  no_step_after: nenhum passo diz o que {kind} alimenta depois de {feeder}
  same_steps: dois passos têm os mesmos valores de structure e fed_by
  same_ends: uma linha deve começar e terminar em estruturas diferentes
  dead_end: estes passos nunca levam de {starts} a {ends}
  uncounted: as cinco estruturas precisam de uma quantidade, e falta a de {kinds}
  small_supply: o estoque precisa de {reserved} de cada estrutura para a reserva
  too_short: short_game_tiles deve ser pelo menos {fewest}
  small_box: uma partida precisa de pelo menos {fewest} peças, e há {found}; acrescente algumas, ou diminua as peças abertas ou a reserva
  lone_source: nenhuma peça se encaixa ao lado da Nascente
  small_deal: "{players} jogadores precisam de pelo menos {fewest} peças, e não {found}"
  no_tile: não existe a peça {found}
  many_tiles: com as cópias, a caixa passa de {limit} peças
  tile_twice: a peça {tile} aparece duas vezes
  bonus_row: a fileira tem {kinds}, uma vez cada
  two_faces: dê o código da peça ou os lados dela, mas não os dois
  no_owner: uma estrutura com peões precisa de um dono (owner)
  past_the_end: a rodada {round} vem depois da última, que é a {last}
  scores: "{players} jogadores precisam de {players} pontuações, e não {found}"
  is_source: "{cell} é a Nascente, que está sempre lá"
  mismatch: "as peças em {cell} e {other} não combinam: {edge} encosta em {facing}"
  late_reserve: não há reserva depois que a pilha acaba e a última rodada é conhecida
  many_open: no máximo {most} peças ficam abertas, e não {found}
  built_on_source: não se pode construir na Nascente
  short_circuit: as estruturas em {first}, {second} e {cell} formam um curto-circuito
  none_left: o estoque não tem mais {kind} para {cell}
  many_pawns: o lugar {seat} tem no mapa mais do que os seus {pawns} peões
  no_site: o marcador em {cell} precisa de uma peça vazia em que se possa construir
  no_marker: o lugar {seat} não tem mais marcador de valor {value} para {cell}

gizmos:
  not_an_action: "{found} não é um lance de Gizmos, como 'pick heat' ou 'research 2'"
  card_id: o código de uma carta é uma só palavra que não seja uma energia, e não {found}
  long_id: o código de uma carta tem no máximo {most} letras visíveis, ao contrário de {found}
  few_spheres: não dá para encher uma fileira de {row} com {found} esferas
  few_starters: cada um dos {seats} jogadores precisa de uma carta de nível 0, mas há {found}
  few_cards: o nível {level} tem {found} cartas, poucas para retirar {removed} e expor {display}
  many_effects: uma carta tem no máximo {most} efeitos, e não {found}
  needs_trigger: o efeito {effect} precisa do gatilho {trigger}
  needs_firing: o efeito {effect} precisa de um gatilho file, pick ou build
  one_effect: um gizmo que dispara tem um só efeito
  forms: "{said}; escreva {forms}"
  form: "'{start}{end}'"
  blank:
    energy: <energia>
    any: <energia ou any>
    energies: <energia> [or <energia>]
  no_options: Gizmos não tem opções, mas consta {found}
  deal_size: há {found} cartas, mas a partida usa {needed}
  wrong_level: "{card} é de nível {level}, então não pode ficar aqui"
  card_twice: "{card} aparece duas vezes"
  many_spheres: há {found} esferas de {energy}, mas a caixa tem {most}
  small_deck: consta {found}, mas {named} cartas são citadas
  empty_slot: um espaço só pode ficar vazio quando o baralho dele acaba
  at_most: consta {found}, mas o máximo é {most}

zip:
  damaged: o zip está danificado, ou não é um zip
  locked: o zip tem senha; descompacte-o antes
  method: o zip usa uma compactação incomum; descompacte-o antes
  outside: o nome {name} aponta para fora do zip; compacte de novo a pasta do conjunto

weights:
  damaged: os pesos dos robôs estão danificados; instale o Megawatt de novo
  other_version: os pesos dos robôs são de outra versão; instale o Megawatt de novo
