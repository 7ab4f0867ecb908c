<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>adjudication</name>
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
   <source>You</source>
   <translation>Tú</translation>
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
   <source>Crowd: {lead}</source>
   <translation>Multitud: {lead}</translation>
  </message>
  <message>
   <source>Suggested: {label} {percent}</source>
   <translation>Sugerencia: {label} {percent}</translation>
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
   <source>The cap is a number of votes from 1 to {highest_cap:,}.</source>
   <translation>El tope es un número de votos de 1 a {highest_cap:,}.</translation>
  </message>
  <message>
   <source>Asked if you answer {title}</source>
   <translation>Se pregunta si respondes {title}</translation>
  </message>
 </context>
</TS>
