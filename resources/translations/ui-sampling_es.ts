<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>ui-sampling</name>
  <message>
   <source>Dumps (*.csv *.tsv *.txt *.json *.jsonl *.ndjson *.gz);;All files (*)</source>
   <translation>Volcados (*.csv *.tsv *.txt *.json *.jsonl *.ndjson *.gz);;Todos los archivos (*)</translation>
  </message>
  <message>
   <source>Picks candidates for annotation from a large file of tweets: those that have the terms below, and some at random. They are spread over the dates, without duplicates. Case and accents do not matter. The built-in lists are from Kunc and Saravia (2020).</source>
   <translation>Selecciona candidatos para anotar de un archivo grande de tuits: los que contienen los términos de abajo y algunos al azar. Se reparten entre las fechas, sin duplicados. No se distinguen mayúsculas ni tildes. Las listas incluidas son de Kunc y Saravia (2020).</translation>
  </message>
  <message>
   <source>Sample a dump</source>
   <translation>Muestrear un volcado</translation>
  </message>
  <message>
   <source>Choose the dump…</source>
   <translation>Elegir el volcado…</translation>
  </message>
  <message>
   <source>CSV, TSV, JSON Lines or a text on each line; it may be gzipped.</source>
   <translation>CSV, TSV, JSON Lines o un texto por línea; puede estar comprimido con gzip.</translation>
  </message>
  <message>
   <source>Automatic</source>
   <comment>column or encoding</comment>
   <translation>Automática</translation>
  </message>
  <message>
   <source>The same seed gives the same sample.</source>
   <translation>La misma semilla da la misma muestra.</translation>
  </message>
  <message>
   <source>Tweets, at most</source>
   <translation>Máximo de tuits</translation>
  </message>
  <message>
   <source>Of them at random</source>
   <translation>De ellos, al azar</translation>
  </message>
  <message>
   <source>Text column</source>
   <translation>Columna de texto</translation>
  </message>
  <message>
   <source>Id column</source>
   <translation>Columna de id</translation>
  </message>
  <message>
   <source>Date column</source>
   <translation>Columna de fecha</translation>
  </message>
  <message>
   <source>Encoding</source>
   <translation>Codificación</translation>
  </message>
  <message>
   <source>Seed</source>
   <translation>Semilla</translation>
  </message>
  <message>
   <source>Pick the tweets…</source>
   <translation>Seleccionar los tuits…</translation>
  </message>
  <message>
   <source>Where to put the sample</source>
   <translation>Dónde guardar la muestra</translation>
  </message>
  <message>
   <source>Reading the dump…</source>
   <translation>Leyendo el volcado…</translation>
  </message>
  <message>
   <source>The dump to sample</source>
   <translation>El volcado que se va a muestrear</translation>
  </message>
  <message>
   <source>Word lists (*.toml)</source>
   <translation>Listas de palabras (*.toml)</translation>
  </message>
  <message>
   <source>Hateful</source>
   <comment>terms</comment>
   <translation>De odio</translation>
  </message>
  <message>
   <source>One of these is enough.</source>
   <translation>Basta con uno de estos.</translation>
  </message>
  <message>
   <source>Aggressive</source>
   <comment>terms</comment>
   <translation>Agresivos</translation>
  </message>
  <message>
   <source>Needs a second term, of any list.</source>
   <translation>Piden otro término, de cualquier lista.</translation>
  </message>
  <message>
   <source>Dependent</source>
   <comment>terms</comment>
   <translation>Dependientes</translation>
  </message>
  <message>
   <source>Needs an insult or aggressive term.</source>
   <translation>Piden un insulto o término agresivo.</translation>
  </message>
  <message>
   <source>General insults</source>
   <translation>Insultos generales</translation>
  </message>
  <message>
   <source>Shared by all the groups.</source>
   <translation>Comunes a todos los grupos.</translation>
  </message>
  <message>
   <source>Target group</source>
   <translation>Grupo destinatario</translation>
  </message>
  <message>
   <source>Remove</source>
   <translation>Quitar</translation>
  </message>
  <message>
   <source>A term on each line</source>
   <translation>Un término por línea</translation>
  </message>
  <message>
   <source>Add a group…</source>
   <translation>Añadir un grupo…</translation>
  </message>
  <message>
   <source>Load lists…</source>
   <translation>Cargar listas…</translation>
  </message>
  <message>
   <source>Save lists…</source>
   <translation>Guardar listas…</translation>
  </message>
  <message>
   <source>Your changes to the word lists are not saved. Discard them?</source>
   <translation>Tus cambios en las listas de palabras no están guardados. ¿Descartarlos?</translation>
  </message>
  <message>
   <source>Discard</source>
   <translation>Descartar</translation>
  </message>
  <message>
   <source>A new target group</source>
   <translation>Un grupo destinatario nuevo</translation>
  </message>
  <message>
   <source>Its name:</source>
   <translation>Su nombre:</translation>
  </message>
  <message>
   <source>Add</source>
   <translation>Añadir</translation>
  </message>
  <message>
   <source>Remove the group “{group}” and its three lists?</source>
   <translation>¿Quitar el grupo «{group}» y sus tres listas?</translation>
  </message>
  <message>
   <source>Load word lists</source>
   <translation>Cargar listas de palabras</translation>
  </message>
  <message>
   <source>Save the word lists</source>
   <translation>Guardar las listas de palabras</translation>
  </message>
  <message>
   <source>hateful</source>
   <comment>rule</comment>
   <translation>de odio</translation>
  </message>
  <message>
   <source>aggressive</source>
   <comment>rule</comment>
   <translation>agresivo</translation>
  </message>
  <message>
   <source>dependent</source>
   <comment>rule</comment>
   <translation>dependiente</translation>
  </message>
  <message>
   <source>insult</source>
   <comment>rule</comment>
   <translation>insulto</translation>
  </message>
  <message>
   <source>random</source>
   <comment>rule</comment>
   <translation>al azar</translation>
  </message>
  <message>
   <source>The sample</source>
   <translation>La muestra</translation>
  </message>
  <message>
   <source>Back</source>
   <translation>Atrás</translation>
  </message>
  <message>
   <source>Close</source>
   <translation>Cerrar</translation>
  </message>
  <message>
   <source>Import the picks…</source>
   <translation>Importar la muestra…</translation>
  </message>
  <message>
   <source>Wrote {name}</source>
   <translation>Se guardó {name}</translation>
  </message>
 </context>
</TS>
