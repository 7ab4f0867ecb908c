<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>ui-agreement</name>
  <message>
   <source>Releases</source>
   <translation>Versiones publicadas</translation>
  </message>
  <message>
   <source>Earlier releases</source>
   <translation>Versiones anteriores</translation>
  </message>
  <message>
   <source>Write it again…</source>
   <translation>Volver a generarla…</translation>
  </message>
  <message>
   <source>Deal afresh, instead of keeping the splits of earlier releases</source>
   <translation>Repartir de nuevo, en vez de conservar las particiones de versiones publicadas anteriores</translation>
  </message>
  <message>
   <source>Ids without the texts</source>
   <translation>Ids sin los textos</translation>
  </message>
  <message>
   <source>Replace mentions, links and voters’ names</source>
   <translation>Sustituir menciones, enlaces y nombres de votantes</translation>
  </message>
  <message>
   <source>Name</source>
   <translation>Nombre</translation>
  </message>
  <message>
   <source>Train/dev/test</source>
   <translation>Train/dev/test</translation>
  </message>
  <message>
   <source>Seed</source>
   <translation>Semilla</translation>
  </message>
  <message>
   <source>Data statement</source>
   <translation>Declaración de datos</translation>
  </message>
  <message>
   <source>A release freezes the project as it is now, and writes a folder with the gold, its splits, the report, the guide, a data statement and checksums. You can go on working, and write the same folder again at any time.</source>
   <translation>Una versión publicada congela el proyecto tal como está y genera una carpeta con el gold, sus particiones, el informe, la guía, una declaración de datos y sumas de verificación. Puedes seguir trabajando y volver a generar la misma carpeta cuando quieras.</translation>
  </message>
  <message>
   <source>Freeze and write…</source>
   <translation>Congelar y generar…</translation>
  </message>
  <message>
   <source>New release</source>
   <translation>Nueva versión</translation>
  </message>
  <message>
   <source>Counting…</source>
   <translation>Contando…</translation>
  </message>
  <message>
   <source>Writing the release…</source>
   <translation>Generando la versión…</translation>
  </message>
  <message>
   <source>Wrote the release to {folder}</source>
   <translation>Se guardó la versión en {folder}</translation>
  </message>
  <message>
   <source>Wrote the release to {folder}, with the same checksums.</source>
   <translation>Se guardó la versión en {folder}, con las mismas sumas de verificación.</translation>
  </message>
  <message>
   <source>Where to put the release’s folder</source>
   <translation>Dónde guardar la carpeta de la versión</translation>
  </message>
  <message>
   <source>Click a bar, a tile or a stretch of the lines to open those tweets in the queue.</source>
   <translation>Haz clic en una barra, una casilla o un tramo de las líneas para abrir esos tuits en la cola.</translation>
  </message>
  <message>
   <source>A random sample, decided blind, tells how often the unreviewed gold is wrong.</source>
   <translation>Una muestra aleatoria, decidida a ciegas, indica cuánto falla el gold sin revisar.</translation>
  </message>
  <message>
   <source>The corpus and methods</source>
   <translation>El corpus y los métodos</translation>
  </message>
  <message>
   <source>Break alpha down by</source>
   <translation>Desglosar el alfa por</translation>
  </message>
  <message>
   <source>Draw an audit…</source>
   <translation>Empezar una auditoría…</translation>
  </message>
  <message>
   <source>No voters’ names in files</source>
   <translation>Anonimizar a los votantes</translation>
  </message>
  <message>
   <source>Write the report…</source>
   <translation>Generar el informe…</translation>
  </message>
  <message>
   <source>Releases…</source>
   <translation>Versiones publicadas…</translation>
  </message>
  <message>
   <source>Count their votes again</source>
   <translation>Volver a contar sus votos</translation>
  </message>
  <message>
   <source>Set their votes aside…</source>
   <translation>Apartar sus votos…</translation>
  </message>
  <message>
   <source>Select a voter in the table.</source>
   <translation>Selecciona un votante en la tabla.</translation>
  </message>
  <message>
   <source>The votes of {voter} stay in the project but stop counting, on every question. Reports give alpha both ways. Why?</source>
   <translation>Los votos de {voter} siguen en el proyecto, pero dejan de contar en todas las preguntas. Los informes dan el alfa con y sin ellos. ¿Cuál es el motivo?</translation>
  </message>
  <message>
   <source>Set a voter’s votes aside</source>
   <translation>Apartar los votos de un votante</translation>
  </message>
  <message>
   <source>Set aside</source>
   <comment>verb</comment>
   <translation>Apartar</translation>
  </message>
  <message>
   <source>Counting the votes again…</source>
   <translation>Recontando los votos…</translation>
  </message>
  <message>
   <source>Break alpha down by…</source>
   <translation>Desglosar el alfa por…</translation>
  </message>
  <message>
   <source>Write the report</source>
   <translation>Generar el informe</translation>
  </message>
  <message>
   <source>Writing the report…</source>
   <translation>Generando el informe…</translation>
  </message>
  <message>
   <source>Wrote {path}. Open it in a browser to read or print it.</source>
   <translation>Se guardó {path}. Ábrelo en un navegador para leerlo o imprimirlo.</translation>
  </message>
 </context>
</TS>
