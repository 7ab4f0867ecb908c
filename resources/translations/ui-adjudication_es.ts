<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>ui-adjudication</name>
  <message>
   <source>Crowd</source>
   <translation>Multitud</translation>
  </message>
  <message>
   <source>Still undecided</source>
   <translation>Aún sin decidir</translation>
  </message>
  <message>
   <source>With decisions</source>
   <translation>Con decisiones</translation>
  </message>
  <message>
   <source>Alpha over the course of the work</source>
   <translation>El alfa a lo largo del trabajo</translation>
  </message>
  <message>
   <source>Alpha against tweets decided. The dashed line is the crowd’s, which never moves.</source>
   <translation>El alfa según los tuits decididos. La línea discontinua es el de la multitud, que nunca cambia.</translation>
  </message>
  <message>
   <source>crowd</source>
   <translation>multitud</translation>
  </message>
  <message>
   <source>undecided</source>
   <comment>alpha</comment>
   <translation>sin decidir</translation>
  </message>
  <message>
   <source>with decisions</source>
   <translation>con decisiones</translation>
  </message>
  <message>
   <source>undefined</source>
   <translation>indefinido</translation>
  </message>
  <message>
   <source>fixed</source>
   <translation>fijo</translation>
  </message>
  <message>
   <source>same</source>
   <translation>igual</translation>
  </message>
  <message>
   <source>hidden</source>
   <translation>oculto</translation>
  </message>
  <message>
   <source>Its moves would hint at the votes.</source>
   <translation>Sus cambios delatarían los votos.</translation>
  </message>
  <message>
   <source>Progress</source>
   <translation>Progreso</translation>
  </message>
  <message>
   <source>On this question alone. The queue counts all that you work on.</source>
   <translation>Solo en esta pregunta. La cola cuenta todas aquellas en las que trabajas.</translation>
  </message>
  <message>
   <source>Krippendorff’s α</source>
   <translation>α de Krippendorff</translation>
  </message>
  <message>
   <source>{done:,} of {total:,} decided</source>
   <translation>Decididos: {done:,} de {total:,}</translation>
  </message>
  <message>
   <source>gold: {n:,} tweet</source>
   <translation>gold: {n:,} tuit</translation>
  </message>
  <message>
   <source>gold: {n:,} tweets</source>
   <translation>gold: {n:,} tuits</translation>
  </message>
  <message>
   <source>By round, {figures}.</source>
   <translation>Por ronda, {figures}.</translation>
  </message>
  <message>
   <source>An audit tells how often the gold that nobody has checked is wrong, and gives the model a fair score. Odio draws tweets at random, each vote split in proportion, and you decide them blind. Your answers count as decisions. The results are on the Agreement screen.</source>
   <translation>Una auditoría dice con qué frecuencia falla el gold que nadie ha comprobado, y da al modelo una puntuación justa. Odio sortea tuits, en proporción a cada reparto de votos, y tú los decides a ciegas. Tus respuestas cuentan como decisiones. Los resultados están en la pantalla Acuerdo.</translation>
  </message>
  <message>
   <source>Start an audit</source>
   <translation>Empezar una auditoría</translation>
  </message>
  <message>
   <source>Keep these out of the model’s training</source>
   <translation>No usarlos para entrenar el modelo</translation>
  </message>
  <message>
   <source>Draw the sample</source>
   <translation>Sortear la muestra</translation>
  </message>
  <message>
   <source>Question</source>
   <translation>Pregunta</translation>
  </message>
  <message>
   <source>Tweets</source>
   <translation>Tuits</translation>
  </message>
  <message>
   <source>Draws {drawn:,} of {n:,} undecided tweet with votes.</source>
   <translation>Sortea {drawn:,} de {n:,} tuit con votos y sin decidir.</translation>
  </message>
  <message>
   <source>Draws {drawn:,} of {n:,} undecided tweets with votes.</source>
   <translation>Sortea {drawn:,} de {n:,} tuits con votos y sin decidir.</translation>
  </message>
  <message>
   <source>Left out, since the votes have been on screen: {seen:,} more.</source>
   <translation>Fuera del sorteo, porque sus votos ya se vieron: {seen:,} más.</translation>
  </message>
  <message>
   <source>There is nothing to audit yet. Import votes first.</source>
   <translation>Aún no hay nada que auditar. Primero importa votos.</translation>
  </message>
  <message>
   <source>Listing these tweets</source>
   <translation>Listar estos tuits</translation>
  </message>
  <message>
   <source>Left out: {audited:,} waiting for the audit.</source>
   <translation>Fuera de la lista: {audited:,} a la espera de la auditoría.</translation>
  </message>
  <message>
   <source>The guide changed (version {version})</source>
   <translation>Cambió la guía (versión {version})</translation>
  </message>
  <message>
   <source>Last: a new version of the guide. To check earlier labels against it, list them with a filter or a search, and choose Tweet ▸ Reopen the list for review.</source>
   <translation>Último: una nueva versión de la guía. Para cotejar con ella las etiquetas anteriores, lístalas con un filtro o una búsqueda y elige Tuit ▸ Reabrir la lista para revisarla.</translation>
  </message>
  <message>
   <source>Deciding in bulk</source>
   <translation>Decidir en bloque</translation>
  </message>
  <message>
   <source>Saving the decisions…</source>
   <translation>Guardando las decisiones…</translation>
  </message>
  <message>
   <source>A review</source>
   <translation>Una revisión</translation>
  </message>
  <message>
   <source>The list is empty. Choose another filter or search first.</source>
   <translation>La lista está vacía. Primero elige otro filtro u otra búsqueda.</translation>
  </message>
  <message>
   <source>{what} would give the votes away. Turn blind off first, on the Adjudicate screen.</source>
   <translation>{what} revelaría los votos. Primero desactiva el modo a ciegas, en la pantalla Adjudicar.</translation>
  </message>
  <message>
   <source>Decide in bulk</source>
   <translation>Decidir en bloque</translation>
  </message>
  <message>
   <source>Choose a label</source>
   <translation>Elige una etiqueta</translation>
  </message>
  <message>
   <source>Saved with each decision</source>
   <translation>Se guarda con cada decisión</translation>
  </message>
  <message>
   <source>Also replace existing decisions</source>
   <translation>Reemplazar también las decisiones que ya hay</translation>
  </message>
  <message>
   <source>Some of the tweets</source>
   <translation>Algunos de los tuits</translation>
  </message>
  <message>
   <source>Decide</source>
   <translation>Decidir</translation>
  </message>
  <message>
   <source>{n:,} marked tweet</source>
   <translation>{n:,} tuit seleccionado</translation>
  </message>
  <message>
   <source>{n:,} marked tweets</source>
   <translation>{n:,} tuits seleccionados</translation>
  </message>
  <message>
   <source>The whole list under {list}</source>
   <translation>Toda la lista de {list}</translation>
  </message>
  <message>
   <source>{scope}. The log and the export mark these decisions as bulk. One undo takes them all back.</source>
   <translation>{scope}. En el registro y en la exportación, estas decisiones constan como tomadas en bloque. Se deshacen todas de una vez.</translation>
  </message>
  <message>
   <source>Label</source>
   <translation>Etiqueta</translation>
  </message>
  <message>
   <source>Note</source>
   <translation>Nota</translation>
  </message>
  <message>
   <source>Undecidable</source>
   <translation>Indecidible</translation>
  </message>
  <message>
   <source>Decide {n:,} tweet</source>
   <translation>Decidir {n:,} tuit</translation>
  </message>
  <message>
   <source>Decide {n:,} tweets</source>
   <translation>Decidir {n:,} tuits</translation>
  </message>
  <message>
   <source>and {n:,} more</source>
   <translation>y {n:,} más</translation>
  </message>
  <message>
   <source>the label</source>
   <translation>la etiqueta</translation>
  </message>
  <message>
   <source>{some:,} of {tweets} will get {label}.</source>
   <translation>Se asignará {label} a {some:,} de {tweets}.</translation>
  </message>
  <message>
   <source>On {overruled:,} of them, the crowd had settled on another label.</source>
   <translation>En {overruled:,} de ellos, la multitud se había decidido por otra etiqueta.</translation>
  </message>
  <message>
   <source>It replaces {n:,} decision</source>
   <translation>Reemplaza {n:,} decisión</translation>
  </message>
  <message>
   <source>It replaces {n:,} decisions</source>
   <translation>Reemplaza {n:,} decisiones</translation>
  </message>
  <message>
   <source>{n:,} of them by {names}</source>
   <translation>{n:,} de {names}</translation>
  </message>
  <message>
   <source>Skipped: {reasons}.</source>
   <translation>Se omiten: {reasons}.</translation>
  </message>
  <message>
   <source>key {key}</source>
   <translation>tecla {key}</translation>
  </message>
  <message>
   <source>Guide</source>
   <translation>Guía</translation>
  </message>
  <message>
   <source>Version</source>
   <translation>Versión</translation>
  </message>
  <message>
   <source>Version 1, built in</source>
   <translation>Versión 1, incorporada</translation>
  </message>
  <message>
   <source>Version {number}, {author}, {time}</source>
   <translation>Versión {number}, {author}, {time}</translation>
  </message>
  <message>
   <source>Preview</source>
   <translation>Vista previa</translation>
  </message>
  <message>
   <source>The guide, in Markdown</source>
   <translation>La guía, en Markdown</translation>
  </message>
  <message>
   <source># heading    - list    **bold**    Each decision records the version in force.</source>
   <translation># título    - lista    **negrita**    Cada decisión registra la versión vigente.</translation>
  </message>
  <message>
   <source>Save as a new version</source>
   <translation>Guardar como nueva versión</translation>
  </message>
  <message>
   <source>Discard your changes to the guide?</source>
   <translation>¿Descartar tus cambios en la guía?</translation>
  </message>
  <message>
   <source>Discard</source>
   <translation>Descartar</translation>
  </message>
  <message>
   <source>Take suggestion</source>
   <translation>Aceptar sugerencia</translation>
  </message>
  <message>
   <source>Set aside</source>
   <translation>Apartar</translation>
  </message>
  <message>
   <source>Exclude</source>
   <translation>Excluir</translation>
  </message>
  <message>
   <source>Undo</source>
   <translation>Deshacer</translation>
  </message>
  <message>
   <source>All keys</source>
   <translation>Teclas</translation>
  </message>
  <message>
   <source>Confirm label</source>
   <translation>Confirmar etiqueta</translation>
  </message>
  <message>
   <source>Foresaw {hits:,} of your {n:,} assisted decision</source>
   <translation>Acertó {hits:,} de {n:,} decisión asistida</translation>
  </message>
  <message>
   <source>Foresaw {hits:,} of your {n:,} assisted decisions</source>
   <translation>Acertó {hits:,} de tus {n:,} decisiones asistidas</translation>
  </message>
  <message>
   <source>Foresaw {hits:,} of your {n:,} blind decision</source>
   <translation>Acertó {hits:,} de {n:,} decisión a ciegas</translation>
  </message>
  <message>
   <source>Foresaw {hits:,} of your {n:,} blind decisions</source>
   <translation>Acertó {hits:,} de tus {n:,} decisiones a ciegas</translation>
  </message>
  <message>
   <source>Each label is predicted by a model that was trained without it.</source>
   <translation>Cada etiqueta la predice un modelo que se entrenó sin ella.</translation>
  </message>
  <message>
   <source>How often the suggestion of the time matched your answer. Assisted decisions flatter it, since you saw it; blind ones are the fair test.</source>
   <translation>Cuántas veces la sugerencia de aquel momento coincidió con tu respuesta. Las decisiones asistidas la favorecen, porque la viste; la prueba justa son las tomadas a ciegas.</translation>
  </message>
  <message>
   <source>Retrain</source>
   <translation>Entrenar</translation>
  </message>
  <message>
   <source>Others ▾</source>
   <translation>Otros ▾</translation>
  </message>
  <message>
   <source>Choose up to {most} other models to show beside the SVM</source>
   <translation>Elige hasta {most} modelos más para verlos junto a la SVM</translation>
  </message>
  <message>
   <source>stopped</source>
   <translation>detenida</translation>
  </message>
  <message>
   <source>training…</source>
   <translation>entrenando…</translation>
  </message>
  <message>
   <source>up to date</source>
   <translation>al día</translation>
  </message>
  <message>
   <source>not trained</source>
   <translation>sin entrenar</translation>
  </message>
  <message>
   <source>{failure} Your decisions are safe.</source>
   <translation>{failure} Tus decisiones están a salvo.</translation>
  </message>
  <message>
   <source>Until then, the queue goes by disagreement.</source>
   <translation>Hasta entonces, la cola se ordena por desacuerdo.</translation>
  </message>
  <message>
   <source>The first training is under way.</source>
   <translation>El primer entrenamiento está en marcha.</translation>
  </message>
  <message>
   <source>Its record is hidden while you decide these blind</source>
   <translation>Sus aciertos se ocultan mientras decides a ciegas</translation>
  </message>
  <message>
   <source>No assisted or blind decision to compare yet</source>
   <translation>Aún no hay decisiones que comparar</translation>
  </message>
  <message>
   <source>Imported predictions</source>
   <translation>Predicciones importadas</translation>
  </message>
  <message>
   <source>audit</source>
   <translation>auditoría</translation>
  </message>
  <message>
   <source>undecidable</source>
   <translation>indecidible</translation>
  </message>
  <message>
   <source>conflict</source>
   <translation>conflicto</translation>
  </message>
  <message>
   <source>no votes</source>
   <translation>sin votos</translation>
  </message>
  <message>
   <source>tie</source>
   <translation>empate</translation>
  </message>
  <message>
   <source>marked</source>
   <translation>seleccionado</translation>
  </message>
  <message>
   <source>Queue</source>
   <translation>Cola</translation>
  </message>
  <message>
   <source>Search tweets and notes</source>
   <translation>Buscar en tuits y notas</translation>
  </message>
  <message>
   <source>Search</source>
   <translation>Buscar</translation>
  </message>
  <message>
   <source>Filter</source>
   <translation>Filtro</translation>
  </message>
  <message>
   <source>Order</source>
   <translation>Orden</translation>
  </message>
  <message>
   <source>Clear</source>
   <translation>Quitar</translation>
  </message>
  <message>
   <source>Decide…</source>
   <translation>Decidir…</translation>
  </message>
  <message>
   <source>Working on {questions}  ▾</source>
   <translation>Preguntas: {questions}  ▾</translation>
  </message>
  <message>
   <source>{n:,} marked</source>
   <translation>Selección: {n:,}</translation>
  </message>
  <message>
   <source>{note}: why do you decide so?</source>
   <translation>{note}: ¿por qué lo decides así?</translation>
  </message>
  <message>
   <source>Tags</source>
   <translation>Marcas</translation>
  </message>
  <message>
   <source>Note on the last</source>
   <translation>Anotar la anterior</translation>
  </message>
  <message>
   <source>&amp;New tag…</source>
   <translation>&amp;Nueva marca…</translation>
  </message>
  <message>
   <source>New tag</source>
   <translation>Nueva marca</translation>
  </message>
  <message>
   <source>A word or two, by which you can find such cases again.</source>
   <translation>Una o dos palabras que te sirvan para volver a encontrar casos así.</translation>
  </message>
  <message>
   <source>Add</source>
   <translation>Añadir</translation>
  </message>
  <message>
   <source>Each label stays gold until you confirm or change it under “To review”. Exports warn of those that are still waiting.</source>
   <translation>Cada etiqueta sigue siendo gold hasta que la confirmes o la cambies en «Por revisar». Las exportaciones avisan de las que siguen esperando.</translation>
  </message>
  <message>
   <source>Reopen for review</source>
   <translation>Reabrir para revisar</translation>
  </message>
  <message>
   <source>What has changed, or what to look for</source>
   <translation>Qué ha cambiado o en qué hay que fijarse</translation>
  </message>
  <message>
   <source>Reopen</source>
   <translation>Reabrir</translation>
  </message>
  <message>
   <source>Reason</source>
   <translation>Motivo</translation>
  </message>
  <message>
   <source>Reopens {count:,} of the {tweets} under {list}: those with a gold label or a decision.</source>
   <translation>Reabre {count:,} de {tweets} de {list}: los que tienen etiqueta gold o una decisión.</translation>
  </message>
  <message>
   <source>No tweet under {list} has a gold label or a decision. Choose another filter first, such as Decided or All, and narrow it with a search.</source>
   <translation>Ningún tuit de {list} tiene etiqueta gold ni una decisión. Primero elige otro filtro, como Decididos o Todos, y acótalo con una búsqueda.</translation>
  </message>
  <message>
   <source>Unintelligible</source>
   <translation>Ininteligible</translation>
  </message>
  <message>
   <source>In another language</source>
   <translation>En otro idioma</translation>
  </message>
  <message>
   <source>Duplicate</source>
   <translation>Duplicado</translation>
  </message>
  <message>
   <source>Spam</source>
   <translation>Spam</translation>
  </message>
  <message>
   <source>Holds personal data</source>
   <translation>Contiene datos personales</translation>
  </message>
  <message>
   <source>Last: {last}. {revealed}</source>
   <translation>Último: {last}. {revealed}</translation>
  </message>
  <message>
   <source>Your decision stays. To change it, press a label’s digit.</source>
   <translation>Tu decisión se mantiene. Para cambiarla, pulsa el dígito de una etiqueta.</translation>
  </message>
  <message>
   <source>There is no suggestion on show. Answer with a label’s digit.</source>
   <translation>No hay ninguna sugerencia a la vista. Responde con el dígito de una etiqueta.</translation>
  </message>
  <message>
   <source>“{title}” is saved. Say which, or press Esc to go on.</source>
   <translation>Se guardó «{title}». Indica cuál, o pulsa Esc para seguir.</translation>
  </message>
  <message>
   <source>{title}: which?</source>
   <translation>{title}: ¿cuál?</translation>
  </message>
  <message>
   <source>Save</source>
   <translation>Guardar</translation>
  </message>
  <message>
   <source>It leaves the gold corpus and the training, and can be brought back. Why?</source>
   <translation>Sale del corpus gold y del entrenamiento, y se puede recuperar. ¿Por qué?</translation>
  </message>
  <message>
   <source>Exclude this tweet</source>
   <translation>Excluir este tuit</translation>
  </message>
  <message>
   <source>The note and tags will be saved with your decision on this tweet.</source>
   <translation>La nota y las marcas se guardarán con tu decisión sobre este tuit.</translation>
  </message>
  <message>
   <source>Blind is on.</source>
   <translation>Modo a ciegas activado.</translation>
  </message>
  <message>
   <source>The queue is in random order, since its own order would reveal the votes.</source>
   <translation>La cola va en orden aleatorio, porque su propio orden revelaría los votos.</translation>
  </message>
  <message>
   <source>Blind is off, but an audit’s tweets and a packet’s overlap stay blind.</source>
   <translation>Modo a ciegas desactivado, salvo en los tuits de una auditoría y en el solapamiento de un paquete.</translation>
  </message>
  <message>
   <source>Blind is off.</source>
   <translation>Modo a ciegas desactivado.</translation>
  </message>
  <message>
   <source>Precedents</source>
   <translation>Precedentes</translation>
  </message>
  <message>
   <source>History</source>
   <translation>Historial</translation>
  </message>
  <message>
   <source>Read large or edit…</source>
   <translation>Ampliar o editar…</translation>
  </message>
  <message>
   <source>Version {number}</source>
   <translation>Versión {number}</translation>
  </message>
  <message>
   <source>No tweet that you decided is like this one.</source>
   <translation>Ningún tuit que hayas decidido se parece a este.</translation>
  </message>
  <message>
   <source>No tweet decided so far is like this one.</source>
   <translation>Ningún tuit ya decidido se parece a este.</translation>
  </message>
  <message>
   <source>Looking…</source>
   <translation>Buscando…</translation>
  </message>
  <message>
   <source>You have not worked on this tweet yet.</source>
   <translation>Aún no has trabajado en este tuit.</translation>
  </message>
  <message>
   <source>Nobody has worked on this tweet yet.</source>
   <translation>Nadie ha trabajado aún en este tuit.</translation>
  </message>
  <message>
   <source>Tweets show as they were written.</source>
   <translation>Los tuits se muestran tal como se escribieron.</translation>
  </message>
  <message>
   <source>Swearing is masked on screen.</source>
   <translation>Las palabrotas se enmascaran en pantalla.</translation>
  </message>
  <message>
   <source>Milder words stand in for swearing on screen.</source>
   <translation>En pantalla, las palabrotas se cambian por palabras más suaves.</translation>
  </message>
  <message>
   <source>An audit always shows the original.</source>
   <translation>Una auditoría siempre muestra el original.</translation>
  </message>
  <message>
   <source>Context</source>
   <translation>Contexto</translation>
  </message>
  <message>
   <source>Why this one</source>
   <translation>Por qué este</translation>
  </message>
  <message>
   <source>Mark the words that moved the SVM, in their label’s colour</source>
   <translation>Resaltar las palabras que influyeron en la SVM, con el color de su etiqueta</translation>
  </message>
  <message>
   <source>Hide votes, predictions and others’ decisions until you answer</source>
   <translation>Ocultar votos, predicciones y decisiones ajenas hasta que respondas</translation>
  </message>
  <message>
   <source>Mask swearing, or put milder words in its place</source>
   <translation>Enmascarar las palabrotas o cambiarlas por palabras más suaves</translation>
  </message>
  <message>
   <source>Show this tweet as it was written</source>
   <translation>Mostrar este tuit tal como se escribió</translation>
  </message>
  <message>
   <source>Show or hide the file’s other columns</source>
   <translation>Mostrar u ocultar las demás columnas del archivo</translation>
  </message>
  <message>
   <source>(This item has no text.)</source>
   <translation>(Este ítem no tiene texto.)</translation>
  </message>
  <message>
   <source>Evidence on</source>
   <translation>Indicios: sí</translation>
  </message>
  <message>
   <source>Evidence off</source>
   <translation>Indicios: no</translation>
  </message>
  <message>
   <source>Blind on</source>
   <translation>A ciegas: sí</translation>
  </message>
  <message>
   <source>Blind off</source>
   <translation>A ciegas: no</translation>
  </message>
  <message>
   <source>Soften {switch}</source>
   <translation>Suavizar: {switch}</translation>
  </message>
  <message>
   <source>Original shown</source>
   <translation>Original a la vista</translation>
  </message>
  <message>
   <source>Softened: see original</source>
   <translation>Ver el original</translation>
  </message>
  <message>
   <source>Context on ▾</source>
   <translation>Contexto: sí ▾</translation>
  </message>
  <message>
   <source>Context off ▾</source>
   <translation>Contexto: no ▾</translation>
  </message>
  <message>
   <source>Show context</source>
   <translation>Mostrar el contexto</translation>
  </message>
  <message>
   <source>Tweet</source>
   <translation>Tuit</translation>
  </message>
 </context>
</TS>
