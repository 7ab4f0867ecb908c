<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>ui-teamwork</name>
  <message>
   <source>Merge</source>
   <translation>Fusionar</translation>
  </message>
  <message>
   <source>The other files stay as they are. A merge cannot be undone, so Odio first makes a backup, in</source>
   <translation>Los otros archivos no cambian. Una fusión no se puede deshacer, así que Odio hace antes una copia de seguridad en</translation>
  </message>
  <message>
   <source>Reading the files…</source>
   <translation>Leyendo los archivos…</translation>
  </message>
  <message>
   <source>Merging…</source>
   <translation>Fusionando…</translation>
  </message>
  <message>
   <source>Merged {n:,} file. Tweets in conflict: {conflicts:,}. Backup: {backup}</source>
   <translation>Se fusionó {n:,} archivo. Tuits en conflicto: {conflicts:,}. Copia de seguridad: {backup}</translation>
  </message>
  <message>
   <source>Merged {n:,} files. Tweets in conflict: {conflicts:,}. Backup: {backup}</source>
   <translation>Se fusionaron {n:,} archivos. Tuits en conflicto: {conflicts:,}. Copia de seguridad: {backup}</translation>
  </message>
  <message>
   <source>Change your name…</source>
   <translation>Cambiar tu nombre…</translation>
  </message>
  <message>
   <source>Keep my name</source>
   <translation>Mantener mi nombre</translation>
  </message>
  <message>
   <source>This packet was made for {owner}, but your answers are saved as {author}. Packets answered under one name count as one person’s.</source>
   <translation>Este paquete se hizo para {owner}, pero tus respuestas se guardan a nombre de {author}. Los paquetes respondidos con un mismo nombre cuentan como de una sola persona.</translation>
  </message>
  <message>
   <source>Share out</source>
   <translation>Repartir</translation>
  </message>
  <message>
   <source>Names, with commas between them</source>
   <translation>Nombres, separados por comas</translation>
  </message>
  <message>
   <source>For</source>
   <comment>purpose</comment>
   <translation>Para</translation>
  </message>
  <message>
   <source>Adjudicating</source>
   <comment>purpose</comment>
   <translation>Adjudicar</translation>
  </message>
  <message>
   <source>Voting</source>
   <comment>purpose</comment>
   <translation>Votar</translation>
  </message>
  <message>
   <source>Tweets</source>
   <translation>Tuits</translation>
  </message>
  <message>
   <source>The list on screen: {name}</source>
   <translation>La lista en pantalla: {name}</translation>
  </message>
  <message>
   <source>Wholly blind: leave out the votes and others’ decisions</source>
   <translation>Totalmente a ciegas: sin los votos ni las decisiones ajenas</translation>
  </message>
  <message>
   <source>Each person gets a project file that opens on their own tweets. The overlap goes to all of them, to be decided blind. When the files come back, merge them.</source>
   <translation>Cada persona recibe un archivo de proyecto que se abre en sus tuits. El solapamiento va a todas, para decidirlo a ciegas. Cuando te devuelvan los archivos, fusiónalos.</translation>
  </message>
  <message>
   <source>People</source>
   <translation>Personas</translation>
  </message>
  <message>
   <source>Overlap</source>
   <translation>Solapamiento</translation>
  </message>
  <message>
   <source>Write the packets…</source>
   <translation>Crear los paquetes…</translation>
  </message>
  <message>
   <source>Where to put the packets</source>
   <translation>Dónde guardar los paquetes</translation>
  </message>
  <message>
   <source>Writing the packets…</source>
   <translation>Creando los paquetes…</translation>
  </message>
  <message>
   <source>Wrote the packets to {folder}. Send each person theirs.</source>
   <translation>Se guardaron los paquetes en {folder}. Envía a cada persona el suyo.</translation>
  </message>
  <message>
   <source>Name the people to see what each would get.</source>
   <translation>Escribe los nombres para ver qué recibiría cada persona.</translation>
  </message>
  <message>
   <source>Odio writes two files. In a new Label Studio project, paste the .xml file as the labelling interface’s code, and import the .json file. When the voting is over, export as JSON and import that here. The tasks hold no votes, decisions or context.</source>
   <translation>Odio crea dos archivos. En un proyecto nuevo de Label Studio, pega el archivo .xml como código de la interfaz de etiquetado e importa el archivo .json. Al terminar la votación, exporta como JSON e importa el resultado aquí. Las tareas no contienen votos, decisiones ni contexto.</translation>
  </message>
  <message>
   <source>Label Studio tasks</source>
   <translation>Tareas de Label Studio</translation>
  </message>
  <message>
   <source>Write the tasks…</source>
   <translation>Crear las tareas…</translation>
  </message>
  <message>
   <source>Another round in Label Studio</source>
   <translation>Otra ronda en Label Studio</translation>
  </message>
  <message>
   <source>Round</source>
   <translation>Ronda</translation>
  </message>
  <message>
   <source>Where to put the tasks</source>
   <translation>Dónde guardar las tareas</translation>
  </message>
  <message>
   <source>Writing the tasks…</source>
   <translation>Creando las tareas…</translation>
  </message>
  <message>
   <source>Wrote {tasks} and {interface} to {folder}.</source>
   <translation>Se guardaron {tasks} y {interface} en {folder}.</translation>
  </message>
 </context>
</TS>
