<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>formats</name>
  <message>
   <source>the text</source>
   <translation>el texto</translation>
  </message>
  <message>
   <source>the id</source>
   <translation>el id</translation>
  </message>
  <message>
   <source>the date</source>
   <translation>la fecha</translation>
  </message>
  <message>
   <source>this is not a whole JSON value. {forms}</source>
   <translation>esto no es un valor JSON completo. {forms}</translation>
  </message>
  <message>
   <source>this is not an object with named fields.</source>
   <translation>esto no es un objeto con campos con nombre.</translation>
  </message>
  <message>
   <source>Its columns are {names}.</source>
   <translation>Sus columnas son {names}.</translation>
  </message>
  <message>
   <source>“{name}” has no values under “{column}” for {role}. {columns}</source>
   <translation>«{name}» no tiene valores en «{column}» para {role}. {columns}</translation>
  </message>
  <message>
   <source>It is not clear which column of “{name}” holds the text. {columns} Name it (in a command, with --text).</source>
   <translation>No está claro qué columna de «{name}» contiene el texto. {columns} Indícala (en un comando, con --text).</translation>
  </message>
  <message>
   <source>Odio reads CSV, TSV, XLSX, ODS, XLS, JSON, JSON Lines and plain text, alone or in a ZIP.</source>
   <translation>Odio lee CSV, TSV, XLSX, ODS, XLS, JSON, JSON Lines y texto plano, sueltos o en un ZIP.</translation>
  </message>
  <message>
   <source>a database or an Odio project</source>
   <translation>una base de datos o un proyecto de Odio</translation>
  </message>
  <message>
   <source>a PDF</source>
   <translation>un PDF</translation>
  </message>
  <message>
   <source>a Parquet file</source>
   <translation>un archivo Parquet</translation>
  </message>
  <message>
   <source>compressed with gzip</source>
   <translation>un archivo comprimido con gzip</translation>
  </message>
  <message>
   <source>a 7-Zip archive</source>
   <translation>un archivo 7-Zip</translation>
  </message>
  <message>
   <source>a RAR archive</source>
   <translation>un archivo RAR</translation>
  </message>
  <message>
   <source>“{name}” is over 1 GB. Split it into smaller files.</source>
   <translation>«{name}» ocupa más de 1 GB. Divídelo en archivos más pequeños.</translation>
  </message>
  <message>
   <source>“{path}” cannot be read: {reason}.</source>
   <translation>No se puede leer «{path}»: {reason}.</translation>
  </message>
  <message>
   <source>“{name}” is {container}. {advice}</source>
   <translation>«{name}» es {container}. {advice}</translation>
  </message>
  <message>
   <source>“{name}” cannot be read: {fault}</source>
   <translation>No se puede leer «{name}»: {fault}</translation>
  </message>
  <message>
   <source>“{name}” is an archive inside an archive. Unpack it first.</source>
   <translation>«{name}» es un archivo comprimido dentro de otro. Descomprímelo primero.</translation>
  </message>
  <message>
   <source>“{name}” holds no table with rows. {advice}</source>
   <translation>«{name}» no contiene ninguna tabla con filas. {advice}</translation>
  </message>
  <message>
   <source>Files in “{name}” that are empty or are not tables were not read: {files}.</source>
   <translation>No se leyeron los archivos de «{name}» que están vacíos o no son tablas: {files}.</translation>
  </message>
  <message>
   <source>“{name}” is empty.</source>
   <translation>«{name}» está vacío.</translation>
  </message>
  <message>
   <source>There is no encoding “{encoding}”.</source>
   <translation>No existe la codificación «{encoding}».</translation>
  </message>
  <message>
   <source>“{name}” is not all in {encoding}. Save it again as UTF-8.</source>
   <translation>«{name}» no está todo en {encoding}. Vuelve a guardarlo como UTF-8.</translation>
  </message>
  <message>
   <source>“{name}” is not a text file. {advice}</source>
   <translation>«{name}» no es un archivo de texto. {advice}</translation>
  </message>
  <message>
   <source>“{name}” is not in UTF-8, and was taken to be in {encoding}. Check the accents; if they are wrong, name the encoding (in a command, with --encoding).</source>
   <translation>«{name}» no está en UTF-8 y se leyó como {encoding}. Revisa las tildes; si están mal, indica la codificación (en un comando, con --encoding).</translation>
  </message>
  <message>
   <source>row {row}</source>
   <translation>fila {row}</translation>
  </message>
  <message>
   <source>record {record}</source>
   <translation>registro {record}</translation>
  </message>
  <message>
   <source>line {line}</source>
   <translation>línea {line}</translation>
  </message>
  <message>
   <source>“{name}”, {place}: {fault}</source>
   <translation>«{name}», {place}: {fault}</translation>
  </message>
 </context>
</TS>
