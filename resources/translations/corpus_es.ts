<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>corpus</name>
  <message>
   <source>The adjudicator needs a name.</source>
   <translation>Hace falta el nombre del adjudicador.</translation>
  </message>
  <message>
   <source>The item “{item}” is excluded. Bring it back before deciding it.</source>
   <translation>El ítem «{item}» está excluido. Recupéralo antes de decidirlo.</translation>
  </message>
  <message>
   <source>{key} is asked only when {parent} is {label}, which is not so for the item “{item}”. Decide {parent} first.</source>
   <translation>{key} solo se pregunta cuando {parent} es {label}, y no es el caso del ítem «{item}». Decide primero {parent}.</translation>
  </message>
  <message>
   <source>Decide the item first: a note or a tag belongs to a decision of yours.</source>
   <translation>Primero decide el ítem: las notas y las marcas pertenecen a una decisión tuya.</translation>
  </message>
  <message>
   <source>{name} has nothing to undo.</source>
   <translation>{name} no tiene nada que deshacer.</translation>
  </message>
  <message>
   <source>{name} has nothing to redo.</source>
   <translation>{name} no tiene nada que rehacer.</translation>
  </message>
  <message>
   <source>The project has no item with the id “{item_id}”.</source>
   <translation>El proyecto no tiene ningún ítem con el id «{item_id}».</translation>
  </message>
  <message>
   <source>Spanish</source>
   <translation>Español</translation>
  </message>
  <message>
   <source>Polish</source>
   <translation>Polaco</translation>
  </message>
  <message>
   <source>Odio’s default</source>
   <translation>El habitual de Odio</translation>
  </message>
  <message>
   <source>Kunc and Saravia’s</source>
   <translation>El de Kunc y Saravia</translation>
  </message>
  <message>
   <source>Baseline</source>
   <translation>Línea base</translation>
  </message>
  <message>
   <source>Always answers the first label.</source>
   <translation>Responde siempre la primera etiqueta.</translation>
  </message>
  <message>
   <source>Odio’s own: a linear SVM on words and runs of letters.</source>
   <translation>El propio de Odio: una SVM lineal sobre palabras y secuencias de letras.</translation>
  </message>
  <message>
   <source>Averages word vectors that it learns from the labels.</source>
   <translation>Promedia vectores de palabras que aprende de las etiquetas.</translation>
  </message>
  <message>
   <source>Kunc and Saravia’s SVM, on fastText vectors pooled by EigenSent, and LSA.</source>
   <translation>La SVM de Kunc y Saravia, sobre vectores de fastText agregados con EigenSent, y LSA.</translation>
  </message>
  <message>
   <source>An LSTM over fastText vectors, with LSA.</source>
   <translation>Una LSTM sobre vectores de fastText, con LSA.</translation>
  </message>
  <message>
   <source>Convolutions over fastText vectors, with LSA.</source>
   <translation>Convoluciones sobre vectores de fastText, con LSA.</translation>
  </message>
  <message>
   <source>Encoder</source>
   <translation>Codificador</translation>
  </message>
  <message>
   <source>Odio’s SVM with a transformer’s vectors added.</source>
   <translation>La SVM de Odio, más los vectores de un transformer.</translation>
  </message>
  <message>
   <source>agreed</source>
   <comment>an expert’s answer</comment>
   <translation>estuvo de acuerdo</translation>
  </message>
  <message>
   <source>overruled</source>
   <comment>an expert’s answer</comment>
   <translation>no prevaleció</translation>
  </message>
  <message>
   <source>changed later</source>
   <comment>an expert’s answer</comment>
   <translation>la cambió después</translation>
  </message>
  <message>
   <source>The question “{key}” {problem}.</source>
   <translation>La pregunta «{key}» {problem}.</translation>
  </message>
  <message>
   <source>needs a key that is not empty and has no “=” or “:”</source>
   <translation>necesita una clave que no esté vacía ni tenga «=» o «:»</translation>
  </message>
  <message>
   <source>needs another key, because the export has a column of that name</source>
   <translation>necesita otra clave, porque la exportación tiene una columna con ese nombre</translation>
  </message>
  <message>
   <source>has {n:,} labels, and must have from 1 to {most}</source>
   <translation>tiene {n:,} etiquetas y debe tener de 1 a {most}</translation>
  </message>
  <message>
   <source>has a label without a key</source>
   <translation>tiene una etiqueta sin clave</translation>
  </message>
  <message>
   <source>has two labels with the same key</source>
   <translation>tiene dos etiquetas con la misma clave</translation>
  </message>
  <message>
   <source>needs a different single digit as each label's shortcut</source>
   <translation>necesita un dígito distinto como tecla de cada etiqueta</translation>
  </message>
  <message>
   <source>has the level “{level}”; the levels are {levels}</source>
   <translation>tiene el nivel «{level}»; los niveles son {levels}</translation>
  </message>
  <message>
   <source>needs a margin and a minimum of votes of at least 1</source>
   <translation>necesita un margen y un mínimo de votos de al menos 1</translation>
  </message>
  <message>
   <source>has the level {level}, so each label's key must be a number</source>
   <translation>tiene el nivel {level}, así que la clave de cada etiqueta debe ser un número</translation>
  </message>
  <message>
   <source>has the level ratio, so no label can be negative</source>
   <translation>tiene el nivel de razón, así que ninguna etiqueta puede ser negativa</translation>
  </message>
  <message>
   <source>“{typed}” is not a label of {key}. Its labels are {value}.</source>
   <translation>«{typed}» no es una etiqueta de {key}. Sus etiquetas son {value}.</translation>
  </message>
  <message>
   <source>The scheme has two questions with the key “{key}”.</source>
   <translation>El esquema tiene dos preguntas con la clave «{key}».</translation>
  </message>
  <message>
   <source>The question “{key}” needs another key, because the export has a column of that name.</source>
   <translation>La pregunta «{key}» necesita otra clave, porque la exportación tiene una columna con ese nombre.</translation>
  </message>
  <message>
   <source>The question “{key}” depends on “{question}”, which must come before it.</source>
   <translation>La pregunta «{key}» depende de «{question}», que debe ir antes.</translation>
  </message>
  <message>
   <source>The question “{key}” is asked when {question} is “{label}”, but there is no such label.</source>
   <translation>La pregunta «{key}» se hace cuando {question} es «{label}», pero esa etiqueta no existe.</translation>
  </message>
  <message>
   <source>The project has no questions yet. Import some votes or texts first.</source>
   <translation>El proyecto aún no tiene preguntas. Primero importa votos o textos.</translation>
  </message>
  <message>
   <source>There is no question “{key}”. The questions are {keys}.</source>
   <translation>No existe la pregunta «{key}». Las preguntas son {keys}.</translation>
  </message>
  <message>
   <source>text</source>
   <comment>kind of value</comment>
   <translation>un texto</translation>
  </message>
  <message>
   <source>a whole number</source>
   <translation>un número entero</translation>
  </message>
  <message>
   <source>true or false</source>
   <translation>true o false</translation>
  </message>
  <message>
   <source>a list</source>
   <translation>una lista</translation>
  </message>
  <message>
   <source>a list of texts</source>
   <translation>una lista de textos</translation>
  </message>
  <message>
   <source>a table</source>
   <translation>una tabla</translation>
  </message>
  <message>
   <source>The scheme</source>
   <translation>El esquema</translation>
  </message>
  <message>
   <source>A question</source>
   <translation>Una pregunta</translation>
  </message>
  <message>
   <source>The condition of “{key}”</source>
   <translation>La condición de «{key}»</translation>
  </message>
  <message>
   <source>A label of “{question}”</source>
   <translation>Una etiqueta de «{question}»</translation>
  </message>
  <message>
   <source>{owner} must be a table with {settings}.</source>
   <translation>{owner} debe ser una tabla con {settings}.</translation>
  </message>
  <message>
   <source>{owner} has the unknown setting “{name}”. It can have {known}.</source>
   <translation>{owner} tiene el ajuste desconocido «{name}». Puede tener {known}.</translation>
  </message>
  <message>
   <source>{owner} needs {kind} for “{name}”.</source>
   <translation>{owner} necesita {kind} en «{name}».</translation>
  </message>
  <message>
   <source>{owner} lacks “{name}”.</source>
   <translation>{owner} no tiene «{name}».</translation>
  </message>
  <message>
   <source>{n:,} tweet</source>
   <translation>{n:,} tuit</translation>
  </message>
  <message>
   <source>{n:,} tweets</source>
   <translation>{n:,} tuits</translation>
  </message>
  <message>
   <source>blind</source>
   <comment>decision</comment>
   <translation>a ciegas</translation>
  </message>
  <message>
   <source>assisted</source>
   <comment>decision</comment>
   <translation>asistida</translation>
  </message>
  <message>
   <source>bulk</source>
   <comment>decision</comment>
   <translation>en bloque</translation>
  </message>
  <message>
   <source>imported</source>
   <comment>decision</comment>
   <translation>importada</translation>
  </message>
  <message>
   <source>excluded</source>
   <comment>tweet</comment>
   <translation>excluido</translation>
  </message>
  <message>
   <source>set aside</source>
   <comment>tweet</comment>
   <translation>apartado</translation>
  </message>
  <message>
   <source>no votes</source>
   <translation>sin votos</translation>
  </message>
  <message>
   <source>tied</source>
   <translation>empate</translation>
  </message>
  <message>
   <source>Undecidable</source>
   <translation>Indecidible</translation>
  </message>
  <message>
   <source>{label} (at {percent}, which is high for that label)</source>
   <translation type="unfinished" />
  </message>
 </context>
</TS>
