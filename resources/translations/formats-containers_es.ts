<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>formats-containers</name>
  <message>
   <source>“{name}” holds over {most:,} files. Import them in parts.</source>
   <translation>«{name}» contiene más de {most:,} archivos. Impórtalos por partes.</translation>
  </message>
  <message>
   <source>“{name}” unpacks to over 1 GB. Split it into smaller files.</source>
   <translation>«{name}» ocupa más de 1 GB al descomprimirse. Divídelo en archivos más pequeños.</translation>
  </message>
  <message>
   <source>“{name}” is protected by a password. Unpack it and import its files.</source>
   <translation>«{name}» está protegido con contraseña. Descomprímelo e importa sus archivos.</translation>
  </message>
  <message>
   <source>“{name}” is damaged or incomplete, and cannot be unpacked.</source>
   <translation>«{name}» está dañado o incompleto y no se puede descomprimir.</translation>
  </message>
  <message>
   <source>tabs</source>
   <translation>tabulaciones</translation>
  </message>
  <message>
   <source>commas</source>
   <translation>comas</translation>
  </message>
  <message>
   <source>semicolons</source>
   <translation>punto y coma</translation>
  </message>
  <message>
   <source>bars</source>
   <translation>barras verticales</translation>
  </message>
  <message>
   <source>“{name}”, line {line}: {fault}</source>
   <translation>«{name}», línea {line}: {fault}</translation>
  </message>
  <message>
   <source>“{name}” is empty.</source>
   <translation>«{name}» está vacío.</translation>
  </message>
  <message>
   <source>a text on each line, {encoding}</source>
   <translation>un texto por línea, {encoding}</translation>
  </message>
  <message>
   <source>separated by {separators}</source>
   <translation>separado por {separators}</translation>
  </message>
  <message>
   <source>one column</source>
   <translation>una columna</translation>
  </message>
  <message>
   <source>a quotation mark is not closed, or one inside a quoted cell is not doubled.</source>
   <translation>hay comillas sin cerrar, o sin duplicar dentro de una celda entrecomillada.</translation>
  </message>
  <message>
   <source>{too_long}, or its quotes never end.</source>
   <translation>{too_long}, o sus comillas nunca se cierran.</translation>
  </message>
  <message>
   <source>The row is cut short, or a text with a line break is not in quotation marks.</source>
   <translation>La fila está cortada, o hay un texto con un salto de línea que no va entre comillas.</translation>
  </message>
  <message>
   <source>A text that holds {separators} must be in quotation marks.</source>
   <translation>Un texto que contenga {separators} debe ir entre comillas.</translation>
  </message>
  <message>
   <source>the row has {n:,} cell, and the header has {width}. {cause}</source>
   <translation>la fila tiene {n:,} celda y el encabezado, {width}. {cause}</translation>
  </message>
  <message>
   <source>the row has {n:,} cells, and the header has {width}. {cause}</source>
   <translation>la fila tiene {n:,} celdas y el encabezado, {width}. {cause}</translation>
  </message>
  <message>
   <source>{n:,} title row above the header</source>
   <translation>{n:,} fila de título sobre el encabezado</translation>
  </message>
  <message>
   <source>{n:,} title rows above the header</source>
   <translation>{n:,} filas de título sobre el encabezado</translation>
  </message>
  <message>
   <source>“{name}”, {place}: this is not an object with named fields.</source>
   <translation>«{name}», {place}: esto no es un objeto con campos con nombre.</translation>
  </message>
  <message>
   <source>line {line}</source>
   <translation>línea {line}</translation>
  </message>
  <message>
   <source>line {line}, character {character}</source>
   <translation>línea {line}, carácter {character}</translation>
  </message>
  <message>
   <source>“{name}”, {place}: the JSON is broken or cut short.</source>
   <translation>«{name}», {place}: el JSON está mal formado o cortado.</translation>
  </message>
  <message>
   <source>it holds {count:,} lists of records. Save each as a file of its own.</source>
   <translation>contiene {count:,} listas de registros. Guarda cada una en su propio archivo.</translation>
  </message>
  <message>
   <source>its JSON is nested over {most} levels deep.</source>
   <translation>su JSON tiene más de {most} niveles de anidamiento.</translation>
  </message>
  <message>
   <source>the key “{key}” comes twice in one object, so one value would be lost.</source>
   <translation>la clave «{key}» aparece dos veces en un objeto, así que se perdería un valor.</translation>
  </message>
  <message>
   <source>its records have over {most:,} different fields.</source>
   <translation>sus registros tienen más de {most:,} campos distintos.</translation>
  </message>
  <message>
   <source>a cell is over {most:,} characters long</source>
   <translation>una celda tiene más de {most:,} caracteres</translation>
  </message>
  <message>
   <source>“{name}” has over {most:,} columns.</source>
   <translation>«{name}» tiene más de {most:,} columnas.</translation>
  </message>
  <message>
   <source>The name of a field in “{name}” holds half of a character (a lone surrogate), as when a text is cut inside an emoji.</source>
   <translation>El nombre de un campo de «{name}» contiene medio carácter (un sustituto Unicode suelto), como cuando un texto se corta en mitad de un emoji.</translation>
  </message>
  <message>
   <source>{too_long}, in “{header}”.</source>
   <translation>{too_long}, en «{header}».</translation>
  </message>
  <message>
   <source>“{header}” holds half of a character (a lone surrogate), as when a text is cut inside an emoji.</source>
   <translation>«{header}» contiene medio carácter (un sustituto Unicode suelto), como cuando un texto se corta en mitad de un emoji.</translation>
  </message>
  <message>
   <source>“{name}” is protected by a password. Save a copy without one.</source>
   <translation>«{name}» está protegido con contraseña. Guarda una copia sin ella.</translation>
  </message>
  <message>
   <source>“{name}” is not a spreadsheet, or is damaged.</source>
   <translation>«{name}» no es una hoja de cálculo, o está dañado.</translation>
  </message>
  <message>
   <source>Sheets of “{name}” that are hidden or have a single row were not read: {sheets}.</source>
   <translation>No se leyeron las hojas de «{name}» que están ocultas o tienen una sola fila: {sheets}.</translation>
  </message>
  <message>
   <source>A sheet of “{name}” reaches column {column} and row {row:,}, which makes over {most:,} cells. Delete any stray cells, or save the table as CSV.</source>
   <translation>Una hoja de «{name}» llega hasta la columna {column} y la fila {row:,}, lo que da más de {most:,} celdas. Borra las celdas sueltas o guarda la tabla como CSV.</translation>
  </message>
  <message>
   <source>spreadsheet</source>
   <translation>hoja de cálculo</translation>
  </message>
  <message>
   <source>A dump is CSV, TSV, JSON Lines or a text on each line, and may be gzipped.</source>
   <translation>Un volcado es un CSV, un TSV, JSON Lines o un texto por línea, y puede estar comprimido con gzip.</translation>
  </message>
  <message>
   <source>a spreadsheet or a ZIP</source>
   <translation>una hoja de cálculo o un ZIP</translation>
  </message>
  <message>
   <source>“{name}” is {container}. {forms}</source>
   <translation>«{name}» es {container}. {forms}</translation>
  </message>
  <message>
   <source>There is no encoding “{encoding}”.</source>
   <translation>No existe la codificación «{encoding}».</translation>
  </message>
  <message>
   <source>“{name}”, line {line}: it is over {most:,} characters long. {forms}</source>
   <translation>«{name}», línea {line}: tiene más de {most:,} caracteres. {forms}</translation>
  </message>
  <message>
   <source>“{path}” is not a file. {forms}</source>
   <translation>«{path}» no es un archivo. {forms}</translation>
  </message>
  <message>
   <source>“{path}” cannot be read: {reason}.</source>
   <translation>No se puede leer «{path}»: {reason}.</translation>
  </message>
  <message>
   <source>“{name}” is not all in {encoding}. Name its encoding (in a command, with --encoding).</source>
   <translation>«{name}» no está todo en {encoding}. Indica su codificación (en un comando, con --encoding).</translation>
  </message>
 </context>
</TS>
