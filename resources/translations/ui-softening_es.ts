<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>ui-softening</name>
  <message>
   <source>Select an expression with the mouse, or with Shift and the arrows.</source>
   <translation>Selecciona una expresión con el ratón, o con Mayús y las flechas.</translation>
  </message>
  <message>
   <source>No find is waiting. Under “All tweets” you can select any expression yourself.</source>
   <translation>No hay hallazgos pendientes. En «Todos los tuits» puedes seleccionar cualquier expresión.</translation>
  </message>
  <message>
   <source>Nothing is annotated yet.</source>
   <translation>Aún no hay nada anotado.</translation>
  </message>
  <message>
   <source>There is no conflict. One arises when merged copies annotate the same words differently.</source>
   <translation>No hay conflictos. Surgen cuando las copias fusionadas anotan las mismas palabras de forma distinta.</translation>
  </message>
  <message>
   <source>Import some texts first.</source>
   <translation>Importa primero algunos textos.</translation>
  </message>
  <message>
   <source>Which texts</source>
   <translation>Qué textos</translation>
  </message>
  <message>
   <source>Search</source>
   <translation>Buscar</translation>
  </message>
  <message>
   <source>Texts</source>
   <translation>Textos</translation>
  </message>
  <message>
   <source>Text</source>
   <translation>Texto</translation>
  </message>
  <message>
   <source>Lemma</source>
   <translation>Lema</translation>
  </message>
  <message>
   <source>Vulgar</source>
   <comment>synonyms</comment>
   <translation>Vulgares</translation>
  </message>
  <message>
   <source>Synonyms that are vulgar too, parted by slashes or commas</source>
   <translation>Sinónimos también vulgares, separados por barras o comas</translation>
  </message>
  <message>
   <source>Common</source>
   <comment>synonyms</comment>
   <translation>Comunes</translation>
  </message>
  <message>
   <source>Colloquial, but not vulgar</source>
   <translation>Coloquiales, pero no vulgares</translation>
  </message>
  <message>
   <source>Euphemistic</source>
   <comment>synonyms</comment>
   <translation>Eufemísticos</translation>
  </message>
  <message>
   <source>Mild</source>
   <comment>synonyms</comment>
   <translation>Suaves</translation>
  </message>
  <message>
   <source>Save</source>
   <translation>Guardar</translation>
  </message>
  <message>
   <source>Not vulgar here</source>
   <translation>Aquí no es vulgar</translation>
  </message>
  <message>
   <source>Never flag this lemma</source>
   <translation>No señalar nunca el lema</translation>
  </message>
  <message>
   <source>Remove</source>
   <translation>Quitar</translation>
  </message>
  <message>
   <source>Next</source>
   <translation>Siguiente</translation>
  </message>
  <message>
   <source>Enter saves and moves on. The Go menu moves among the expressions.</source>
   <translation>Intro guarda y avanza. El menú Ir recorre las expresiones.</translation>
  </message>
  <message>
   <source>Expression</source>
   <translation>Expresión</translation>
  </message>
  <message>
   <source>{n:,} text</source>
   <translation>{n:,} texto</translation>
  </message>
  <message>
   <source>{n:,} texts</source>
   <translation>{n:,} textos</translation>
  </message>
  <message>
   <source>No text matches.</source>
   <translation>Ningún texto coincide.</translation>
  </message>
  <message>
   <source>Looking for vulgar expressions…</source>
   <translation>Buscando expresiones vulgares…</translation>
  </message>
  <message>
   <source>no milder synonym</source>
   <translation>sin sinónimo más suave</translation>
  </message>
  <message>
   <source>Search the lemmas</source>
   <translation>Buscar lemas</translation>
  </message>
  <message>
   <source>Lemmas</source>
   <translation>Lemas</translation>
  </message>
  <message>
   <source>Uses</source>
   <translation>Usos</translation>
  </message>
  <message>
   <source>Annotated</source>
   <comment>uses</comment>
   <translation>Anotados</translation>
  </message>
  <message>
   <source>Contexts</source>
   <translation>Contextos</translation>
  </message>
  <message>
   <source>Before</source>
   <translation>Antes</translation>
  </message>
  <message>
   <source>Form</source>
   <translation>Forma</translation>
  </message>
  <message>
   <source>After</source>
   <translation>Después</translation>
  </message>
  <message>
   <source>Annotated as</source>
   <translation>Anotación</translation>
  </message>
  <message>
   <source>Double-click a line to annotate it.</source>
   <translation>Haz doble clic en una línea para anotarla.</translation>
  </message>
  <message>
   <source>No lemma to show.</source>
   <translation>No hay lemas que mostrar.</translation>
  </message>
  <message>
   <source>A text on each line (*.txt);;All files (*)</source>
   <translation>Un texto por línea (*.txt);;Todos los archivos (*)</translation>
  </message>
  <message>
   <source>The fine-tuned model</source>
   <translation>El modelo afinado</translation>
  </message>
  <message>
   <source>Its folder</source>
   <translation>Su carpeta</translation>
  </message>
  <message>
   <source>Needs the extra “neural”</source>
   <translation>Requiere el complemento «neural»</translation>
  </message>
  <message>
   <source>Try a method on a text of your own, or soften a file that has a text on each line. Delete and Substitute use this project’s lexicon. The project’s tweets never change.</source>
   <translation>Prueba un método con un texto tuyo, o suaviza un archivo con un texto por línea. Borrar y Sustituir usan el léxico de este proyecto. Los tuits del proyecto nunca cambian.</translation>
  </message>
  <message>
   <source>Method</source>
   <translation>Método</translation>
  </message>
  <message>
   <source>Type or paste a text</source>
   <translation>Escribe o pega un texto</translation>
  </message>
  <message>
   <source>Model</source>
   <translation>Modelo</translation>
  </message>
  <message>
   <source>Soften</source>
   <comment>verb</comment>
   <translation>Suavizar</translation>
  </message>
  <message>
   <source>Soften a file…</source>
   <translation>Suavizar un archivo…</translation>
  </message>
  <message>
   <source>Type a text first.</source>
   <translation>Escribe primero un texto.</translation>
  </message>
  <message>
   <source>Softening the text</source>
   <translation>Suavizando el texto</translation>
  </message>
  <message>
   <source>The method changed nothing.</source>
   <translation>El método no cambió nada.</translation>
  </message>
  <message>
   <source>A file to soften</source>
   <translation>Archivo para suavizar</translation>
  </message>
  <message>
   <source>Reading the file…</source>
   <translation>Leyendo el archivo…</translation>
  </message>
  <message>
   <source>Save the softened texts</source>
   <translation>Guardar los textos suavizados</translation>
  </message>
  <message>
   <source>Softening {name}</source>
   <translation>Suavizando {name}</translation>
  </message>
  <message>
   <source>Wrote {out}. Lines changed: {changed:,} of {lines:,}.</source>
   <translation>Se guardó {out}. Líneas modificadas: {changed:,} de {lines:,}.</translation>
  </message>
  <message>
   <source>Teach a pretrained T5-type or GPT-2-type model to soften, from this project’s pairs or from a table with the columns “vulgar” and “softened”. plT5 and papuGaPT2 are Polish, and are the ones that Klamra et al. used. It may take hours; you can adjudicate meanwhile. Keep some texts out of the pairs, to score the model on. An epoch is one pass over the pairs, and the same seed gives the same model.</source>
   <translation>Enseña a suavizar a un modelo preentrenado de tipo T5 o GPT-2, con los pares de este proyecto o con una tabla que tenga las columnas «vulgar» y «softened». plT5 y papuGaPT2 son modelos del polaco, los que usaron Klamra et al. Puede tardar horas; mientras tanto, puedes adjudicar. Deja algunos textos fuera de los pares para evaluar el modelo con ellos. Una época es una pasada por los pares, y la misma semilla da el mismo modelo.</translation>
  </message>
  <message>
   <source>A table of pairs</source>
   <translation>Una tabla de pares</translation>
  </message>
  <message>
   <source>This project’s pairs</source>
   <translation>Los pares del proyecto</translation>
  </message>
  <message>
   <source>Tables ({endings})</source>
   <translation>Tablas ({endings})</translation>
  </message>
  <message>
   <source>Choose one, or type its name on Hugging Face.</source>
   <translation>Elige uno o escribe su nombre en Hugging Face.</translation>
  </message>
  <message>
   <source>Pairs</source>
   <translation>Pares</translation>
  </message>
  <message>
   <source>Start from</source>
   <translation>Partir de</translation>
  </message>
  <message>
   <source>Epochs</source>
   <translation>Épocas</translation>
  </message>
  <message>
   <source>Seed</source>
   <translation>Semilla</translation>
  </message>
  <message>
   <source>Fine-tune…</source>
   <translation>Afinar…</translation>
  </message>
  <message>
   <source>Reading the pairs…</source>
   <translation>Leyendo los pares…</translation>
  </message>
  <message>
   <source>Where to make the model’s folder</source>
   <translation>Dónde crear la carpeta del modelo</translation>
  </message>
  <message>
   <source>Fine-tuning {name}</source>
   <translation>Afinando {name}</translation>
  </message>
  <message>
   <source>The fine-tuned model is ready.</source>
   <translation>El modelo afinado está listo.</translation>
  </message>
  <message>
   <source>Score the methods side by side with Klamra et al.’s metrics. The test file has a text on each line, or is a table with a column “vulgar” and perhaps a column “softened”. A method judged by its own lexicon flatters itself, so choose another word list as the judge if you have one.</source>
   <translation>Compara los métodos con las métricas de Klamra et al. El archivo de prueba tiene un texto por línea, o es una tabla con una columna «vulgar» y, opcionalmente, otra «softened». Un método juzgado con su propio léxico sale favorecido, así que elige como juez otra lista de palabras si la tienes.</translation>
  </message>
  <message>
   <source>A test file</source>
   <translation>Un archivo de prueba</translation>
  </message>
  <message>
   <source>Vulgar texts</source>
   <translation>Textos vulgares</translation>
  </message>
  <message>
   <source>Texts or tables (*.txt {endings})</source>
   <translation>Textos o tablas (*.txt {endings})</translation>
  </message>
  <message>
   <source>The word list that judges</source>
   <translation>La lista de palabras que hace de juez</translation>
  </message>
  <message>
   <source>This project’s lexicon</source>
   <translation>El léxico del proyecto</translation>
  </message>
  <message>
   <source>Lists (*.txt *.csv *.xlsx)</source>
   <translation>Listas (*.txt *.csv *.xlsx)</translation>
  </message>
  <message>
   <source>An encoder. Without one, there is no CS or GM.</source>
   <translation>Un codificador. Sin él no hay CS ni GM.</translation>
  </message>
  <message>
   <source>A GPT-2 in the texts’ language, for PPL and GM.</source>
   <translation>Un GPT-2 en el idioma de los textos, para PPL y GM.</translation>
  </message>
  <message>
   <source>Test file</source>
   <translation>Archivo de prueba</translation>
  </message>
  <message>
   <source>Methods</source>
   <translation>Métodos</translation>
  </message>
  <message>
   <source>Judge</source>
   <translation>Juez</translation>
  </message>
  <message>
   <source>Similarity</source>
   <translation>Similitud</translation>
  </message>
  <message>
   <source>Perplexity</source>
   <translation>Perplejidad</translation>
  </message>
  <message>
   <source>Score</source>
   <comment>verb</comment>
   <translation>Puntuar</translation>
  </message>
  <message>
   <source>Choose a test file first.</source>
   <translation>Elige primero un archivo de prueba.</translation>
  </message>
  <message>
   <source>Scoring on {name}</source>
   <translation>Puntuando con {name}</translation>
  </message>
  <message>
   <source>The table of scores is ready.</source>
   <translation>La tabla de puntuaciones está lista.</translation>
  </message>
  <message>
   <source>Fine-tune</source>
   <translation>Afinar</translation>
  </message>
  <message>
   <source>File…</source>
   <translation>Archivo…</translation>
  </message>
  <message>
   <source>Folder…</source>
   <translation>Carpeta…</translation>
  </message>
  <message>
   <source>All files (*)</source>
   <translation>Todos los archivos (*)</translation>
  </message>
  <message>
   <source>{notice} There are warnings beside it.</source>
   <translation>{notice} Hay advertencias junto al resultado.</translation>
  </message>
  <message>
   <source>Drafted by Odio, and exported as it is. A new word may need its neighbours changed too.</source>
   <translation>Borrador de Odio, que se exporta tal cual. Una palabra nueva puede obligar a cambiar las vecinas.</translation>
  </message>
  <message>
   <source>Exported as you saved it.</source>
   <translation>Se exporta tal como lo guardaste.</translation>
  </message>
  <message>
   <source>Check each new word’s form and its neighbours. The pair is exported once you save it.</source>
   <translation>Revisa la forma de cada palabra nueva y de sus vecinas. El par se exportará cuando lo guardes.</translation>
  </message>
  <message>
   <source>An expression has no annotation or no milder synonym. It is exported once you save it.</source>
   <translation>A una expresión le falta la anotación o un sinónimo más suave. El par se exportará cuando lo guardes.</translation>
  </message>
  <message>
   <source>Merged copies differ. Settle the annotation, or save the sentence that should stand.</source>
   <translation>Las copias fusionadas difieren. Resuelve la anotación o guarda la oración que deba quedar.</translation>
  </message>
  <message>
   <source>Not exported.</source>
   <translation>No se exporta.</translation>
  </message>
  <message>
   <source>A pair appears here for each common or euphemistic synonym that you give under Annotate.</source>
   <translation>Aquí aparece un par por cada sinónimo común o eufemístico que indiques en Anotar.</translation>
  </message>
  <message>
   <source>Vulgar</source>
   <comment>sentence</comment>
   <translation>Vulgar</translation>
  </message>
  <message>
   <source>Softened</source>
   <comment>sentence</comment>
   <translation>Suavizada</translation>
  </message>
  <message>
   <source>State</source>
   <translation>Estado</translation>
  </message>
  <message>
   <source>Only those that need me</source>
   <translation>Solo los que debo revisar</translation>
  </message>
  <message>
   <source>Export the pairs</source>
   <translation>Exportar los pares</translation>
  </message>
  <message>
   <source>Leave out</source>
   <translation>Omitir</translation>
  </message>
  <message>
   <source>Back to the draft</source>
   <translation>Volver al borrador</translation>
  </message>
  <message>
   <source>Vulgar sentence</source>
   <translation>Oración vulgar</translation>
  </message>
  <message>
   <source>Softened sentence</source>
   <translation>Oración suavizada</translation>
  </message>
  <message>
   <source>Enter saves and moves on. Shift+Enter breaks the line.</source>
   <translation>Intro guarda y avanza. Mayús+Intro salta de línea.</translation>
  </message>
  <message>
   <source>Drafting…</source>
   <translation>Preparando borradores…</translation>
  </message>
  <message>
   <source>Still vulgar: {words}.</source>
   <translation>Aún vulgar: {words}.</translation>
  </message>
  <message>
   <source>Writing…</source>
   <translation>Guardando…</translation>
  </message>
  <message>
   <source>Annotate</source>
   <translation>Anotar</translation>
  </message>
  <message>
   <source>Parallel corpus</source>
   <translation>Corpus paralelo</translation>
  </message>
  <message>
   <source>Word list</source>
   <translation>Lista de palabras</translation>
  </message>
  <message>
   <source>Language</source>
   <translation>Idioma</translation>
  </message>
  <message>
   <source>Export the table</source>
   <translation>Exportar la tabla</translation>
  </message>
  <message>
   <source>Import a table…</source>
   <translation>Importar una tabla…</translation>
  </message>
  <message>
   <source>You typed an annotation of {n:,} expression and did not save it. Close without it?</source>
   <translation>Escribiste la anotación de {n:,} expresión y no la guardaste. ¿Cerrar sin ella?</translation>
  </message>
  <message>
   <source>You typed an annotation of {n:,} expressions and did not save it. Close without it?</source>
   <translation>Escribiste anotaciones de {n:,} expresiones y no las guardaste. ¿Cerrar sin ellas?</translation>
  </message>
  <message>
   <source>Close</source>
   <translation>Cerrar</translation>
  </message>
  <message>
   <source>Merged copies differ: choose again</source>
   <translation>Las copias fusionadas difieren: vuelve a elegir</translation>
  </message>
  <message>
   <source>Guessed from the texts</source>
   <translation>Deducido de los textos</translation>
  </message>
  <message>
   <source>A table with the columns ID, Kontekst, Wyrażenie, Lemat…</source>
   <translation>Una tabla con las columnas ID, Kontekst, Wyrażenie, Lemat…</translation>
  </message>
  <message>
   <source>Reading the table…</source>
   <translation>Leyendo la tabla…</translation>
  </message>
  <message>
   <source>There is nothing to import. {summary}</source>
   <translation>No hay nada que importar. {summary}</translation>
  </message>
  <message>
   <source>Import</source>
   <translation>Importar</translation>
  </message>
  <message>
   <source>Saving the table…</source>
   <translation>Guardando la tabla…</translation>
  </message>
  <message>
   <source>Word lists (*.txt *.csv *.tsv *.xlsx *.xls *.ods);;All files (*)</source>
   <translation>Listas de palabras (*.txt *.csv *.tsv *.xlsx *.xls *.ods);;Todos los archivos (*)</translation>
  </message>
  <message>
   <source>Search the words</source>
   <translation>Buscar palabras</translation>
  </message>
  <message>
   <source>Words</source>
   <translation>Palabras</translation>
  </message>
  <message>
   <source>Milder</source>
   <translation>Más suaves</translation>
  </message>
  <message>
   <source>From</source>
   <comment>origin</comment>
   <translation>Origen</translation>
  </message>
  <message>
   <source>A word or phrase</source>
   <translation>Una palabra o locución</translation>
  </message>
  <message>
   <source>Milder synonyms, best first</source>
   <translation>Sinónimos más suaves, el mejor primero</translation>
  </message>
  <message>
   <source>Import a word list…</source>
   <translation>Importar una lista…</translation>
  </message>
  <message>
   <source>Never flag</source>
   <translation>No señalar nunca</translation>
  </message>
  <message>
   <source>{n:,} lemma, {own:,} of them yours</source>
   <translation>{n:,} lema; tuyos: {own:,}</translation>
  </message>
  <message>
   <source>{n:,} lemmas, {own:,} of them yours</source>
   <translation>{n:,} lemas; tuyos: {own:,}</translation>
  </message>
  <message>
   <source>Merged copies differ: save it again</source>
   <translation>Las copias difieren: vuelve a guardarlo</translation>
  </message>
  <message>
   <source>Your list: never flagged</source>
   <translation>Tu lista: nunca se señala</translation>
  </message>
  <message>
   <source>Your list</source>
   <translation>Tu lista</translation>
  </message>
  <message>
   <source>Your annotation</source>
   <translation>Tu anotación</translation>
  </message>
  <message>
   <source>Starter lexicon, model-labelled</source>
   <translation>Léxico inicial, etiquetado por un modelo</translation>
  </message>
  <message>
   <source>A word on each line, then any milder synonyms</source>
   <translation>Una palabra por línea, seguida de sus sinónimos más suaves, si los hay</translation>
  </message>
  <message>
   <source>Reading the list…</source>
   <translation>Leyendo la lista…</translation>
  </message>
  <message>
   <source>Add {n:,} word to your list? It begins:</source>
   <translation>¿Añadir {n:,} palabra a tu lista? Es esta:</translation>
  </message>
  <message>
   <source>Add {n:,} words to your list? It begins:</source>
   <translation>¿Añadir {n:,} palabras a tu lista? Las primeras son:</translation>
  </message>
  <message>
   <source>Add</source>
   <translation>Añadir</translation>
  </message>
  <message>
   <source>Saving the words…</source>
   <translation>Guardando las palabras…</translation>
  </message>
 </context>
</TS>
