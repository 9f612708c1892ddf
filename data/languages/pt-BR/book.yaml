title: Livro de regras
tip: Leia as regras, com ilustrações
chapters: Capítulos
previous: Anterior
next: Próxima
first_page: Esta é a primeira página.
last_page: Esta é a última página.
ours: Regra nossa
advice: "**Dica:** {tip}"
