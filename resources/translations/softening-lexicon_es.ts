<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>softening-lexicon</name>
  <message>
   <source>Select the expression in the text first.</source>
   <translation>Selecciona primero la expresión en el texto.</translation>
  </message>
  <message>
   <source>The language is one of {names}.</source>
   <translation>El idioma debe ser uno de estos: {names}.</translation>
  </message>
  <message>
   <source>Unannotated finds</source>
   <translation>Hallazgos sin anotar</translation>
  </message>
  <message>
   <source>Annotated</source>
   <comment>texts</comment>
   <translation>Anotados</translation>
  </message>
  <message>
   <source>Conflicts</source>
   <translation>Conflictos</translation>
  </message>
  <message>
   <source>All tweets</source>
   <translation>Todos los tuits</translation>
  </message>
  <message>
   <source>In conflict. Saving settles it.</source>
   <translation>En conflicto. Al guardar se resuelve.</translation>
  </message>
  <message>
   <source>Annotated by {author}.</source>
   <translation>Anotada por {author}.</translation>
  </message>
  <message>
   <source>Marked as not vulgar by {author}.</source>
   <translation>Marcada como no vulgar por {author}.</translation>
  </message>
  <message>
   <source>Saving replaces {forms}.</source>
   <translation>Al guardar reemplazas {forms}.</translation>
  </message>
  <message>
   <source>Not saved yet.</source>
   <translation>Aún sin guardar.</translation>
  </message>
  <message>
   <source>The synonyms are from this lemma’s last annotation.</source>
   <translation>Los sinónimos proceden de la última anotación de este lema.</translation>
  </message>
  <message>
   <source>The synonyms are from your word list.</source>
   <translation>Los sinónimos proceden de tu lista de palabras.</translation>
  </message>
  <message>
   <source>The synonyms are from the model-labelled starter lexicon.</source>
   <translation>Los sinónimos proceden del léxico inicial, etiquetado por un modelo.</translation>
  </message>
  <message>
   <source>removed the annotation</source>
   <translation>quitó la anotación</translation>
  </message>
  <message>
   <source>not vulgar here</source>
   <translation>aquí no es vulgar</translation>
  </message>
  <message>
   <source>Drafted</source>
   <comment>pair</comment>
   <translation>Borrador</translation>
  </message>
  <message>
   <source>Edited</source>
   <comment>pair</comment>
   <translation>Editado</translation>
  </message>
  <message>
   <source>Check the form</source>
   <comment>pair</comment>
   <translation>Revisar la forma</translation>
  </message>
  <message>
   <source>Still vulgar</source>
   <comment>pair</comment>
   <translation>Aún vulgar</translation>
  </message>
  <message>
   <source>In conflict</source>
   <comment>pair</comment>
   <translation>En conflicto</translation>
  </message>
  <message>
   <source>Left out</source>
   <comment>pair</comment>
   <translation>Omitido</translation>
  </message>
  <message>
   <source>Not written: {tally}.</source>
   <translation>Sin escribir: {tally}.</translation>
  </message>
  <message>
   <source>No pair is ready. Annotate expressions with milder synonyms first.</source>
   <translation>No hay ningún par listo. Anota primero expresiones con sinónimos más suaves.</translation>
  </message>
  <message>
   <source>Wrote the pairs to {file} ({tally}).</source>
   <translation>Se escribieron los pares en {file} ({tally}).</translation>
  </message>
  <message>
   <source>{rows}: {new:,} new, {changed:,} in place of an annotation, {known:,} already there, {count:,} left out.</source>
   <translation>{rows}. Nuevas: {new:,}; en lugar de una anotación: {changed:,}; ya presentes: {known:,}; omitidas: {count:,}.</translation>
  </message>
  <message>
   <source>{n:,} row</source>
   <translation>{n:,} fila</translation>
  </message>
  <message>
   <source>{n:,} rows</source>
   <translation>{n:,} filas</translation>
  </message>
  <message>
   <source>And {count:,} more.</source>
   <translation>Y {count:,} más.</translation>
  </message>
  <message>
   <source>“{name}” must have from 1 to {most_rows:,} rows.</source>
   <translation>«{name}» debe tener de 1 a {most_rows:,} filas.</translation>
  </message>
  <message>
   <source>“{file}” has several columns for “{column}”.</source>
   <translation>«{file}» tiene varias columnas para «{column}».</translation>
  </message>
  <message>
   <source>“{file}” has no column “{column}”.</source>
   <translation>«{file}» no tiene una columna «{column}».</translation>
  </message>
  <message>
   <source>The table’s columns are {names}</source>
   <translation>Las columnas de la tabla son {names}</translation>
  </message>
  <message>
   <source>“{form}” is covered by an earlier row.</source>
   <translation>Una fila anterior ya abarca «{form}».</translation>
  </message>
  <message>
   <source>“{form}” is not in its context.</source>
   <translation>«{form}» no aparece en su contexto.</translation>
  </message>
  <message>
   <source>Left out: {texts} in conflict.</source>
   <translation>Sin incluir: {texts} en conflicto.</translation>
  </message>
  <message>
   <source>{n:,} text</source>
   <translation>{n:,} texto</translation>
  </message>
  <message>
   <source>{n:,} texts</source>
   <translation>{n:,} textos</translation>
  </message>
  <message>
   <source>No expression is annotated yet.</source>
   <translation>Aún no hay ninguna expresión anotada.</translation>
  </message>
  <message>
   <source>Wrote {n:,} expression to {file}.</source>
   <translation>Se escribió {n:,} expresión en {file}.</translation>
  </message>
  <message>
   <source>Wrote {n:,} expressions to {file}.</source>
   <translation>Se escribieron {n:,} expresiones en {file}.</translation>
  </message>
  <message>
   <source>The lemma is empty.</source>
   <translation>El lema está vacío.</translation>
  </message>
  <message>
   <source>“{lemma}” is over {longest} characters, too long for an expression.</source>
   <translation>«{lemma}» tiene más de {longest} caracteres, demasiados para una expresión.</translation>
  </message>
  <message>
   <source>“{name}”, line {number}: {error}</source>
   <translation>«{name}», línea {number}: {error}</translation>
  </message>
  <message>
   <source>“{name}” has over {most_words:,} words. List lemmas, not every form.</source>
   <translation>«{name}» tiene más de {most_words:,} palabras. Incluye los lemas, no todas las formas.</translation>
  </message>
  <message>
   <source>“{name}” has no words.</source>
   <translation>«{name}» no tiene palabras.</translation>
  </message>
  <message>
   <source>“{name}” has all its words on one line. Put each on a line of its own.</source>
   <translation>«{name}» tiene todas las palabras en una sola línea. Pon una por línea.</translation>
  </message>
  <message>
   <source>“{name}” is over 5 MB, too large for a word list.</source>
   <translation>«{name}» ocupa más de 5 MB, demasiado para una lista de palabras.</translation>
  </message>
  <message>
   <source>“{path}” cannot be read: {reason}.</source>
   <translation>No se puede leer «{path}»: {reason}.</translation>
  </message>
  <message>
   <source>“{name}” cannot be read as a list of words: {error}.</source>
   <translation>No se puede leer «{name}» como lista de palabras: {error}.</translation>
  </message>
 </context>
</TS>
