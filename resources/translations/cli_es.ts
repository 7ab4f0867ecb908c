<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>cli</name>
  <message>
   <source>Show the coefficients, the voters and the audits.</source>
   <translation>Mostrar los coeficientes, los votantes y las auditorías.</translation>
  </message>
  <message>
   <source>by default, all</source>
   <translation>por defecto, todo</translation>
  </message>
  <message>
   <source>of the bootstrap</source>
   <translation>del bootstrap</translation>
  </message>
  <message>
   <source>Write the report, as one HTML file.</source>
   <translation>Escribir el informe, en un solo archivo HTML.</translation>
  </message>
  <message>
   <source>break alpha down by this column</source>
   <translation>desglosar el alfa por esta columna</translation>
  </message>
  <message>
   <source>Set a voter's votes aside, or count them again.</source>
   <translation>Apartar los votos de un votante, o volver a contarlos.</translation>
  </message>
  <message>
   <source>Freeze a release and write its folder, or write it again.</source>
   <translation>Congelar una versión publicada y escribir su carpeta, o volver a escribirla.</translation>
  </message>
  <message>
   <source>freeze a new release; without it, write one again</source>
   <translation>congelar una versión nueva; sin esto, se reescribe una existente</translation>
  </message>
  <message>
   <source>deal every item afresh, wherever a release has placed it</source>
   <translation>reparte de nuevo todos los elementos, estén donde estén en una versión publicada</translation>
  </message>
  <message>
   <source>ids without the texts</source>
   <translation>los ids sin los textos</translation>
  </message>
  <message>
   <source>replace voters' names</source>
   <translation>reemplazar los nombres de los votantes</translation>
  </message>
  <message>
   <source>Wrote {path}.</source>
   <translation>Se escribió {path}.</translation>
  </message>
  <message>
   <source>The votes of {voter} are set aside.</source>
   <translation>Los votos de {voter} quedan apartados.</translation>
  </message>
  <message>
   <source>The votes of {voter} count again.</source>
   <translation>Los votos de {voter} vuelven a contar.</translation>
  </message>
  <message>
   <source>There is no release “{name}”. Add --by NAME to freeze it. So far: {known}.</source>
   <translation>No existe la versión publicada «{name}». Añade --by NAME para congelarla. Hasta ahora: {known}.</translation>
  </message>
  <message>
   <source>A release is written again exactly as it was frozen, so it takes no options.</source>
   <translation>Una versión publicada se reescribe tal como se congeló, así que no admite opciones.</translation>
  </message>
  <message>
   <source>Wrote {files} to {folder}.</source>
   <translation>Se escribieron {files} en {folder}.</translation>
  </message>
  <message>
   <source>Read the whole project file, and say whether it is sound.</source>
   <translation>Leer todo el archivo del proyecto y decir si está en buen estado.</translation>
  </message>
  <message>
   <source>{fault}. See “{command} --help”.</source>
   <translation>{fault}. Consulta «{command} --help».</translation>
  </message>
  <message>
   <source>the project file, *.odio</source>
   <translation>el archivo del proyecto, *.odio</translation>
  </message>
  <message>
   <source>print one JSON value</source>
   <translation>mostrar un solo valor JSON</translation>
  </message>
  <message>
   <source>“{text}” is not a whole number of 0 or more</source>
   <translation>«{text}» no es un número entero mayor o igual que 0</translation>
  </message>
  <message>
   <source>{done:,} of {total:,}</source>
   <translation>{done:,} de {total:,}</translation>
  </message>
  <message>
   <source>warning: {warning}</source>
   <translation>aviso: {warning}</translation>
  </message>
  <message>
   <source>“{text}” is not a share, such as 0.1 or 10%</source>
   <translation>«{text}» no es una proporción, como 0.1 o 10%</translation>
  </message>
  <message>
   <source>Write Label Studio tasks, for a further round of votes.</source>
   <translation>Escribir tareas de Label Studio, para otra ronda de votos.</translation>
  </message>
  <message>
   <source>the configuration goes in OUT.xml</source>
   <translation>la configuración va en OUT.xml</translation>
  </message>
  <message>
   <source>by default, the open tweets</source>
   <translation>por defecto, los tuits pendientes</translation>
  </message>
  <message>
   <source>that the filter looks at; all are asked</source>
   <translation>a la que se aplica el filtro; se preguntan todas</translation>
  </message>
  <message>
   <source>for the votes; by default a new one</source>
   <translation>para los votos; por defecto, una nueva</translation>
  </message>
  <message>
   <source>Wrote {path}, and the labelling configuration {xml}.</source>
   <translation>Se escribieron {path} y la configuración de etiquetado {xml}.</translation>
  </message>
  <message>
   <source>Record a decision on one item.</source>
   <translation>Registrar una decisión sobre un ítem.</translation>
  </message>
  <message>
   <source>LABEL may be “undecidable”</source>
   <translation>LABEL puede ser «undecidable» (indecidible)</translation>
  </message>
  <message>
   <source>by default, that of your earlier decision stays</source>
   <translation>por defecto, se conserva la de tu decisión anterior</translation>
  </message>
  <message>
   <source>Undo a person's last action.</source>
   <translation>Deshacer la última acción de una persona.</translation>
  </message>
  <message>
   <source>Redo the action that a person undid last.</source>
   <translation>Rehacer la última acción que deshizo una persona.</translation>
  </message>
  <message>
   <source>the adjudicator</source>
   <translation>el adjudicador</translation>
  </message>
  <message>
   <source>“{pair}” is not of the form QUESTION=LABEL.</source>
   <translation>«{pair}» no tiene la forma QUESTION=LABEL.</translation>
  </message>
  <message>
   <source>The question “{question}” is answered twice.</source>
   <translation>La pregunta «{question}» se responde dos veces.</translation>
  </message>
  <message>
   <source>Saved {what}.</source>
   <translation>Guardado: {what}.</translation>
  </message>
  <message>
   <source>Undid {what}.</source>
   <translation>Deshecho: {what}.</translation>
  </message>
  <message>
   <source>Redid {what}.</source>
   <translation>Rehecho: {what}.</translation>
  </message>
  <message>
   <source>Turn crowd votes into a gold corpus. “odio [PROJECT]” opens the window.</source>
   <translation>Convierte los votos de una multitud en un corpus gold. «odio [PROJECT]» abre la ventana.</translation>
  </message>
  <message>
   <source>Odio ran into a fault of its own, and noted it in {log}</source>
   <translation>Odio tuvo un error interno y lo anotó en {log}</translation>
  </message>
  <message>
   <source>every item, with a label or not</source>
   <translation>todos los ítems, con etiqueta o sin ella</translation>
  </message>
  <message>
   <source>a CSV that is safe to open in a spreadsheet</source>
   <translation>un CSV que se puede abrir sin riesgo en una hoja de cálculo</translation>
  </message>
  <message>
   <source>add adjudicators' names, notes and tags</source>
   <translation>añadir los nombres, las notas y las marcas de los adjudicadores</translation>
  </message>
  <message>
   <source>replace voters, adjudicators, mentions and links</source>
   <translation>reemplazar votantes, adjudicadores, menciones y enlaces</translation>
  </message>
  <message>
   <source>give undecided items the crowd's narrow lead, with the source crowd_weak</source>
   <translation>dar a los ítems sin decidir la etiqueta con ventaja ajustada, con el origen crowd_weak</translation>
  </message>
  <message>
   <source>Write the gold corpus, the votes, soft labels or the log.</source>
   <translation>Escribir el corpus gold, los votos, las etiquetas blandas o el registro.</translation>
  </message>
  <message>
   <source>by default, the gold</source>
   <translation>por defecto, el gold</translation>
  </message>
  <message>
   <source>by default, from the file's ending</source>
   <translation>por defecto, según la extensión del archivo</translation>
  </message>
  <message>
   <source>only this question</source>
   <translation>solo esta pregunta</translation>
  </message>
  <message>
   <source>percentages for train, dev and test</source>
   <translation>porcentajes de train, dev y test</translation>
  </message>
  <message>
   <source>of the splits; 0 by default</source>
   <translation>de las particiones; por defecto, 0</translation>
  </message>
  <message>
   <source>--seed draws the splits. Add --splits, such as --splits 80/10/10.</source>
   <translation>--seed sortea las particiones. Añade --splits, por ejemplo --splits 80/10/10.</translation>
  </message>
  <message>
   <source>Wrote {files}: {summary}</source>
   <translation>Exportado a {files}: {summary}</translation>
  </message>
  <message>
   <source>Import votes, decisions, texts or predictions. Creates the project if need be.</source>
   <translation>Importar votos, decisiones, textos o predicciones. Crea el proyecto si hace falta.</translation>
  </message>
  <message>
   <source>CSV, TSV, XLSX, ODS, JSON, JSON Lines or ZIP</source>
   <translation>CSV, TSV, XLSX, ODS, JSON, JSON Lines o ZIP</translation>
  </message>
  <message>
   <source>what the rows hold</source>
   <translation>qué contienen las filas</translation>
  </message>
  <message>
   <source>the adjudicator, and who can undo the import</source>
   <translation>el adjudicador, y quien puede deshacer la importación</translation>
  </message>
  <message>
   <source>the round of the votes; by default the latest</source>
   <translation>la ronda de los votos; por defecto, la última</translation>
  </message>
  <message>
   <source>questions of your own</source>
   <translation>tus propias preguntas</translation>
  </message>
  <message>
   <source>the column of ids; "" if there is none</source>
   <translation>la columna de ids; "" si no hay</translation>
  </message>
  <message>
   <source>the column of texts; "" if there is none</source>
   <translation>la columna de textos; "" si no hay</translation>
  </message>
  <message>
   <source>the column of voters or adjudicators; "" if there is none</source>
   <translation>la columna de votantes o adjudicadores; "" si no hay</translation>
  </message>
  <message>
   <source>the column of vote counts; "" if there is none</source>
   <translation>la columna de recuentos de votos; "" si no hay</translation>
  </message>
  <message>
   <source>a column of labels, or of lists of them; name one question twice for a column per voter</source>
   <translation>una columna de etiquetas, o de listas de etiquetas; repite la pregunta si hay una columna por votante</translation>
  </message>
  <message>
   <source>read a value as a label; FROM= means no label</source>
   <translation>leer un valor como una etiqueta; FROM= significa sin etiqueta</translation>
  </message>
  <message>
   <source>a column that counts the votes for the label in its header</source>
   <translation>una columna que cuenta los votos de la etiqueta de su encabezado</translation>
  </message>
  <message>
   <source>give a column any role: {roles}</source>
   <translation>dar a una columna cualquier función: {roles}</translation>
  </message>
  <message>
   <source>the question of columns whose headers name none</source>
   <translation>la pregunta de las columnas cuyo encabezado no nombra ninguna</translation>
  </message>
  <message>
   <source>how rows find their items; those that find none are listed</source>
   <translation>cómo se emparejan las filas con sus ítems; se listan las que quedan sin pareja</translation>
  </message>
  <message>
   <source>whether each file's name is its voter</source>
   <translation>si el nombre de cada archivo es su votante</translation>
  </message>
  <message>
   <source>the earlier file whose counts this one replaces</source>
   <translation>el archivo anterior cuyos recuentos reemplaza este</translation>
  </message>
  <message>
   <source>whose predictions these are; by default the file's name</source>
   <translation>de quién son las predicciones; por defecto, el nombre del archivo</translation>
  </message>
  <message>
   <source>whether \n in a text is a line break</source>
   <translation>si \n en un texto es un salto de línea</translation>
  </message>
  <message>
   <source>such as windows-1250, if the guess is wrong</source>
   <translation>por ejemplo windows-1250, si la detectada no es la correcta</translation>
  </message>
  <message>
   <source>“{typed}” names no column</source>
   <translation>«{typed}» no nombra ninguna columna</translation>
  </message>
  <message>
   <source>“{typed}” is not COL=ROLE with one of the roles {roles}</source>
   <translation>«{typed}» no es COL=ROLE con una de las funciones {roles}</translation>
  </message>
  <message>
   <source>“{typed}” is not of the form FROM=TO, FROM=QUESTION:TO or FROM=</source>
   <translation>«{typed}» no tiene la forma FROM=TO, FROM=QUESTION:TO ni FROM=</translation>
  </message>
  <message>
   <source>Train the SVM on the gold labels.</source>
   <translation>Entrenar la SVM con las etiquetas gold.</translation>
  </message>
  <message>
   <source>List the open items, as ranked by the last training.</source>
   <translation>Listar los ítems pendientes, en el orden del último entrenamiento.</translation>
  </message>
  <message>
   <source>Count the corrections that an order would have found.</source>
   <translation>Contar las correcciones que habría encontrado un orden.</translation>
  </message>
  <message>
   <source>how many picks</source>
   <translation>cuántos ítems elegir</translation>
  </message>
  <message>
   <source>by default, the first</source>
   <translation>por defecto, la primera</translation>
  </message>
  <message>
   <source>not trained. {reason}</source>
   <translation>sin entrenar. {reason}</translation>
  </message>
  <message>
   <source>This list leaves out {n:,} item waiting for an audit, which is decided blind, in the window.</source>
   <translation>Esta lista omite {n:,} ítem a la espera de una auditoría, que se decide a ciegas, en la ventana.</translation>
  </message>
  <message>
   <source>This list leaves out {n:,} items waiting for an audit, which is decided blind, in the window.</source>
   <translation>Esta lista omite {n:,} ítems a la espera de una auditoría, que se decide a ciegas, en la ventana.</translation>
  </message>
  <message>
   <source>No model is trained for this question, so the order is disagreement. See “odio train”.</source>
   <translation>No hay un modelo entrenado para esta pregunta, así que se ordena por desacuerdo. Consulta «odio train».</translation>
  </message>
  <message>
   <source>(no text)</source>
   <translation>(sin texto)</translation>
  </message>
  <message>
   <source>Nothing is open outside the audit.</source>
   <translation>No hay nada pendiente fuera de la auditoría.</translation>
  </message>
  <message>
   <source>Nothing is open.</source>
   <translation>No hay nada pendiente.</translation>
  </message>
  <message>
   <source>{n:,} pick</source>
   <translation>{n:,} ítem elegido</translation>
  </message>
  <message>
   <source>{n:,} picks</source>
   <translation>{n:,} ítems elegidos</translation>
  </message>
  <message>
   <source>{order} found {n:,} correction in {picks}; a random order would find about {expected_at_random:.0f}. The {candidates:,} candidates hold {corrections_available:,}.</source>
   <translation>{order} encontró {n:,} corrección en {picks}; un orden al azar encontraría alrededor de {expected_at_random:.0f}. Candidatos: {candidates:,}; correcciones entre ellos: {corrections_available:,}.</translation>
  </message>
  <message>
   <source>{order} found {n:,} corrections in {picks}; a random order would find about {expected_at_random:.0f}. The {candidates:,} candidates hold {corrections_available:,}.</source>
   <translation>{order} encontró {n:,} correcciones en {picks}; un orden al azar encontraría alrededor de {expected_at_random:.0f}. Candidatos: {candidates:,}; correcciones entre ellos: {corrections_available:,}.</translation>
  </message>
  <message>
   <source>Show, import or export the vulgar expressions.</source>
   <translation>Mostrar, importar o exportar las expresiones vulgares.</translation>
  </message>
  <message>
   <source>set the lexicon's language</source>
   <translation>fijar el idioma del léxico</translation>
  </message>
  <message>
   <source>a word on each line</source>
   <translation>una palabra por línea</translation>
  </message>
  <message>
   <source>the table of Klamra et al.</source>
   <translation>la tabla de Klamra et al.</translation>
  </message>
  <message>
   <source>a .csv or .xlsx file</source>
   <translation>un archivo .csv o .xlsx</translation>
  </message>
  <message>
   <source>the parallel corpus</source>
   <translation>el corpus paralelo</translation>
  </message>
  <message>
   <source>who makes the change</source>
   <translation>quién hace el cambio</translation>
  </message>
  <message>
   <source>A change to the lexicon needs --by NAME, so that it can be undone.</source>
   <translation>Un cambio en el léxico necesita --by NAME, para que se pueda deshacer.</translation>
  </message>
  <message>
   <source>{n:,} annotated expression</source>
   <translation>{n:,} expresión anotada</translation>
  </message>
  <message>
   <source>{n:,} annotated expressions</source>
   <translation>{n:,} expresiones anotadas</translation>
  </message>
  <message>
   <source>{n:,} lemma of your own and {annotated}</source>
   <translation>{n:,} lema propio y {annotated}</translation>
  </message>
  <message>
   <source>{n:,} lemmas of your own and {annotated}</source>
   <translation>{n:,} lemas propios y {annotated}</translation>
  </message>
  <message>
   <source>The model “{model}” makes no use of --{name}.</source>
   <translation>El modelo «{model}» no usa --{name}.</translation>
  </message>
  <message>
   <source>The run is not kept in the project. {error}</source>
   <translation>La evaluación no se guarda en el proyecto. {error}</translation>
  </message>
  <message>
   <source>--text, --label, --group and --map describe a second file. Name it with --on.</source>
   <translation>--text, --label, --group y --map describen un segundo archivo. Indícalo con --on.</translation>
  </message>
  <message>
   <source>--adopt needs --by NAME, so that it can be undone.</source>
   <translation>--adopt necesita --by NAME, para que se pueda deshacer.</translation>
  </message>
  <message>
   <source>Score a model on gold that it has not seen.</source>
   <translation>Evaluar un modelo con gold que no ha visto.</translation>
  </message>
  <message>
   <source>add a learning curve to the run</source>
   <translation>añadir una curva de aprendizaje a la evaluación</translation>
  </message>
  <message>
   <source>test on this file, not on folds</source>
   <translation>evaluar con este archivo, y no por pliegues</translation>
  </message>
  <message>
   <source>that file's column of labels</source>
   <translation>la columna de etiquetas de ese archivo</translation>
  </message>
  <message>
   <source>score each of this column's values</source>
   <translation>evaluar por separado cada valor de esta columna</translation>
  </message>
  <message>
   <source>what a value means</source>
   <translation>qué significa un valor</translation>
  </message>
  <message>
   <source>Search the SVM's settings at random, nested in the folds.</source>
   <translation>Buscar al azar los ajustes de la SVM, dentro de cada pliegue.</translation>
  </message>
  <message>
   <source>use the result from now on; needs --by</source>
   <translation>usar el resultado de ahora en adelante; necesita --by</translation>
  </message>
  <message>
   <source>Label a file's texts with a model.</source>
   <translation>Etiquetar los textos de un archivo con un modelo.</translation>
  </message>
  <message>
   <source>Write a model as a joblib pipeline, with its card.</source>
   <translation>Escribir un modelo como pipeline de joblib, con su ficha.</translation>
  </message>
  <message>
   <source>the file's column of texts</source>
   <translation>la columna de textos del archivo</translation>
  </message>
  <message>
   <source>who the project says ran it</source>
   <translation>a quién se atribuye la evaluación en el proyecto</translation>
  </message>
  <message>
   <source>pretrained word vectors, *.vec</source>
   <translation>vectores de palabras preentrenados, *.vec</translation>
  </message>
  <message>
   <source>a hub name or a folder</source>
   <translation>un nombre del hub o una carpeta</translation>
  </message>
  <message>
   <source>fetch the encoder from the hub</source>
   <translation>descargar el codificador del hub</translation>
  </message>
  <message>
   <source>“{text}” is not FROM=TO</source>
   <translation>«{text}» no tiene la forma FROM=TO</translation>
  </message>
  <message>
   <source>replace even an imported file, or one beside OUT that Odio did not write</source>
   <translation>reemplaza incluso un archivo importado, o uno junto a OUT que Odio no escribió</translation>
  </message>
  <message>
   <source>Pick candidate tweets from a large dump.</source>
   <translation>Elegir tuits candidatos de un volcado grande.</translation>
  </message>
  <message>
   <source>CSV, TSV, JSON Lines or text; may be gzipped</source>
   <translation>CSV, TSV, JSON Lines o texto; puede estar comprimido con gzip</translation>
  </message>
  <message>
   <source>a CSV file, ready to import</source>
   <translation>un archivo CSV, listo para importar</translation>
  </message>
  <message>
   <source>at most; by default %(default)s</source>
   <translation>como máximo; por defecto, %(default)s</translation>
  </message>
  <message>
   <source>picked by no rule; by default %(default)s</source>
   <translation>los que no elige ninguna regla; por defecto, %(default)s</translation>
  </message>
  <message>
   <source>word lists in TOML; by default the thesis’s</source>
   <translation>listas de palabras en TOML; por defecto, las de la tesis</translation>
  </message>
  <message>
   <source>by default, guessed</source>
   <translation>por defecto, se deduce</translation>
  </message>
  <message>
   <source>by default, detected</source>
   <translation>por defecto, se detecta</translation>
  </message>
  <message>
   <source>nominal</source>
   <comment>level</comment>
   <translation>nominal</translation>
  </message>
  <message>
   <source>ordinal</source>
   <comment>level</comment>
   <translation>ordinal</translation>
  </message>
  <message>
   <source>interval</source>
   <comment>level</comment>
   <translation>de intervalo</translation>
  </message>
  <message>
   <source>ratio</source>
   <comment>level</comment>
   <translation>de razón</translation>
  </message>
  <message>
   <source>Show, save or change the questions and their labels.</source>
   <translation>Mostrar, guardar o cambiar las preguntas y sus etiquetas.</translation>
  </message>
  <message>
   <source>write the scheme to a file</source>
   <translation>escribir el esquema en un archivo</translation>
  </message>
  <message>
   <source>replace the scheme with a file's</source>
   <translation>reemplazar el esquema por el de un archivo</translation>
  </message>
  <message>
   <source>list the free texts of answers such as “other”</source>
   <translation>listar los textos libres de respuestas como «otro»</translation>
  </message>
  <message>
   <source>turn these free texts into a label</source>
   <translation>convertir estos textos libres en una etiqueta</translation>
  </message>
  <message>
   <source>for --others and --promote</source>
   <translation>para --others y --promote</translation>
  </message>
  <message>
   <source>for --promote: an existing label, or a new key</source>
   <translation>para --promote: una etiqueta existente o una clave nueva</translation>
  </message>
  <message>
   <source>A change to the scheme needs an author. Add --by NAME.</source>
   <translation>Un cambio en el esquema necesita un autor. Añade --by NAME.</translation>
  </message>
  <message>
   <source>--promote TEXT and --to LABEL go together.</source>
   <translation>--promote TEXT y --to LABEL van juntos.</translation>
  </message>
  <message>
   <source>Loaded {path}.</source>
   <translation>Se cargó {path}.</translation>
  </message>
  <message>
   <source>The project already has this scheme.</source>
   <translation>El proyecto ya tiene este esquema.</translation>
  </message>
  <message>
   <source>Moved {moved} to “{label}”.</source>
   <translation>Ahora en «{label}»: {moved}.</translation>
  </message>
  <message>
   <source>{question}: gold {gold}, open {open}</source>
   <translation>{question}: gold {gold}, pendientes {open}</translation>
  </message>
  <message>
   <source>No vote or decision has free text.</source>
   <translation>Ningún voto ni decisión tiene texto libre.</translation>
  </message>
  <message>
   <source>{level}, margin {margin}, minimum of votes {min_votes}</source>
   <translation>{level}, margen {margin}, mínimo de votos {min_votes}</translation>
  </message>
  <message>
   <source>asked when {question} is {label}</source>
   <translation>se pregunta cuando {question} es {label}</translation>
  </message>
  <message>
   <source>unused</source>
   <comment>label</comment>
   <translation>sin usar</translation>
  </message>
  <message>
   <source>free text</source>
   <translation>texto libre</translation>
  </message>
  <message>
   <source>Copies of the project changed the scheme differently. This version is by {author}. Settle it with --load, or in the window under Edit → Questions and labels.</source>
   <translation>Las copias del proyecto cambiaron el esquema de formas distintas. Esta versión es de {author}. Resuélvelo con --load, o en la ventana, en Editar → Preguntas y etiquetas.</translation>
  </message>
  <message>
   <source>Soften the swearing in a file.</source>
   <translation>Suavizar las palabrotas de un archivo.</translation>
  </message>
  <message>
   <source>a text on each line</source>
   <translation>un texto por línea</translation>
  </message>
  <message>
   <source>a fine-tuned model</source>
   <translation>un modelo ajustado</translation>
  </message>
  <message>
   <source>Teach a model to soften texts.</source>
   <translation>Enseñar a un modelo a suavizar textos.</translation>
  </message>
  <message>
   <source>a table of pairs, or a project</source>
   <translation>una tabla de pares, o un proyecto</translation>
  </message>
  <message>
   <source>a new folder for the model</source>
   <translation>una carpeta nueva para el modelo</translation>
  </message>
  <message>
   <source>a T5 or GPT-2: a hub name or a folder</source>
   <translation>un T5 o un GPT-2: un nombre del hub o una carpeta</translation>
  </message>
  <message>
   <source>Score methods side by side.</source>
   <translation>Evaluar y comparar métodos.</translation>
  </message>
  <message>
   <source>a text on each line, or a table</source>
   <translation>un texto por línea, o una tabla</translation>
  </message>
  <message>
   <source>once for each model</source>
   <translation>una vez por modelo</translation>
  </message>
  <message>
   <source>the word list that judges STA</source>
   <translation>la lista de palabras con la que se mide STA</translation>
  </message>
  <message>
   <source>a hub name or a folder, for CS</source>
   <translation>un nombre del hub o una carpeta, para CS</translation>
  </message>
  <message>
   <source>a GPT-2-type model, for PPL</source>
   <translation>un modelo de tipo GPT-2, para PPL</translation>
  </message>
  <message>
   <source>by default, the project's</source>
   <translation>por defecto, el del proyecto</translation>
  </message>
  <message>
   <source>use its lexicon</source>
   <translation>usar su léxico</translation>
  </message>
  <message>
   <source>add this word list to the lexicon</source>
   <translation>añadir esta lista de palabras al léxico</translation>
  </message>
  <message>
   <source>the column of vulgar texts</source>
   <translation>la columna de textos vulgares</translation>
  </message>
  <message>
   <source>the column of softened texts</source>
   <translation>la columna de textos suavizados</translation>
  </message>
  <message>
   <source>fetch pretrained models from the hub</source>
   <translation>descargar del hub los modelos preentrenados</translation>
  </message>
  <message>
   <source>--model is of use only with --method model.</source>
   <translation>--model solo sirve con --method model.</translation>
  </message>
  <message>
   <source>The project’s lexicon is {language}. Leave out --language or --project.</source>
   <translation>Idioma del léxico del proyecto: {language}. Quita --language o --project.</translation>
  </message>
  <message>
   <source>Name the texts’ language with --language, or a project with --project.</source>
   <translation>Indica el idioma de los textos con --language, o un proyecto con --project.</translation>
  </message>
  <message>
   <source>Softening</source>
   <translation>Suavizado</translation>
  </message>
  <message>
   <source>crowd</source>
   <comment>kind of alpha</comment>
   <translation>de la multitud</translation>
  </message>
  <message>
   <source>undecided</source>
   <comment>kind of alpha</comment>
   <translation>sin decidir</translation>
  </message>
  <message>
   <source>adjudicated</source>
   <comment>kind of alpha</comment>
   <translation>adjudicado</translation>
  </message>
  <message>
   <source>Show the counts and the three alphas of each question.</source>
   <translation>Mostrar los recuentos y los tres alfas de cada pregunta.</translation>
  </message>
  <message>
   <source>{n:,} item, {excluded:,} excluded</source>
   <translation>{n:,} ítem; excluidos: {excluded:,}</translation>
  </message>
  <message>
   <source>{n:,} items, {excluded:,} excluded</source>
   <translation>{n:,} ítems; excluidos: {excluded:,}</translation>
  </message>
  <message>
   <source>{n:,} vote</source>
   <translation>{n:,} voto</translation>
  </message>
  <message>
   <source>{n:,} votes</source>
   <translation>{n:,} votos</translation>
  </message>
  <message>
   <source>{n:,} known voter</source>
   <translation>{n:,} votante conocido</translation>
  </message>
  <message>
   <source>{n:,} known voters</source>
   <translation>{n:,} votantes conocidos</translation>
  </message>
  <message>
   <source>ambiguous {ambiguous:,}, decided {decided:,}, conflicts {conflicts:,}, open {open:,}, gold {gold:,}</source>
   <translation>ambiguos {ambiguous:,}, decididos {decided:,}, conflictos {conflicts:,}, pendientes {open:,}, gold {gold:,}</translation>
  </message>
  <message>
   <source>alpha {kind}</source>
   <translation>alfa {kind}</translation>
  </message>
  <message>
   <source>alpha of round {name}: {alpha}</source>
   <translation>alfa de la ronda {name}: {alpha}</translation>
  </message>
  <message>
   <source>undefined</source>
   <comment>alpha</comment>
   <translation>indefinido</translation>
  </message>
  <message>
   <source>Share tweets out among people, in a packet for each.</source>
   <translation>Repartir tuits entre varias personas, con un paquete para cada una.</translation>
  </message>
  <message>
   <source>with spaces or commas between them</source>
   <translation>separados por espacios o comas</translation>
  </message>
  <message>
   <source>that all get: 0.1 or 10%%</source>
   <translation>la parte que reciben todos: 0.1 o 10%%</translation>
  </message>
  <message>
   <source>by default, those with votes</source>
   <translation>por defecto, las que tienen votos</translation>
  </message>
  <message>
   <source>leave the votes and others' decisions out</source>
   <translation>omitir los votos y las decisiones de los demás</translation>
  </message>
  <message>
   <source>for the votes of a packet for voting</source>
   <translation>para los votos de un paquete de votación</translation>
  </message>
  <message>
   <source>Take in the work of packets or copies of the project.</source>
   <translation>Incorporar el trabajo de paquetes o copias del proyecto.</translation>
  </message>
  <message>
   <source>say what would come in, and change nothing</source>
   <translation>decir qué se incorporaría, sin cambiar nada</translation>
  </message>
  <message>
   <source>Wrote {paths}.</source>
   <translation>Paquetes escritos: {paths}.</translation>
  </message>
  <message>
   <source>Merged. The project as it was before is in {backup}.</source>
   <translation>Fusión completada. El proyecto tal como estaba antes quedó en {backup}.</translation>
  </message>
  <message>
   <source>Nothing was changed.</source>
   <translation>No se cambió nada.</translation>
  </message>
  <message>
   <source>No file matches “{pattern}”.</source>
   <translation>Ningún archivo coincide con «{pattern}».</translation>
  </message>
  <message>
   <source>Open the window.</source>
   <translation>Abrir la ventana.</translation>
  </message>
  <message>
   <source>Open the window on your copy of the demo corpus.</source>
   <translation>Abrir la ventana con tu copia del corpus de demostración.</translation>
  </message>
  <message>
   <source>start a new copy; the old one is kept</source>
   <translation>empezar una copia nueva; la anterior se conserva</translation>
  </message>
  <message>
   <source>There is no screen to open the window on. See “odio --help” for the commands.</source>
   <translation>No hay una pantalla en la que abrir la ventana. Consulta los comandos con «odio --help».</translation>
  </message>
 </context>
</TS>
