<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>agreement</name>
  <message>
   <source>No item has two votes to compare.</source>
   <translation>Ningún ítem tiene dos votos que comparar.</translation>
  </message>
  <message>
   <source>Items with two or more votes have only one label among them, so agreement cannot be told from chance.</source>
   <translation>En los ítems con dos o más votos aparece una sola etiqueta, así que el acuerdo no se distingue del azar.</translation>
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
   <source>Nobody chose it on an item with two votes.</source>
   <translation>Nadie la eligió en un ítem con dos votos.</translation>
  </message>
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
 </context>
</TS>
