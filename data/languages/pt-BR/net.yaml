guest: Visitante {number}
trying_again: Tentando de novo…
declined:
  offline: Sem conexão no momento. Tente de novo quando ela voltar.
  not_your_turn: Não é a sua vez.
  illegal: O anfitrião não aceitou essa jogada. Tente outra.
  lent: Não dá para voltar uma jogada enquanto um robô joga no lugar de alguém, que não pode concordar.
  not_allowed: Não dá para fazer isso agora.
  too_fast: Você está escrevendo rápido demais. Espere um pouco.
problem:
  not_invitation: Isso não é um convite. Copie a linha inteira que começa com megawatt:// e cole de novo.
  cut_invitation: Este convite está incompleto. Copie a linha inteira, até o fim, e cole de novo.
  wrong_invitation: Este convite tem um erro. Peça o convite de novo e cole, em vez de digitar.
  club_invitation: Este convite é do servidor de um clube, não de uma mesa. Escolha uma das mesas dele ou abra uma lá.
  table_invitation: Este convite é de uma mesa, não do servidor de um clube. Use-o para entrar, ou peça o convite do clube.
  stale: Este convite não vale mais, pois a mesa fechou ou o anfitrião não o reconhece. Peça um novo.
  unreachable: Ninguém responde em {where}. Confira se o jogo do anfitrião está aberto, se vocês estão na mesma rede ou há um caminho até ela, e se nenhum firewall está bloqueando.
  certificate: O computador que respondeu não é o que criou este convite, ou o certificado dele mudou. Nada foi enviado a ele. Peça um novo convite ao anfitrião.
  update_here: O anfitrião usa uma versão mais nova do protocolo do Megawatt. Atualize o Megawatt neste computador e entre de novo.
  update_host: O anfitrião usa uma versão mais antiga do protocolo do Megawatt. Peça que ele atualize o Megawatt e entre de novo.
  full: Esta mesa está cheia ou não tem lugares suficientes. Entre para assistir, ou peça outra mesa ao anfitrião.
  crowded: Já há gente demais nesta mesa. Tente de novo quando alguém sair.
  no_owner: Ninguém nesta mesa pode liberar a sua entrada. Peça o convite dela e cole aqui.
  no_more_tables: Este servidor já está com o máximo de mesas. Tente de novo quando uma partida terminar.
  no_free_table: Nenhuma mesa deste servidor tem lugar livre. Abra uma pelo jogo, ou peça o convite de uma mesa.
  plan: O servidor não consegue jogar esta configuração. Tente outros robôs ou a caixa original, ou peça ao clube que atualize o Megawatt.
  large_set: Este conjunto de componentes é grande demais para enviar. Escolha um menor.
  removed: O anfitrião tirou você desta mesa, ou não liberou a sua entrada. Fale com ele antes de entrar de novo.
  closed: Esta mesa fechou. Peça um convite para outra.
  replaced: O seu lugar foi aberto em outra janela. Jogue por lá, ou entre de novo para trazê-lo para cá.
  busy: O anfitrião está com conexões demais agora. Espere um pouco.
  flood: O anfitrião recebeu mensagens demais deste computador. Espere um pouco.
  malformed: O anfitrião não entendeu este computador. Atualize o Megawatt nos dois e entre de novo.
  bad_host: O anfitrião enviou algo sem sentido, e a conexão foi encerrada. Atualize o Megawatt nos dois computadores e entre de novo.
  host_cannot_save: O anfitrião não consegue salvar a partida, e ela está parada. Peça que ele libere espaço no disco.
  busy_port: A porta {port} está em uso por outro programa. Feche esse programa ou use outra porta.
  forbidden_port: O sistema não deixa o Megawatt usar a porta {port}. Use outra, acima de 1024.
  cannot_listen: Este computador não consegue receber jogadores em “{host}”, porta {port}. Escolha um endereço dele mesmo.
  address: "{found} não é um endereço. Escreva como 192.168.0.5:27460, [::1]:27460 ou :27460."
  home_in_use: Outro Megawatt já está recebendo jogadores com esta pasta de partidas. Use aquele, ou feche-o antes.
  own_certificate: Este certificado está danificado. Restaure-o de um backup, ou apague-o e envie novos convites.
  damaged_move: Esta jogada não combina com a mesa salva ao lado dela. Apague esta linha e as seguintes para continuar dali.
  own_bot: "O robô {name} não conseguiu jogar, mas o lugar dele fica guardado. Corrija-o e entre de novo. A causa: {cause}"
  unexpected: Algo deu errado na conexão. Entre de novo; a partida está salva no anfitrião.
