title: Partidas salvas
continue: Continuar
drop: Solte um arquivo de partida na janela para abri-lo.
none_yet: Nenhuma partida ainda
play: Jogar {game}
empty: Toda partida que você joga fica salva aqui, a cada jogada.
damaged: Danificada
finished: Terminada
resume: Retomar
watch: Assistir
export: Exportar
delete: Apagar
undelete: Restaurar a partida
recover: Recuperar
reading: Lendo suas partidas…
filter:
  unfinished: Em jogo
  finished: Terminadas
  clear: Mostrar todas
  none: Nenhuma partida encontrada
search:
  title: Buscar uma partida
  placeholder: Buscar nome ou jogador
  done: Buscar
  keys: Digitar com o mouse
name:
  title: Dê um nome a esta partida
  placeholder: Um nome para achá-la depois
  done: Salvar
typing:
  space: Espaço
  capital: Letra maiúscula
  erase: Apagar uma letra
  clear: Limpar
  cancel: Cancelar
date: "{day} {month} {year}, {time}"
month: {m1: jan, m2: fev, m3: mar, m4: abr, m5: mai, m6: jun, m7: jul, m8: ago, m9: set, m10: out, m11: nov, m12: dez}
standings:
  title: Resultados contra robôs
  empty: Termine uma partida contra um robô, e ela será contada aqui. Partidas de treino não contam.
  won: Venceu {won} de {played}
replay:
  previous_turn: Voltar um turno
  previous: Voltar uma ação
  autoplay: Reproduzir ou pausar
  next: Avançar uma ação
  next_turn: Avançar um turno
  reveal: Mostrar tudo o que estava oculto
  hide: Ocultar os segredos de novo
  unfinished: Esta partida não terminou, então os segredos continuam ocultos.
  play_on: Jogar a partir daqui
  play_on_tip: Começa uma nova partida de treino a partir deste momento
  move: Lance {move} de {moves}
exported:
  title: A partida foi exportada
  text: "Ela está neste arquivo:\n{path}"
failed:
  title: Não deu certo
unreadable:
  title: Não foi possível abrir este arquivo
rescue:
  title: Esta partida está danificada
  note: "O arquivo fica como está. Você ainda pode abrir:"
  previous_copy: A cópia anterior
  moves_before_damage: Os lances até o dano
  moves: {one: um lance, other: "{count} lances"}
disk:
  title: Não é possível salvar
  text: "Você pode continuar jogando; o jogo volta a salvar quando o disco permitir.\n{cause}"
unsaved:
  warning:
    title: Não é possível salvar esta partida
    text: "Você pode continuar jogando. O Megawatt segue tentando, e pergunta antes de perder qualquer jogada.\n{cause}"
  leave:
    title: Sair desta partida?
    text: Não foi possível salvá-la, e as últimas jogadas serão perdidas.
    "yes": Sair
    "no": Ficar
  begin:
    title: Começar outra partida?
    text: Não foi possível salvar a que está na mesa, e as últimas jogadas serão perdidas.
    "yes": Começar
    "no": Voltar
  quit:
    title: Fechar o Megawatt?
    text: Não foi possível salvar sua partida, e as últimas jogadas serão perdidas.
    "yes": Fechar
    "no": Ficar
settings_damaged:
  title: Seus ajustes estavam danificados
  note: "Os ajustes padrão estão em uso, e o arquivo danificado ficou em {path}"
settings_newer:
  title: Seus ajustes são de um Megawatt mais novo
  note: "Eles ficam como estão, então as mudanças feitas agora não serão lembradas."
crash:
  title: Desculpe, algo deu errado
  text: "{where}"
  saved: Sua partida está a salvo; use Continuar para retomá-la. Ela está em {path}
  log: O registro do erro está em {path}
  no_log: Não foi possível gravar o registro do erro.
