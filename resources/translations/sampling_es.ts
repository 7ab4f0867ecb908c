<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>sampling</name>
  <message>
   <source>On import, the columns rule, group and terms become context, which could sway whoever sees it. Ignore them there to keep them out of the project.</source>
   <translation>Al importar, las columnas rule, group y terms pasan a ser contexto, que podría influir en quien lo vea. Ignóralas en ese paso para que no entren en el proyecto.</translation>
  </message>
  <message>
   <source>A sample has from 1 to {most:,} tweets.</source>
   <translation>Una muestra tiene de 1 a {most:,} tuits.</translation>
  </message>
  <message>
   <source>The random tweets are a share from 0 to 1, such as 0.2 or 20%.</source>
   <translation>Los tuits al azar son una proporción entre 0 y 1, como 0.2 o 20%.</translation>
  </message>
  <message>
   <source>“{name}” is the dump itself. Give the sample another name.</source>
   <translation>«{name}» es el propio volcado. Ponle otro nombre a la muestra.</translation>
  </message>
  <message>
   <source>A sample is a CSV file and needs the ending .csv, which “{name}” lacks.</source>
   <translation>Una muestra es un archivo CSV y necesita la extensión .csv, que «{name}» no tiene.</translation>
  </message>
  <message>
   <source>“{name}”, line {line}: the id “{item}” was probably rounded by a spreadsheet. Go back to the original file.</source>
   <translation>«{name}», línea {line}: es probable que una hoja de cálculo haya redondeado el id «{item}». Vuelve al archivo original.</translation>
  </message>
  <message>
   <source>None of the {n:,} tweet in the dump meets a rule. Check the word lists and the column of texts.</source>
   <translation>El volcado tiene {n:,} tuit, y no cumple ninguna regla. Revisa las listas de palabras y la columna de textos.</translation>
  </message>
  <message>
   <source>None of the {n:,} tweets in the dump meets a rule. Check the word lists and the column of texts.</source>
   <translation>Ninguno de los {n:,} tuits del volcado cumple una regla. Revisa las listas de palabras y la columna de textos.</translation>
  </message>
  <message>
   <source>The dump has no tweet with a text.</source>
   <translation>El volcado no tiene ningún tuit con texto.</translation>
  </message>
  <message>
   <source>One reads “{date}”.</source>
   <translation>Una de las fechas es «{date}».</translation>
  </message>
  <message>
   <source>The dump has too few different tweets that fit for a sample of {size:,}.</source>
   <translation>El volcado no tiene suficientes tuits distintos y adecuados para una muestra de {size:,}.</translation>
  </message>
  <message>
   <source>No dates could be read, so the picks are not spread over time.{example}</source>
   <translation>No se pudo leer ninguna fecha, así que la selección no se distribuye en el tiempo.{example}</translation>
  </message>
  <message>
   <source>Without a date that can be read: {n:,} tweet, counted as one day.{example}</source>
   <translation>Hay {n:,} tuit sin fecha legible, que cuenta como un día aparte.{example}</translation>
  </message>
  <message>
   <source>Without a date that can be read: {n:,} tweets, counted as one day.{example}</source>
   <translation>Hay {n:,} tuits sin fecha legible, que cuentan como un solo día.{example}</translation>
  </message>
  <message>
   <source>Dates like {date} do not tell the day from the month. The picks are still spread over them.</source>
   <translation>En fechas como {date} no se distingue el día del mes. Aun así, la selección se distribuye entre ellas.</translation>
  </message>
  <message>
   <source>A spreadsheet could run {n:,} pick as a formula, for starting with =, +, - or @. Import the file into Odio without opening it there.</source>
   <translation>Una hoja de cálculo podría ejecutar como fórmula {n:,} tuit elegido, por empezar con =, +, - o @. Importa el archivo en Odio sin abrirlo en ella.</translation>
  </message>
  <message>
   <source>A spreadsheet could run {n:,} picks as a formula, for starting with =, +, - or @. Import the file into Odio without opening it there.</source>
   <translation>Una hoja de cálculo podría ejecutar como fórmulas {n:,} tuits elegidos, por empezar con =, +, - o @. Importa el archivo en Odio sin abrirlo en ella.</translation>
  </message>
  <message>
   <source>Passed over for having the id of another pick: {n:,} tweet. Check the column of ids.</source>
   <translation>Se descartó {n:,} tuit por tener el id de otro ya elegido. Revisa la columna de ids.</translation>
  </message>
  <message>
   <source>Passed over for having the id of another pick: {n:,} tweets. Check the column of ids.</source>
   <translation>Se descartaron {n:,} tuits por tener el id de otro ya elegido. Revisa la columna de ids.</translation>
  </message>
  <message>
   <source>Picked {picked:,} of {n:,} tweet.</source>
   <translation>Selección: {picked:,} de {n:,} tuit.</translation>
  </message>
  <message>
   <source>Picked {picked:,} of {n:,} tweets.</source>
   <translation>Selección: {picked:,} de {n:,} tuits.</translation>
  </message>
  <message>
   <source>Tweets that meet a rule, copies included: {matched:,}.</source>
   <translation>Tuits que cumplen una regla, incluidas las copias: {matched:,}.</translation>
  </message>
  <message>
   <source>Left out without a text: {count:,}.</source>
   <translation>Omitidos por no tener texto: {count:,}.</translation>
  </message>
  <message>
   <source>Left out with half of a character: {count:,}.</source>
   <translation>Omitidos por tener medio carácter: {count:,}.</translation>
  </message>
  <message>
   <source>unknown</source>
   <comment>month</comment>
   <translation>desconocido</translation>
  </message>
  <message>
   <source>By rule</source>
   <translation>Por regla</translation>
  </message>
  <message>
   <source>By target group</source>
   <translation>Por grupo destinatario</translation>
  </message>
  <message>
   <source>By month</source>
   <translation>Por mes</translation>
  </message>
  <message>
   <source>The term “{term}” has no word in it, so it could never match.</source>
   <translation>El término «{term}» no contiene ninguna palabra, así que nunca coincidiría.</translation>
  </message>
  <message>
   <source>It is over 1 MB.</source>
   <translation>El archivo ocupa más de 1 MB.</translation>
  </message>
  <message>
   <source>The word lists “{path}” cannot be read: {reason}.</source>
   <translation>No se pueden leer las listas de palabras «{path}»: {reason}.</translation>
  </message>
  <message>
   <source>The word lists “{name}” must be saved as UTF-8.</source>
   <translation>Las listas de palabras «{name}» deben guardarse como UTF-8.</translation>
  </message>
  <message>
   <source>The word lists “{name}” are not valid TOML: {error}.</source>
   <translation>Las listas de palabras «{name}» no son TOML válido: {error}.</translation>
  </message>
  <message>
   <source>The word lists “{name}” cannot be used. {error}</source>
   <translation>No se pueden usar las listas de palabras «{name}». {error}</translation>
  </message>
  <message>
   <source>A file of word lists needs the ending .toml, which “{name}” lacks.</source>
   <translation>Un archivo de listas de palabras necesita la extensión .toml, que «{name}» no tiene.</translation>
  </message>
  <message>
   <source>The lists are over 1 MB, so their file could not be loaded again.</source>
   <translation>Las listas ocupan más de 1 MB, así que su archivo no podría volver a cargarse.</translation>
  </message>
  <message>
   <source>the file</source>
   <translation>el archivo</translation>
  </message>
  <message>
   <source>It needs a target group, such as [groups.racism].</source>
   <translation>Falta un grupo destinatario, como [groups.racism].</translation>
  </message>
  <message>
   <source>the group “{name}”</source>
   <translation>el grupo «{name}»</translation>
  </message>
  <message>
   <source>In {place}, the terms must be in lists named {allowed}.</source>
   <translation>En {place}, los términos deben ir en listas llamadas {allowed}.</translation>
  </message>
  <message>
   <source>In {place}, “{key}” is none of {allowed}.</source>
   <translation>En {place}, «{key}» no es ninguna de estas claves: {allowed}.</translation>
  </message>
  <message>
   <source>“{key}” must be a list of terms in quotation marks.</source>
   <translation>«{key}» debe ser una lista de términos entre comillas.</translation>
  </message>
 </context>
</TS>
