<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>softening</name>
  <message>
   <source>Duplicate: change nothing</source>
   <translation>Duplicar: no cambiar nada</translation>
  </message>
  <message>
   <source>Delete: mask with stars</source>
   <translation>Borrar: enmascarar con asteriscos</translation>
  </message>
  <message>
   <source>Substitute: a milder synonym</source>
   <translation>Sustituir: un sinónimo más suave</translation>
  </message>
  <message>
   <source>Model: rewrite with a fine-tuned model</source>
   <translation>Modelo: reescribir con un modelo afinado</translation>
  </message>
  <message>
   <source>duplicate</source>
   <comment>method</comment>
   <translation>duplicar</translation>
  </message>
  <message>
   <source>delete</source>
   <comment>method</comment>
   <translation>borrar</translation>
  </message>
  <message>
   <source>substitute</source>
   <comment>method</comment>
   <translation>sustituir</translation>
  </message>
  <message>
   <source>model</source>
   <comment>method</comment>
   <translation>modelo</translation>
  </message>
  <message>
   <source>The method “model”</source>
   <translation>El método «model»</translation>
  </message>
  <message>
   <source>Choose the folder of a fine-tuned model (in a command, with --model FOLDER).</source>
   <translation>Elige la carpeta de un modelo afinado (en un comando, con --model FOLDER).</translation>
  </message>
  <message>
   <source>There is no folder “{model}”. Fine-tune a model into one first.</source>
   <translation>No existe la carpeta «{model}». Primero afina un modelo y guárdalo en una.</translation>
  </message>
  <message>
   <source>Texts too long for the model, which were rewritten in pieces</source>
   <translation>Textos demasiado largos para el modelo, que se reescribieron por partes</translation>
  </message>
  <message>
   <source>Texts that the model could not finish, which stay as vulgar as they were, whole or in part</source>
   <translation>Textos que el modelo no pudo terminar y que siguen igual de vulgares, en todo o en parte</translation>
  </message>
  <message>
   <source>Texts that the model cut to under half their length, whole or in part</source>
   <translation>Textos que el modelo redujo a menos de la mitad, en todo o en parte</translation>
  </message>
  <message>
   <source>Odio did not fine-tune this model, and cannot tell what it has learnt, or from what.</source>
   <translation>Odio no afinó este modelo y no puede saber qué aprendió ni de qué datos.</translation>
  </message>
  <message>
   <source>{count:,} (no. {places})</source>
   <translation>{count:,} (n.º {places})</translation>
  </message>
  <message>
   <source>“{name}” is the file to be softened. Save the result under another name.</source>
   <translation>«{name}» es el archivo que se va a suavizar. Guarda el resultado con otro nombre.</translation>
  </message>
  <message>
   <source>a spreadsheet, a document or a ZIP</source>
   <translation>una hoja de cálculo, un documento o un ZIP</translation>
  </message>
  <message>
   <source>“{path}” cannot be read: {reason}.</source>
   <translation>No se puede leer «{path}»: {reason}.</translation>
  </message>
  <message>
   <source>“{name}” is over 100 MB. Split it into smaller files.</source>
   <translation>«{name}» ocupa más de 100 MB. Divídelo en archivos más pequeños.</translation>
  </message>
  <message>
   <source>“{name}” is {container}. Save it as plain text, with a text on each line.</source>
   <translation>«{name}» es {container}. Guárdalo como texto plano, con un texto por línea.</translation>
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
   <source>“{name}”, line {number}: it is over {max_text_length:,} characters long.</source>
   <translation>«{name}», línea {number}: tiene más de {max_text_length:,} caracteres.</translation>
  </message>
  <message>
   <source>“{name}” has no rows.</source>
   <translation>«{name}» no tiene filas.</translation>
  </message>
  <message>
   <source>“{name}” holds {count} tables. Save the one you want by itself.</source>
   <translation>«{name}» contiene {count} tablas. Guarda por separado la que quieras.</translation>
  </message>
  <message>
   <source>The column “{column}” cannot hold both the vulgar and the softened texts.</source>
   <translation>La columna «{column}» no puede contener a la vez los textos vulgares y los suavizados.</translation>
  </message>
  <message>
   <source>No row of “{name}” has a text in {columns}.</source>
   <translation>Ninguna fila de «{name}» tiene texto en {columns}.</translation>
  </message>
  <message>
   <source>Rows left out for an empty cell in {columns}: {count:,}.</source>
   <translation>Filas omitidas por tener una celda vacía en {columns}: {count:,}.</translation>
  </message>
  <message>
   <source>“{file}” has no column “{column}”.</source>
   <translation>«{file}» no tiene una columna «{column}».</translation>
  </message>
  <message>
   <source>the vulgar texts</source>
   <translation>los textos vulgares</translation>
  </message>
  <message>
   <source>the softened texts</source>
   <translation>los textos suavizados</translation>
  </message>
  <message>
   <source>“{file}” does not say which column holds {what}.</source>
   <translation>«{file}» no indica qué columna contiene {what}.</translation>
  </message>
  <message>
   <source>Head that column “{header}” (or, in a command, name it with {flag}). The first row has: {names}.</source>
   <translation>Titula esa columna «{header}» (o, en un comando, indícala con {flag}). La primera fila tiene: {names}.</translation>
  </message>
  <message>
   <source>PPL (median)</source>
   <translation>PPL (mediana)</translation>
  </message>
  <message>
   <source>Scores on {file} (distinct texts: {texts:,})</source>
   <translation>Puntuaciones sobre {file} (textos distintos: {texts:,})</translation>
  </message>
  <message>
   <source>Method</source>
   <translation>Método</translation>
  </message>
  <message>
   <source>Changed</source>
   <comment>texts</comment>
   <translation>Cambiados</translation>
  </message>
  <message>
   <source>GM needs both an encoder, for CS, and a GPT-2-type model, for PPL.</source>
   <translation>GM requiere un codificador, para CS, y un modelo de tipo GPT-2, para PPL.</translation>
  </message>
  <message>
   <source>the share of results in which {judge} finds nothing vulgar. It finds something in {vulgar_before:,} of the {texts:,} originals; the rest pass even if unchanged.</source>
   <translation>la proporción de resultados en los que {judge} no encuentra nada vulgar. En los originales encuentra algo en {vulgar_before:,} de {texts:,}; el resto pasa aunque no cambie.</translation>
  </message>
  <message>
   <source>the mean cosine similarity of a result and its original, by {encoder}, which reads the first 128 tokens of each.</source>
   <translation>la similitud coseno media entre un resultado y su original, según {encoder}, que lee los primeros 128 tokens de cada uno.</translation>
  </message>
  <message>
   <source>the lemmas in both a result and its original, as a share of those in either; the mean.</source>
   <translation>los lemas comunes a un resultado y su original, como proporción de los que hay en cualquiera de los dos; la media.</translation>
  </message>
  <message>
   <source>sacreBLEU of the results against the originals. Like CS and WO, it is highest when nothing changes.</source>
   <translation>sacreBLEU de los resultados frente a los originales. Como CS y WO, es máximo cuando nada cambia.</translation>
  </message>
  <message>
   <source>sacreBLEU of the results against the file’s own softened texts.</source>
   <translation>sacreBLEU de los resultados frente a los textos suavizados del propio archivo.</translation>
  </message>
  <message>
   <source>the mean perplexity of a result under {perplexity_model}. Lower reads better, if that model knows the language. A few odd texts can sway the mean, but not the median.</source>
   <translation>la perplejidad media de un resultado según {perplexity_model}. Cuanto más baja, mejor se lee, si ese modelo conoce el idioma. Unos pocos textos atípicos pueden alterar la media, pero no la mediana.</translation>
  </message>
  <message>
   <source>the cube root of 100·CS × 100·STA ÷ PPL for each text, then the mean. It does not follow from the other columns.</source>
   <translation>la raíz cúbica de 100·CS × 100·STA ÷ PPL para cada texto, y luego la media. No se deduce de las otras columnas.</translation>
  </message>
  <message>
   <source>Choose at least one method to score.</source>
   <translation>Elige al menos un método que puntuar.</translation>
  </message>
  <message>
   <source>Cosine similarity or perplexity</source>
   <translation>El cálculo de la similitud coseno o de la perplejidad</translation>
  </message>
  <message>
   <source>STA and GM flatter {names}: the judge is their own lexicon, so it misses whatever they miss. Choose another word list as the judge.</source>
   <translation>STA y GM favorecen a {names}: el juez es su propio léxico, así que pasa por alto las mismas palabras. Elige otra lista de palabras como juez.</translation>
  </message>
  <message>
   <source>the word list “{name}”</source>
   <translation>la lista de palabras «{name}»</translation>
  </message>
  <message>
   <source>Odio’s Spanish lexicon</source>
   <translation>el léxico español de Odio</translation>
  </message>
  <message>
   <source>Odio’s Polish lexicon</source>
   <translation>el léxico polaco de Odio</translation>
  </message>
  <message>
   <source>{lexicon}, with your words</source>
   <translation>{lexicon} ampliado con tus palabras</translation>
  </message>
  <message>
   <source>“{name}” has no texts.</source>
   <translation>«{name}» no tiene textos.</translation>
  </message>
  <message>
   <source>“{name}” has only texts that a model has learnt from. Score it on others.</source>
   <translation>«{name}» solo tiene textos con los que se entrenó un modelo. Puntúalo con otros.</translation>
  </message>
  <message>
   <source>Texts left out for every method, since a model has learnt from them: {learnt:,}.</source>
   <translation>Textos omitidos en todos los métodos porque un modelo se entrenó con ellos: {learnt:,}.</translation>
  </message>
  <message>
   <source>off</source>
   <comment>soften</comment>
   <translation>desactivado</translation>
  </message>
  <message>
   <source>masks</source>
   <comment>soften</comment>
   <translation>con asteriscos</translation>
  </message>
  <message>
   <source>substitutes</source>
   <comment>soften</comment>
   <translation>con sinónimos</translation>
  </message>
 </context>
</TS>
