<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>project</name>
  <message>
   <source>The annotation’s reliability: the figure for a paper. Decisions never move it.</source>
   <translation>La fiabilidad de la anotación: la cifra que se publica. Las decisiones no la cambian.</translation>
  </message>
  <message>
   <source>Agreement on what is still left to the crowd.</source>
   <translation>El acuerdo en lo que aún depende de la multitud.</translation>
  </message>
  <message>
   <source>Progress only, not reliability: it tends to rise whatever you decide.</source>
   <translation>Solo avance, no fiabilidad: tiende a subir, decidas lo que decidas.</translation>
  </message>
  <message>
   <source>The crowd’s alpha pools several rounds. If only the doubtful items went back for more votes, that inflates it: report each round’s alpha.</source>
   <translation>El alfa de la multitud reúne varias rondas. Si solo se pidieron más votos para los ítems dudosos, eso lo infla: publica el alfa de cada ronda.</translation>
  </message>
  <message>
   <source>The work stopped, perhaps for lack of memory. Nothing was changed.</source>
   <translation>La tarea se detuvo, quizá por falta de memoria. No se cambió nada.</translation>
  </message>
  <message>
   <source>No tweet can be drawn: it needs votes, and must not have been decided, audited or seen.</source>
   <translation>No se puede sortear ningún tuit: debe tener votos y no haberse decidido, auditado ni visto.</translation>
  </message>
  <message>
   <source>An audit needs at least one tweet.</source>
   <translation>Una auditoría necesita al menos un tuit.</translation>
  </message>
  <message>
   <source>There is no room for a backup in “{folder}”.</source>
   <translation>No hay espacio para una copia de seguridad en «{folder}».</translation>
  </message>
  <message>
   <source>The backup failed. {cause}</source>
   <translation>Falló la copia de seguridad. {cause}</translation>
  </message>
  <message>
   <source>“{name}” has lost some of its work, perhaps to a copy that took its place. To bring it back, merge this backup: {backup}</source>
   <translation>«{name}» ha perdido parte de su trabajo, quizá porque una copia ocupó su lugar. Para recuperarlo, fusiona esta copia de seguridad: {backup}</translation>
  </message>
  <message>
   <source>This computer has a backup of it, under File ▸ Restore a backup.</source>
   <translation>En este equipo hay una copia de seguridad, en Archivo ▸ Restaurar una copia de seguridad.</translation>
  </message>
  <message>
   <source>The last step was saved, but could not be shown. Open the project again.</source>
   <translation>El último paso se guardó, pero no se pudo mostrar. Vuelve a abrir el proyecto.</translation>
  </message>
  <message>
   <source>The cap is a number of votes from 1 to {highest_cap:,}.</source>
   <translation>El tope es un número de votos de 1 a {highest_cap:,}.</translation>
  </message>
  <message>
   <source>You</source>
   <translation>Tú</translation>
  </message>
  <message>
   <source>Asked if you answer {title}</source>
   <translation>Se pregunta si respondes {title}</translation>
  </message>
  <message>
   <source>waiting for the audit</source>
   <comment>after a count</comment>
   <translation>a la espera de la auditoría</translation>
  </message>
  <message>
   <source>to be decided blind</source>
   <comment>after a count</comment>
   <translation>por decidir a ciegas</translation>
  </message>
  <message>
   <source>answered in an audit</source>
   <comment>after a count</comment>
   <translation>con respuesta en una auditoría</translation>
  </message>
  <message>
   <source>excluded</source>
   <comment>after a count</comment>
   <translation>por exclusión</translation>
  </message>
  <message>
   <source>not asked this question</source>
   <comment>after a count</comment>
   <translation>sin esta pregunta</translation>
  </message>
  <message>
   <source>already decided</source>
   <comment>after a count</comment>
   <translation>con decisión previa</translation>
  </message>
  <message>
   <source>None of these tweets can take the label.</source>
   <translation>Ninguno de estos tuits puede recibir la etiqueta.</translation>
  </message>
  <message>
   <source>“{name}” is damaged.</source>
   <translation>«{name}» está dañado.</translation>
  </message>
  <message>
   <source>Keep the file, and use File ▸ Restore a backup. The newest is {path}</source>
   <translation>Conserva el archivo y usa Archivo ▸ Restaurar una copia de seguridad. La más reciente es {path}</translation>
  </message>
  <message>
   <source>Keep the file. This computer has no backup of it; a colleague’s copy may help.</source>
   <translation>Conserva el archivo. En este equipo no hay copias de seguridad suyas; puede servir la copia de un colega.</translation>
  </message>
  <message>
   <source>“{name}” is sound. Tweets: {items:,}. Decided answers: {decisions:,}. Entries in the log: {entries:,}. Backups on this computer: {backups:,}.</source>
   <translation>«{name}» está en buen estado. Tuits: {items:,}. Respuestas decididas: {decisions:,}. Entradas del registro: {entries:,}. Copias de seguridad en este equipo: {backups:,}.</translation>
  </message>
  <message>
   <source>Part of it cannot be read.</source>
   <translation>Una parte no se puede leer.</translation>
  </message>
  <message>
   <source>Its tables are out of order, as after a fault of the disk or an unfinished copy.</source>
   <translation>Sus tablas están desordenadas, como tras un fallo del disco o una copia sin terminar.</translation>
  </message>
  <message>
   <source>{n:,} entry is missing from its log.</source>
   <translation>A su registro le falta {n:,} entrada.</translation>
  </message>
  <message>
   <source>{n:,} entries are missing from its log.</source>
   <translation>A su registro le faltan {n:,} entradas.</translation>
  </message>
  <message>
   <source>{n:,} entry is not as Odio wrote it.</source>
   <translation>{n:,} entrada no está como la escribió Odio.</translation>
  </message>
  <message>
   <source>{n:,} entries are not as Odio wrote them.</source>
   <translation>{n:,} entradas no están como las escribió Odio.</translation>
  </message>
  <message>
   <source>Its entries contradict each other.</source>
   <translation>Sus entradas se contradicen.</translation>
  </message>
  <message>
   <source>{n:,} decision has lost its tweet.</source>
   <translation>{n:,} decisión ha perdido su tuit.</translation>
  </message>
  <message>
   <source>{n:,} decisions have lost their tweets.</source>
   <translation>{n:,} decisiones han perdido sus tuits.</translation>
  </message>
  <message>
   <source>The adjudicator needs a name.</source>
   <translation>Hace falta el nombre del adjudicador.</translation>
  </message>
  <message>
   <source>The item “{item}” is excluded. Bring it back before deciding it.</source>
   <translation>El ítem «{item}» está excluido. Recupéralo antes de decidirlo.</translation>
  </message>
  <message>
   <source>{key} is asked only when {parent} is {label}, which is not so for the item “{item}”. Decide {parent} first.</source>
   <translation>{key} solo se pregunta cuando {parent} es {label}, y no es el caso del ítem «{item}». Decide primero {parent}.</translation>
  </message>
  <message>
   <source>Decide the item first: a note or a tag belongs to a decision of yours.</source>
   <translation>Primero decide el ítem: las notas y las marcas pertenecen a una decisión tuya.</translation>
  </message>
  <message>
   <source>{name} has nothing to undo.</source>
   <translation>{name} no tiene nada que deshacer.</translation>
  </message>
  <message>
   <source>{name} has nothing to redo.</source>
   <translation>{name} no tiene nada que rehacer.</translation>
  </message>
  <message>
   <source>The demo cannot be saved in “{folder}”: {cause}.</source>
   <translation>No se puede guardar la demo en «{folder}»: {cause}.</translation>
  </message>
  <message>
   <source>blind</source>
   <comment>decision</comment>
   <translation>a ciegas</translation>
  </message>
  <message>
   <source>assisted</source>
   <comment>decision</comment>
   <translation>asistida</translation>
  </message>
  <message>
   <source>bulk</source>
   <comment>decision</comment>
   <translation>en bloque</translation>
  </message>
  <message>
   <source>imported</source>
   <comment>decision</comment>
   <translation>importada</translation>
  </message>
  <message>
   <source>Corrections</source>
   <comment>order</comment>
   <translation>Correcciones</translation>
  </message>
  <message>
   <source>Uncertain</source>
   <comment>order</comment>
   <translation>Incertidumbre</translation>
  </message>
  <message>
   <source>Disagreement</source>
   <comment>order</comment>
   <translation>Desacuerdo</translation>
  </message>
  <message>
   <source>Random</source>
   <comment>order</comment>
   <translation>Aleatorio</translation>
  </message>
  <message>
   <source>File</source>
   <comment>order</comment>
   <translation>Archivo</translation>
  </message>
  <message>
   <source>excluded</source>
   <comment>tweet</comment>
   <translation>excluido</translation>
  </message>
  <message>
   <source>set aside</source>
   <comment>tweet</comment>
   <translation>apartado</translation>
  </message>
  <message>
   <source>no votes</source>
   <translation>sin votos</translation>
  </message>
  <message>
   <source>tied</source>
   <translation>empate</translation>
  </message>
  <message>
   <source>Undecidable</source>
   <translation>Indecidible</translation>
  </message>
  <message>
   <source>nothing</source>
   <translation>nada</translation>
  </message>
  <message>
   <source>the import of {what}</source>
   <translation>la importación de {what}</translation>
  </message>
  <message>
   <source>the promotion of free text to a label of {question}</source>
   <translation>la conversión de texto libre en una etiqueta de {question}</translation>
  </message>
  <message>
   <source>a new version of the guide</source>
   <translation>una nueva versión de la guía</translation>
  </message>
  <message>
   <source>a new version of the scheme</source>
   <translation>una nueva versión del esquema</translation>
  </message>
  <message>
   <source>the bulk decision {answer} for {tweets}</source>
   <translation>la decisión en bloque {answer} para {tweets}</translation>
  </message>
  <message>
   <source>{changes:,} changes to {tweets}</source>
   <translation>{changes:,} cambios en {tweets}</translation>
  </message>
  <message>
   <source>{what} for “{text}”</source>
   <translation>{what} para «{text}»</translation>
  </message>
  <message>
   <source>replaced</source>
   <translation>reemplazado</translation>
  </message>
  <message>
   <source>undone</source>
   <translation>deshecho</translation>
  </message>
  <message>
   <source>{language} as the lexicon’s language</source>
   <translation>{language} como idioma del léxico</translation>
  </message>
  <message>
   <source>the softened sentence for “{text}”</source>
   <translation>la oración suavizada de «{text}»</translation>
  </message>
  <message>
   <source>the import of {n:,} words</source>
   <translation>la importación de {n:,} palabras</translation>
  </message>
  <message>
   <source>the import of {n:,} expressions</source>
   <translation>la importación de {n:,} expresiones</translation>
  </message>
  <message>
   <source>“{words}” on the word list</source>
   <translation>«{words}» en la lista de palabras</translation>
  </message>
  <message>
   <source>the annotation of “{words}”</source>
   <translation>la anotación de «{words}»</translation>
  </message>
  <message>
   <source>the removal of “{words}”</source>
   <translation>la eliminación de «{words}»</translation>
  </message>
  <message>
   <source>“{words}” as not vulgar</source>
   <translation>«{words}» como no vulgar</translation>
  </message>
  <message>
   <source>setting aside the votes of “{voter}”</source>
   <translation>la retirada de los votos de «{voter}»</translation>
  </message>
  <message>
   <source>counting the votes of “{voter}” again</source>
   <translation>la readmisión de los votos de «{voter}»</translation>
  </message>
  <message>
   <source>a finished run on {question}, which the Models screen shows</source>
   <translation>una evaluación terminada de {question}, que se ve en la pantalla Modelos</translation>
  </message>
  <message>
   <source>the SVM’s new settings for {question}</source>
   <translation>los nuevos ajustes de la SVM para {question}</translation>
  </message>
  <message>
   <source>the audit sample of {tweets} on {question}</source>
   <translation>la muestra de auditoría de {tweets} en {question}</translation>
  </message>
  <message>
   <source>the reopening of {tweets} for review on {question}</source>
   <translation>la reapertura de {tweets} para revisar {question}</translation>
  </message>
  <message>
   <source>the release “{name}”</source>
   <translation>la versión publicada «{name}»</translation>
  </message>
  <message>
   <source>Excluded</source>
   <comment>tweet</comment>
   <translation>Excluido</translation>
  </message>
  <message>
   <source>Brought back</source>
   <translation>Recuperado</translation>
  </message>
  <message>
   <source>Set aside</source>
   <comment>tweet</comment>
   <translation>Apartado</translation>
  </message>
  <message>
   <source>No longer set aside</source>
   <translation>Retomado</translation>
  </message>
  <message>
   <source>the skip</source>
   <translation>el salto</translation>
  </message>
  <message>
   <source>the vote {label}</source>
   <translation>el voto {label}</translation>
  </message>
  <message>
   <source>Note or tags on {title}</source>
   <translation>Nota o marcas en {title}</translation>
  </message>
  <message>
   <source>{title} in place of {earlier}</source>
   <translation>{title} en lugar de {earlier}</translation>
  </message>
  <message>
   <source>{title} on review</source>
   <translation>{title} tras la revisión</translation>
  </message>
  <message>
   <source>for {label}</source>
   <translation>para {label}</translation>
  </message>
  <message>
   <source>Held-out F1 {f1:.2f} {scope}, on {n:,} gold label</source>
   <translation>F1 fuera de pliegue: {f1:.2f} {scope}, con {n:,} etiqueta gold</translation>
  </message>
  <message>
   <source>Held-out F1 {f1:.2f} {scope}, on {n:,} gold labels</source>
   <translation>F1 fuera de pliegue: {f1:.2f} {scope}, con {n:,} etiquetas gold</translation>
  </message>
  <message>
   <source>Crowd: {lead}</source>
   <translation>Multitud: {lead}</translation>
  </message>
  <message>
   <source>Suggested: {label} {percent}</source>
   <translation>Sugerencia: {label} {percent}</translation>
  </message>
  <message>
   <source>{question} is pending for {tweets}.</source>
   <translation>{question} está pendiente en {tweets}.</translation>
  </message>
  <message>
   <source>Choose a file of votes or texts, or drop it on this window.</source>
   <translation>Elige un archivo de votos o de textos, o suéltalo en esta ventana.</translation>
  </message>
  <message>
   <source>Bring in your votes</source>
   <translation>Trae tus votos</translation>
  </message>
  <message>
   <source>Import…</source>
   <translation>Importar…</translation>
  </message>
  <message>
   <source>Looking for duplicates…</source>
   <translation>Buscando duplicados…</translation>
  </message>
  <message>
   <source>You can work under another filter meanwhile.</source>
   <translation>Mientras tanto puedes trabajar con otro filtro.</translation>
  </message>
  <message>
   <source>This leaves out {tweets} waiting for the audit.</source>
   <translation>No se incluye lo que espera la auditoría: {tweets}.</translation>
  </message>
  <message>
   <source>No tweet under “{name}” has “{query}”.{caveat}</source>
   <translation>Ningún tuit de «{name}» contiene «{query}».{caveat}</translation>
  </message>
  <message>
   <source>Nothing found</source>
   <translation>Sin resultados</translation>
  </message>
  <message>
   <source>Search all tweets</source>
   <translation>Buscar en todos los tuits</translation>
  </message>
  <message>
   <source>Nothing here</source>
   <translation>Aquí no hay nada</translation>
  </message>
  <message>
   <source>All done</source>
   <translation>Todo listo</translation>
  </message>
  <message>
   <source>Go to my packet</source>
   <translation>Ir a mi paquete</translation>
  </message>
  <message>
   <source>Go to the open tweets</source>
   <translation>Ir a los tuits pendientes</translation>
  </message>
  <message>
   <source>A new question is waiting</source>
   <translation>Hay una pregunta nueva pendiente</translation>
  </message>
  <message>
   <source>Go to those tweets</source>
   <translation>Ir a esos tuits</translation>
  </message>
  <message>
   <source>The audit has {tweets} left to decide.</source>
   <translation>La auditoría tiene {tweets} por decidir.</translation>
  </message>
  <message>
   <source>The audit is waiting</source>
   <translation>Hay una auditoría en espera</translation>
  </message>
  <message>
   <source>Go to the audit</source>
   <translation>Ir a la auditoría</translation>
  </message>
  <message>
   <source>The review has {tweets} left to confirm or change.</source>
   <translation>La revisión tiene {tweets} por confirmar o cambiar.</translation>
  </message>
  <message>
   <source>A review is waiting</source>
   <translation>Hay una revisión en espera</translation>
  </message>
  <message>
   <source>Turn blind off to see them.</source>
   <translation>Desactiva el modo a ciegas para verlos.</translation>
  </message>
  <message>
   <source>Go to the review</source>
   <translation>Ir a la revisión</translation>
  </message>
  <message>
   <source>Export gold…</source>
   <translation>Exportar el gold…</translation>
  </message>
  <message>
   <source>It needs the extra “neural”, which is too large for the installers. With Python, the command is pip install '.[neural]'; see Installing, in Help ▸ Manual.</source>
   <translation>Necesita el complemento «neural», que es demasiado grande para los instaladores. Con Python, el comando es pip install '.[neural]'; consulta Installing, en Ayuda ▸ Manual.</translation>
  </message>
  <message>
   <source>“{name}” is not on this computer. To fetch it from the Hugging Face hub, press Download beside its name in the window, or add --download to the command.</source>
   <translation>«{name}» no está en este equipo. Para traerlo de Hugging Face, pulsa Descargar junto a su nombre en la ventana, o añade --download al comando.</translation>
  </message>
  <message>
   <source>{what} is not available. {how}</source>
   <translation>{what} no está disponible. {how}</translation>
  </message>
  <message>
   <source>The folder “{name}” holds no model: it has no config.json.</source>
   <translation>La carpeta «{name}» no contiene un modelo: le falta config.json.</translation>
  </message>
  <message>
   <source>“{name}” is neither a folder nor a hub name, such as owner/model.</source>
   <translation>«{name}» no es una carpeta ni un nombre de Hugging Face, como autor/modelo.</translation>
  </message>
  <message>
   <source>A pretrained model</source>
   <translation>Un modelo preentrenado</translation>
  </message>
  <message>
   <source>“{name}” could not be downloaded. Check its name and the connection. {reason}</source>
   <translation>No se pudo descargar «{name}». Comprueba el nombre y la conexión. {reason}</translation>
  </message>
  <message>
   <source>“{name}” has no weights that Odio can read.</source>
   <translation>«{name}» no tiene pesos que Odio pueda leer.</translation>
  </message>
  <message>
   <source>There is no mode “{mode}”. The modes are {modes}.</source>
   <translation>No existe el modo «{mode}». Los modos son {modes}.</translation>
  </message>
  <message>
   <source>Excluding an item needs a reason.</source>
   <translation>Para excluir un ítem hace falta un motivo.</translation>
  </message>
  <message>
   <source>Waiting for your vote.</source>
   <translation>A la espera de tu voto.</translation>
  </message>
  <message>
   <source>Copies of the project changed the scheme in different ways. Save one version of it first.</source>
   <translation>Varias copias del proyecto cambiaron el esquema de formas distintas. Primero guarda una sola versión.</translation>
  </message>
  <message>
   <source>Choose at least one free text.</source>
   <translation>Elige al menos un texto libre.</translation>
  </message>
  <message>
   <source>No vote or decision on {key} has the free text “{text}”.</source>
   <translation>Ningún voto ni decisión de {key} tiene el texto libre «{text}».</translation>
  </message>
  <message>
   <source>The new label needs a key.</source>
   <translation>La nueva etiqueta necesita una clave.</translation>
  </message>
  <message>
   <source>The label “{title}” takes free text itself. Choose another, or a new one.</source>
   <translation>La etiqueta «{title}» ya admite texto libre. Elige otra o crea una nueva.</translation>
  </message>
  <message>
   <source>Hidden</source>
   <translation>Oculto</translation>
  </message>
  <message>
   <source>Hidden until you answer</source>
   <translation>Oculto hasta que respondas</translation>
  </message>
  <message>
   <source>Crowd</source>
   <translation>Multitud</translation>
  </message>
  <message>
   <source>Audit</source>
   <translation>Auditoría</translation>
  </message>
  <message>
   <source>Blind</source>
   <translation>A ciegas</translation>
  </message>
  <message>
   <source>You may have seen this tweet’s evidence, so your answer will count as assisted.</source>
   <translation>Puede que hayas visto los indicios de este tuit, así que tu respuesta contará como asistida.</translation>
  </message>
  <message>
   <source>Drawn at random. Decide it from the text alone: the evidence stays hidden.</source>
   <translation>Elegido al azar. Decídelo solo con el texto: lo demás queda oculto.</translation>
  </message>
  <message>
   <source>The evidence stays hidden until you have answered.</source>
   <translation>Los votos y las predicciones quedan ocultos hasta que respondas.</translation>
  </message>
  <message>
   <source>To review</source>
   <translation>Por revisar</translation>
  </message>
  <message>
   <source>Why this one</source>
   <translation>Por qué este</translation>
  </message>
  <message>
   <source>Not asked in this audit</source>
   <translation>No se pregunta en esta auditoría</translation>
  </message>
  <message>
   <source>Excluded. The Tweet menu can bring it back</source>
   <translation>Excluido. Se recupera desde el menú Tuit</translation>
  </message>
  <message>
   <source>Asked when the answer is {title}</source>
   <translation>Se pregunta si la respuesta es {title}</translation>
  </message>
  <message>
   <source>No votes</source>
   <translation>Sin votos</translation>
  </message>
  <message>
   <source>Settled by the crowd: {lead}</source>
   <translation>Resuelto por la multitud: {lead}</translation>
  </message>
  <message>
   <source>Open: {lead}</source>
   <translation>Pendiente: {lead}</translation>
  </message>
  <message>
   <source>In conflict. {rulings}</source>
   <translation>En conflicto. {rulings}</translation>
  </message>
  <message>
   <source>✓ decided</source>
   <translation>✓ decidido</translation>
  </message>
  <message>
   <source>in conflict</source>
   <translation>en conflicto</translation>
  </message>
  <message>
   <source>suggested {percent}</source>
   <translation>sugerido {percent}</translation>
  </message>
  <message>
   <source>● its pick</source>
   <translation>● su elección</translation>
  </message>
  <message>
   <source>{n:,} more</source>
   <translation>{n:,} más</translation>
  </message>
  <message>
   <source>{n:,} anonymous vote</source>
   <translation>{n:,} voto anónimo</translation>
  </message>
  <message>
   <source>{n:,} anonymous votes</source>
   <translation>{n:,} votos anónimos</translation>
  </message>
  <message>
   <source>Voters:</source>
   <translation>Votantes:</translation>
  </message>
  <message>
   <source>{n:,} skip</source>
   <translation>{n:,} salto</translation>
  </message>
  <message>
   <source>{n:,} skips</source>
   <translation>{n:,} saltos</translation>
  </message>
  <message>
   <source>Without the swearing, the SVM says {cut:.0%} {title} instead of {whole:.0%}.</source>
   <translation>Sin las palabrotas, la SVM da un {cut:.0%} a {title} en lugar de un {whole:.0%}.</translation>
  </message>
  <message>
   <source>My packet</source>
   <translation>Mi paquete</translation>
  </message>
  <message>
   <source>Your share is done. Send this file back to whoever gave it to you.</source>
   <translation>Terminaste tu parte. Devuelve este archivo a quien te lo dio.</translation>
  </message>
  <message>
   <source>Open</source>
   <comment>filter</comment>
   <translation>Pendientes</translation>
  </message>
  <message>
   <source>Nothing is open. The gold is ready to export.</source>
   <translation>No queda nada pendiente. El gold está listo para exportar.</translation>
  </message>
  <message>
   <source>Ties</source>
   <translation>Empates</translation>
  </message>
  <message>
   <source>No open tweet is tied.</source>
   <translation>Ningún tuit pendiente está empatado.</translation>
  </message>
  <message>
   <source>Conflicts</source>
   <translation>Conflictos</translation>
  </message>
  <message>
   <source>No experts are in conflict.</source>
   <translation>No hay conflictos entre expertos.</translation>
  </message>
  <message>
   <source>Overrules a colleague</source>
   <translation>Corrige a un colega</translation>
  </message>
  <message>
   <source>No decision overrules a colleague’s.</source>
   <translation>Ninguna decisión corrige la de un colega.</translation>
  </message>
  <message>
   <source>Every tweet has a vote or a decision.</source>
   <translation>Todos los tuits tienen un voto o una decisión.</translation>
  </message>
  <message>
   <source>Model disagrees with gold</source>
   <translation>El modelo discrepa del gold</translation>
  </message>
  <message>
   <source>The model disagrees with no gold label.</source>
   <translation>El modelo no discrepa de ninguna etiqueta gold.</translation>
  </message>
  <message>
   <source>Rests on swearing</source>
   <translation>Depende de las palabrotas</translation>
  </message>
  <message>
   <source>So far, the SVM has changed no answer when the swearing was cut out.</source>
   <translation>Hasta ahora, la SVM no ha cambiado ninguna respuesta al quitar las palabrotas.</translation>
  </message>
  <message>
   <source>Inconsistent duplicates</source>
   <translation>Duplicados incoherentes</translation>
  </message>
  <message>
   <source>No duplicates or near-duplicates have different gold labels.</source>
   <translation>No hay duplicados ni casi duplicados con etiquetas gold distintas.</translation>
  </message>
  <message>
   <source>Twins are listed next to each other</source>
   <translation>Los gemelos aparecen juntos</translation>
  </message>
  <message>
   <source>No tweet is waiting for an audit. Results are on the Agreement screen.</source>
   <translation>Ningún tuit espera una auditoría. Los resultados están en la pantalla Acuerdo.</translation>
  </message>
  <message>
   <source>An audit is asked in the random order in which it was drawn</source>
   <translation>Una auditoría se pregunta en el orden aleatorio en que se sorteó</translation>
  </message>
  <message>
   <source>No tweet is waiting for review.</source>
   <translation>Ningún tuit espera una revisión.</translation>
  </message>
  <message>
   <source>Set aside</source>
   <comment>filter</comment>
   <translation>Apartados</translation>
  </message>
  <message>
   <source>Nothing is set aside.</source>
   <translation>No hay nada apartado.</translation>
  </message>
  <message>
   <source>Decided</source>
   <translation>Decididos</translation>
  </message>
  <message>
   <source>Nothing is decided yet.</source>
   <translation>Aún no hay nada decidido.</translation>
  </message>
  <message>
   <source>Excluded</source>
   <translation>Excluidos</translation>
  </message>
  <message>
   <source>Nothing is excluded.</source>
   <translation>No hay nada excluido.</translation>
  </message>
  <message>
   <source>All</source>
   <translation>Todos</translation>
  </message>
  <message>
   <source>The project has no tweets yet.</source>
   <translation>El proyecto aún no tiene tuits.</translation>
  </message>
  <message>
   <source>Picked</source>
   <translation>Elegidos</translation>
  </message>
  <message>
   <source>None of these tweets can be shown.</source>
   <translation>No se puede mostrar ninguno de estos tuits.</translation>
  </message>
  <message>
   <source>There is no order “{order}”. The orders are {orders}.</source>
   <translation>No existe el orden «{order}». Los órdenes son {orders}.</translation>
  </message>
  <message>
   <source>Decide it from the text alone. Its evidence stays hidden until the packets are merged.</source>
   <translation>Decídelo solo con el texto. Lo demás queda oculto hasta que se fusionen los paquetes.</translation>
  </message>
  <message>
   <source>no reason given</source>
   <translation>sin motivo</translation>
  </message>
  <message>
   <source>{name} excluded it: {reason}.</source>
   <translation>{name} lo excluyó: {reason}.</translation>
  </message>
  <message>
   <source>This question is not asked of it.</source>
   <translation>Esta pregunta no se le aplica.</translation>
  </message>
  <message>
   <source>The adjudicators disagree: {sides}.</source>
   <translation>Los adjudicadores discrepan: {sides}.</translation>
  </message>
  <message>
   <source>The crowd settled on {lead}</source>
   <translation>La multitud se decidió por {lead}</translation>
  </message>
  <message>
   <source>{lead}, but the SVM says {label}.</source>
   <translation>{lead}, pero la SVM dice {label}.</translation>
  </message>
  <message>
   <source>Enter confirms {label}; a digit changes it</source>
   <translation>Intro confirma {label}; un dígito lo cambia</translation>
  </message>
  <message>
   <source>Answer with a digit</source>
   <translation>Responde con un dígito</translation>
  </message>
  <message>
   <source>{name} reopened it: “{reason}”. {how}.</source>
   <translation>{name} lo reabrió: «{reason}». {how}.</translation>
  </message>
  <message>
   <source>({n:,} more like it)</source>
   <translation>(hay {n:,} más así)</translation>
  </message>
  <message>
   <source>This one is {label}, but its twin is {other}{more}: “{text}”</source>
   <translation>Este es {label}, pero su gemelo es {other}{more}: «{text}»</translation>
  </message>
  <message>
   <source>{names} and {last} say {label}</source>
   <translation>{names} y {last} dicen {label}</translation>
  </message>
  <message>
   <source>{name} says {label}</source>
   <translation>{name} dice {label}</translation>
  </message>
  <message>
   <source>The crowd leans {lead}</source>
   <translation>La multitud se inclina por {lead}</translation>
  </message>
  <message>
   <source>The crowd is {lead}</source>
   <translation>En la multitud hay {lead}</translation>
  </message>
  <message>
   <source>Nobody has voted on it</source>
   <translation>Nadie lo ha votado</translation>
  </message>
  <message>
   <source>Drawn at random</source>
   <translation>Elegido al azar</translation>
  </message>
  <message>
   <source>Next in the file</source>
   <translation>El siguiente del archivo</translation>
  </message>
  <message>
   <source>{lead}, too little to settle it.</source>
   <translation>{lead}, que no basta para resolverlo.</translation>
  </message>
  <message>
   <source>{lead}, and the suggestion is {sure} sure of {label}.</source>
   <translation>{lead}, y la sugerencia da un {sure} a {label}.</translation>
  </message>
  <message>
   <source>{lead}, and the SVM says {label}.</source>
   <translation>{lead}, y la SVM dice {label}.</translation>
  </message>
  <message>
   <source>{lead}, but the SVM says {label}: the lead is {risk} likely wrong.</source>
   <translation>{lead}, pero la SVM dice {label}: la probabilidad de que la mayoría se equivoque es del {risk}.</translation>
  </message>
  <message>
   <source>{lead}, and the SVM agrees: the lead is {risk} likely wrong.</source>
   <translation>{lead}, y la SVM coincide: la probabilidad de que la mayoría se equivoque es del {risk}.</translation>
  </message>
  <message>
   <source>Labels that still await a review</source>
   <translation>Etiquetas que aún esperan una revisión</translation>
  </message>
  <message>
   <source>Conflicts not yet settled</source>
   <translation>Conflictos sin resolver</translation>
  </message>
  <message>
   <source>A release needs a name.</source>
   <translation>Una versión publicada necesita un nombre.</translation>
  </message>
  <message>
   <source>There is already a release called “{name}”. Choose another name, or write it again.</source>
   <translation>Ya hay una versión publicada llamada «{name}». Elige otro nombre o vuelve a escribirla.</translation>
  </message>
  <message>
   <source>There is no gold label to release yet.</source>
   <translation>Aún no hay ninguna etiqueta gold que publicar.</translation>
  </message>
  <message>
   <source>“{name}” differs from the file that was first released.</source>
   <translation>«{name}» difiere del archivo que se publicó en su día.</translation>
  </message>
  <message>
   <source>The splits ({shares}, seed {seed}) are stratified by gold label, and keep duplicates together.</source>
   <translation>Las particiones ({shares}, semilla {seed}) están estratificadas por etiqueta gold y mantienen juntos los duplicados.</translation>
  </message>
  <message>
   <source>The texts are left out.</source>
   <translation>Se omiten los textos.</translation>
  </message>
  <message>
   <source>Mentions, links and voters’ names are replaced.</source>
   <translation>Se reemplazan las menciones, los enlaces y los nombres de los votantes.</translation>
  </message>
  <message>
   <source>Data statement: {name}</source>
   <translation>Declaración de datos: {name}</translation>
  </message>
  <message>
   <source>Annotation</source>
   <translation>Anotación</translation>
  </message>
  <message>
   <source>There is nothing to replay: no ambiguous, untied item has a decision on {question}.</source>
   <translation>No hay nada que simular: ningún ítem ambiguo y sin empate tiene una decisión en {question}.</translation>
  </message>
  <message>
   <source>A review needs a reason.</source>
   <translation>Una revisión necesita un motivo.</translation>
  </message>
  <message>
   <source>None of these tweets has a gold label or a decision to review.</source>
   <translation>Ninguno de estos tuits tiene una etiqueta gold ni una decisión que revisar.</translation>
  </message>
  <message>
   <source>Yes</source>
   <translation>Sí</translation>
  </message>
  <message>
   <source>No</source>
   <translation>No</translation>
  </message>
  <message>
   <source>“{key}” is asked when {question} is “{label}”, but there is no such label.</source>
   <translation>«{key}» se pregunta cuando {question} es «{label}», pero esa etiqueta no existe.</translation>
  </message>
  <message>
   <source>The question “{key}”</source>
   <translation>La pregunta «{key}»</translation>
  </message>
  <message>
   <source>The label “{title}”</source>
   <translation>La etiqueta «{title}»</translation>
  </message>
  <message>
   <source>{name} cannot be removed, because it is used by {use}.</source>
   <translation>{name} no se puede quitar, porque se usa en {use}.</translation>
  </message>
  <message>
   <source>{name} cannot be removed while the condition of “{key}” names it.</source>
   <translation>{name} no se puede quitar mientras figure en la condición de «{key}».</translation>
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
   <source>{n:,} decision</source>
   <translation>{n:,} decisión</translation>
  </message>
  <message>
   <source>{n:,} decisions</source>
   <translation>{n:,} decisiones</translation>
  </message>
  <message>
   <source>earlier votes or decisions that an undo could bring back</source>
   <translation>votos o decisiones anteriores que podrían volver al deshacer</translation>
  </message>
  <message>
   <source>the question “{key}”, used by {use}</source>
   <translation>la pregunta «{key}», usada en {use}</translation>
  </message>
  <message>
   <source>the label “{label}” of {key}, used by {use}</source>
   <translation>la etiqueta «{label}» de {key}, usada en {use}</translation>
  </message>
  <message>
   <source>A scheme needs at least one question.</source>
   <translation>Un esquema necesita al menos una pregunta.</translation>
  </message>
  <message>
   <source>What is in use cannot vanish or change its key: {lacking}.</source>
   <translation>Lo que está en uso no puede desaparecer ni cambiar de clave: {lacking}.</translation>
  </message>
  <message>
   <source>new question</source>
   <translation>pregunta nueva</translation>
  </message>
  <message>
   <source>removed</source>
   <comment>question</comment>
   <translation>eliminada</translation>
  </message>
  <message>
   <source>another gold label on {tweets}</source>
   <translation>otra etiqueta gold en {tweets}</translation>
  </message>
  <message>
   <source>{n:,} new conflict</source>
   <translation>{n:,} conflicto nuevo</translation>
  </message>
  <message>
   <source>{n:,} new conflicts</source>
   <translation>{n:,} conflictos nuevos</translation>
  </message>
  <message>
   <source>no longer asked on {n:,} decided tweet</source>
   <translation>deja de preguntarse en {n:,} tuit decidido</translation>
  </message>
  <message>
   <source>no longer asked on {n:,} decided tweets</source>
   <translation>deja de preguntarse en {n:,} tuits decididos</translation>
  </message>
  <message>
   <source>It is over 1 MB, which is too large for a scheme.</source>
   <translation>Ocupa más de 1 MB, demasiado para un esquema.</translation>
  </message>
  <message>
   <source>The scheme “{path}” cannot be read: {cause}.</source>
   <translation>No se puede leer el esquema «{path}»: {cause}.</translation>
  </message>
  <message>
   <source>The scheme “{name}” must be saved as UTF-8.</source>
   <translation>El esquema «{name}» debe guardarse como UTF-8.</translation>
  </message>
  <message>
   <source>The scheme “{name}” is not valid TOML: {error}.</source>
   <translation>El esquema «{name}» no es TOML válido: {error}.</translation>
  </message>
  <message>
   <source>The scheme “{name}” cannot be used. {error}</source>
   <translation>El esquema «{name}» no se puede usar. {error}</translation>
  </message>
  <message>
   <source>A scheme's file needs the ending .toml, which “{name}” lacks.</source>
   <translation>El archivo de un esquema debe terminar en .toml, y «{name}» no lo hace.</translation>
  </message>
  <message>
   <source>The scheme is over 1 MB, so its file could not be loaded again.</source>
   <translation>El esquema ocupa más de 1 MB, así que su archivo no podría volver a cargarse.</translation>
  </message>
  <message>
   <source>{n:,} voter</source>
   <translation>{n:,} votante</translation>
  </message>
  <message>
   <source>{n:,} voters</source>
   <translation>{n:,} votantes</translation>
  </message>
  <message>
   <source>The votes of {voters} are set aside. With them, the crowd’s alpha is {alpha}.</source>
   <translation>Se han apartado los votos de {voters}. Con ellos, el alfa de la multitud es {alpha}.</translation>
  </message>
  <message>
   <source>On {items:,} of the items, two copies of the project hold different versions of one vote. Neither counts until that vote is cast or imported again.</source>
   <translation>En {items:,} de los ítems, dos copias del proyecto tienen versiones distintas de un mismo voto. Ninguna cuenta hasta que ese voto se emita o se importe de nuevo.</translation>
  </message>
 </context>
</TS>
