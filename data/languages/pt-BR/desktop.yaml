no_display: "não há tela onde abrir uma janela; `arena` e `render` funcionam sem ela ({cause})"
given_up:
  said: "O Megawatt não pode continuar ({error}). Se um arquivo dele falta ou está danificado, instale-o de novo. {log}"
  log: O relatório do erro está em {path}
  no_log: Não foi possível gravar o relatório do erro.
unopened:
  title: Não foi possível abrir a pasta
  text: "Procure por ela aqui:\n{path}"
folders:
  title: Suas pastas
  open: Abrir
  games: Partidas salvas
  games_note: Todas as partidas que você jogou, terminadas ou não.
  exports: Exportações
  exports_note: Cópias para enviar a um amigo.
  components: Conjuntos próprios
  components_note: Peças e cartas suas, oferecidas ao preparar uma partida.
  maps: Mapas
  maps_note: Tabuleiros desenhados no Tiled, oferecidos ao preparar uma partida.
  lessons: Lições
  lessons_note: Lições e desafios criados por você.
  positions: Posições
  positions_note: Mesas que você montou na oficina.
  challenges: Missões
  challenges_note: Missões criadas por você.
  logs: Relatórios de erro
  logs_note: O que deu errado, para enviar ao relatar um problema.
credits:
  title: Créditos
  link: Versão {version} · Créditos
  unofficial: >-
    O Megawatt não é oficial. Os autores e as editoras destes jogos não o fizeram nem o endossam,
    e os nomes dos jogos pertencem a eles. A arte, os sons e os textos são do próprio Megawatt.
  made_with: "A fonte é a Nunito, dos autores do Projeto Nunito, sob a SIL Open Font License.\nFeito com {libraries} e outros softwares livres."
  licences: Abrir as licenças
