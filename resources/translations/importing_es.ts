<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>importing</name>
  <message>
   <source>The column “{name}” is given two roles.</source>
   <translation>Se le dieron dos funciones a la columna «{name}».</translation>
  </message>
  <message>
   <source>“{name}” has no column “{typed}”. Its columns are {names}.</source>
   <translation>«{name}» no tiene ninguna columna «{typed}». Sus columnas son {names}.</translation>
  </message>
  <message>
   <source>“{name}” has {columns}, so it may hold a model’s predictions.</source>
   <translation>«{name}» tiene {columns}, así que podría contener las predicciones de un modelo.</translation>
  </message>
  <message>
   <source>If so, add --as predictions; if not, --as votes, --as decisions or --as items.</source>
   <translation>Si es así, añade --as predictions; si no, --as votes, --as decisions o --as items.</translation>
  </message>
  <message>
   <source>Say what it holds under “Import as”.</source>
   <translation>Indica qué contiene en «Importar como».</translation>
  </message>
  <message>
   <source>In “{name}”, texts repeat while “{column}” never does, so it may number the votes rather than the items.</source>
   <translation>En «{name}» los textos se repiten, pero «{column}» nunca, así que quizá numere los votos y no los ítems.</translation>
  </message>
  <message>
   <source>If so, add --id ""; if not, --id "{name}".</source>
   <translation>Si es así, añade --id ""; si no, --id "{name}".</translation>
  </message>
  <message>
   <source>If so, ignore that column; if not, choose “Id” for it.</source>
   <translation>Si es así, ignora esa columna; si no, elige «Id» para ella.</translation>
  </message>
  <message>
   <source>several votes in a cell</source>
   <translation>varios votos en una celda</translation>
  </message>
  <message>
   <source>pairs of vote and voter</source>
   <translation>pares de voto y votante</translation>
  </message>
  <message>
   <source>a column per voter</source>
   <translation>una columna por votante</translation>
  </message>
  <message>
   <source>counts per label</source>
   <translation>recuentos por etiqueta</translation>
  </message>
  <message>
   <source>multiple choice</source>
   <translation>opción múltiple</translation>
  </message>
  <message>
   <source>probabilities per label</source>
   <translation>probabilidades por etiqueta</translation>
  </message>
  <message>
   <source>a row per item and label, with a count</source>
   <translation>una fila por ítem y etiqueta, con un recuento</translation>
  </message>
  <message>
   <source>Its columns are {names}.</source>
   <translation>Sus columnas son {names}.</translation>
  </message>
  <message>
   <source>“{name}” has no rows below its header.</source>
   <translation>«{name}» no tiene filas debajo del encabezado.</translation>
  </message>
  <message>
   <source>No column of “{name}” is recognised as a text.</source>
   <translation>Ninguna columna de «{name}» se reconoce como texto.</translation>
  </message>
  <message>
   <source>No column of “{name}” is recognised as an id or a text.</source>
   <translation>Ninguna columna de «{name}» se reconoce como id ni como texto.</translation>
  </message>
  <message>
   <source>The first row must name them.</source>
   <translation>La primera fila debe llevar sus nombres.</translation>
  </message>
  <message>
   <source>Name the columns with --id, --text and --label.</source>
   <translation>Indica las columnas con --id, --text y --label.</translation>
  </message>
  <message>
   <source>Choose each column's role above the preview.</source>
   <translation>Elige la función de cada columna sobre la vista previa.</translation>
  </message>
  <message>
   <source>It is not clear which column of “{name}” holds the votes.</source>
   <translation>No está claro qué columna de «{name}» contiene los votos.</translation>
  </message>
  <message>
   <source>It is not clear which column of “{name}” holds the decisions.</source>
   <translation>No está claro qué columna de «{name}» contiene las decisiones.</translation>
  </message>
  <message>
   <source>It is not clear which column of “{name}” holds the predictions.</source>
   <translation>No está claro qué columna de «{name}» contiene las predicciones.</translation>
  </message>
  <message>
   <source>Name it with --label [QUESTION=]COL, or import the texts alone with --as items.</source>
   <translation>Indícala con --label [QUESTION=]COL, o importa solo los textos con --as items.</translation>
  </message>
  <message>
   <source>Choose its question above the preview, or import the file as texts.</source>
   <translation>Elige su pregunta sobre la vista previa, o importa el archivo como textos.</translation>
  </message>
  <message>
   <source>In “{name}”, the columns {names} answer the same question.</source>
   <translation>En «{name}», las columnas {names} responden a la misma pregunta.</translation>
  </message>
  <message>
   <source>Name the right one with --label QUESTION=COL, or each if they hold a voter each.</source>
   <translation>Indica la correcta con --label QUESTION=COL, o todas si cada una es de un votante.</translation>
  </message>
  <message>
   <source>Ignore all but one, or mark each as one voter’s labels.</source>
   <translation>Ignora todas menos una, o marca cada una como las etiquetas de un votante.</translation>
  </message>
  <message>
   <source>The decisions of “{name}” need an adjudicator.</source>
   <translation>Las decisiones de «{name}» necesitan un adjudicador.</translation>
  </message>
  <message>
   <source>the row names no adjudicator.</source>
   <translation>la fila no nombra a ningún adjudicador.</translation>
  </message>
  <message>
   <source>Add --by NAME, or name their column with --annotator.</source>
   <translation>Añade --by NAME, o indica su columna con --annotator.</translation>
  </message>
  <message>
   <source>Type a name under “Decided by”.</source>
   <translation>Escribe un nombre en «Decidido por».</translation>
  </message>
  <message>
   <source>With “{name}”, adjudicators disagree on {question} for {n:,} item. Each is a conflict, with no gold label until somebody settles it.</source>
   <translation>Con «{name}», los adjudicadores discrepan sobre {question} en {n:,} ítem. Es un conflicto, sin etiqueta gold hasta que alguien lo resuelva.</translation>
  </message>
  <message>
   <source>With “{name}”, adjudicators disagree on {question} for {n:,} items. Each is a conflict, with no gold label until somebody settles it.</source>
   <translation>Con «{name}», los adjudicadores discrepan sobre {question} en {n:,} ítems. Cada uno es un conflicto, sin etiqueta gold hasta que alguien lo resuelva.</translation>
  </message>
  <message>
   <source>To replace an earlier file, import one file of votes whose rows name no voters. A named voter’s new votes replace their old ones anyway.</source>
   <translation>Para reemplazar un archivo anterior, importa un solo archivo de votos cuyas filas no nombren a los votantes. Los votos nuevos de un votante con nombre ya reemplazan a los anteriores.</translation>
  </message>
  <message>
   <source>Round {round} has no votes from a file called “{wanted}” to replace.</source>
   <translation>La ronda {round} no tiene votos que reemplazar de un archivo llamado «{wanted}».</translation>
  </message>
  <message>
   <source>The project has no votes from a file called “{wanted}” to replace.</source>
   <translation>El proyecto no tiene votos que reemplazar de un archivo llamado «{wanted}».</translation>
  </message>
  <message>
   <source>It has those of {names}.</source>
   <translation>Tiene los de {names}.</translation>
  </message>
  <message>
   <source>“{old}” holds one voter’s votes, which the counts of “{own}” cannot replace.</source>
   <translation>«{old}» contiene los votos de un solo votante, y los recuentos de «{own}» no pueden reemplazarlos.</translation>
  </message>
  <message>
   <source>The votes of “{own}” were already added beside those of “{old}”.</source>
   <translation>Los votos de «{own}» ya se añadieron junto a los de «{old}».</translation>
  </message>
  <message>
   <source>Take that import back first, with odio undo.</source>
   <translation>Deshaz primero esa importación, con odio undo.</translation>
  </message>
  <message>
   <source>Undo that import first.</source>
   <translation>Deshaz primero esa importación.</translation>
  </message>
  <message>
   <source>The votes of “{name}” were imported as anonymous, so these take their place and stay anonymous. To credit them to “{person}”, undo that import first.</source>
   <translation>Los votos de «{name}» se importaron como anónimos, así que estos los reemplazan y siguen siendo anónimos. Para atribuirlos a «{person}», deshaz primero esa importación.</translation>
  </message>
  <message>
   <source>A spreadsheet probably rounded the ids. Go back to the original file, or open it with the id column formatted as text.</source>
   <translation>Es probable que una hoja de cálculo haya redondeado los ids. Vuelve al archivo original, o ábrelo con la columna de ids en formato de texto.</translation>
  </message>
  <message>
   <source>the row has no text.</source>
   <translation>la fila no tiene texto.</translation>
  </message>
  <message>
   <source>the row has no id.</source>
   <translation>la fila no tiene id.</translation>
  </message>
  <message>
   <source>“{name}”: the id “{item}” has two different texts, on {earlier} and {place}: {texts}. {spreadsheet}</source>
   <translation>«{name}»: el id «{item}» tiene dos textos distintos ({earlier} y {place}): {texts}. {spreadsheet}</translation>
  </message>
  <message>
   <source>{shown} and {more:,} more</source>
   <translation>{shown} y {more:,} más</translation>
  </message>
  <message>
   <source>“{name}” has ids like “{item}” ({places}). {spreadsheet}</source>
   <translation>«{name}» tiene ids como «{item}» ({places}). {spreadsheet}</translation>
  </message>
  <message>
   <source>“{name}” has another text for {n:,} known id: {ids}. The stored text stays.</source>
   <translation>«{name}» trae otro texto para {n:,} id conocido: {ids}. Se conserva el texto guardado.</translation>
  </message>
  <message>
   <source>“{name}” has another text for {n:,} known ids: {ids}. The stored text stays.</source>
   <translation>«{name}» trae otro texto para {n:,} ids conocidos: {ids}. Se conserva el texto guardado.</translation>
  </message>
  <message>
   <source>The file has {count:,} such ids.</source>
   <translation>El archivo tiene {count:,} ids así.</translation>
  </message>
  <message>
   <source>“{name}”, {place}: the project has no item with the id “{bare}”, and the row has no text to make one from.{others}</source>
   <translation>«{name}», {place}: el proyecto no tiene ningún ítem con el id «{bare}», y la fila no tiene un texto con el que crearlo.{others}</translation>
  </message>
  <message>
   <source>To list such rows and take the rest, add --match id.</source>
   <translation>Para listar esas filas e importar el resto, añade --match id.</translation>
  </message>
  <message>
   <source>To list such rows and take the rest, choose “Match by id” above.</source>
   <translation>Para listar esas filas e importar el resto, elige arriba «Emparejar por id».</translation>
  </message>
  <message>
   <source>“{name}” has no text for {n:,} new id: {ids} A later file can bring the texts.</source>
   <translation>«{name}» no trae el texto de {n:,} id nuevo: {ids} Otro archivo puede traerlo más adelante.</translation>
  </message>
  <message>
   <source>“{name}” has no text for {n:,} new ids: {ids} A later file can bring the texts.</source>
   <translation>«{name}» no trae el texto de {n:,} ids nuevos: {ids} Otro archivo puede traerlos más adelante.</translation>
  </message>
  <message>
   <source>“{name}” has no column of texts to match by.</source>
   <translation>«{name}» no tiene una columna de textos por la que emparejar.</translation>
  </message>
  <message>
   <source>A spreadsheet or pandas probably added a decimal.</source>
   <translation>Es probable que una hoja de cálculo o pandas haya añadido un decimal.</translation>
  </message>
  <message>
   <source>A spreadsheet or pandas probably dropped leading zeros.</source>
   <translation>Es probable que una hoja de cálculo o pandas haya quitado los ceros iniciales.</translation>
  </message>
  <message>
   <source>the id “{item}” is not the project’s “{twin}”, since ids are exact. {likely}</source>
   <translation>el id «{item}» no es el «{twin}» del proyecto, porque los ids son exactos. {likely}</translation>
  </message>
  <message>
   <source>Write the ids as the project has them.</source>
   <translation>Escribe los ids como están en el proyecto.</translation>
  </message>
  <message>
   <source>Write the ids as the project has them, or add --match text.</source>
   <translation>Escribe los ids como están en el proyecto, o añade --match text.</translation>
  </message>
  <message>
   <source>Write the ids as the project has them, or choose “Match by text” above.</source>
   <translation>Escribe los ids como están en el proyecto, o elige arriba «Emparejar por texto».</translation>
  </message>
  <message>
   <source>{cause} They are taken to be different items.</source>
   <translation>{cause} Se toman como ítems distintos.</translation>
  </message>
  <message>
   <source>“{name}” has another item’s text beside {n:,} known id, so those rows are left out. If the texts are right, choose “Match by text” (in a command, --match text).</source>
   <translation>«{name}» trae el texto de otro ítem junto a {n:,} id conocido, así que se omiten esas filas. Si los textos son correctos, elige «Emparejar por texto» (en un comando, --match text).</translation>
  </message>
  <message>
   <source>“{name}” has another item’s text beside {n:,} known ids, so those rows are left out. If the texts are right, choose “Match by text” (in a command, --match text).</source>
   <translation>«{name}» trae el texto de otro ítem junto a {n:,} ids conocidos, así que se omiten esas filas. Si los textos son correctos, elige «Emparejar por texto» (en un comando, --match text).</translation>
  </message>
  <message>
   <source>The question “{key}” would have over {most} labels, such as {labels}.</source>
   <translation>La pregunta «{key}» tendría más de {most} etiquetas, como {labels}.</translation>
  </message>
  <message>
   <source>Name the column that holds the labels with --label.</source>
   <translation>Indica con --label la columna que contiene las etiquetas.</translation>
  </message>
  <message>
   <source>Check which column holds the labels.</source>
   <translation>Revisa qué columna contiene las etiquetas.</translation>
  </message>
  <message>
   <source>The labels {numbers} of “{name}” are only the tool’s own numbers.</source>
   <translation>Las etiquetas {numbers} de «{name}» son solo números internos de la herramienta.</translation>
  </message>
  <message>
   <source>Give each a meaning with --map {typed}=QUESTION:LABEL, or none with --map N=.</source>
   <translation>Dale un significado a cada una con --map {typed}=QUESTION:LABEL, o ninguno con --map N=.</translation>
  </message>
  <message>
   <source>Choose what each means under “Labels”.</source>
   <translation>Elige qué significa cada valor en «Etiquetas».</translation>
  </message>
  <message>
   <source>The project has no question “{question}” for “{name}” to predict.</source>
   <translation>El proyecto no tiene la pregunta «{question}» que predice «{name}».</translation>
  </message>
  <message>
   <source>It is not clear which question the column “{column}” of “{name}” answers.</source>
   <translation>No está claro a qué pregunta responde la columna «{column}» de «{name}».</translation>
  </message>
  <message>
   <source>Say so with --question KEY. The questions are {questions}.</source>
   <translation>Indícalo con --question KEY. Las preguntas son {questions}.</translation>
  </message>
  <message>
   <source>Choose the question above the preview.</source>
   <translation>Elige la pregunta sobre la vista previa.</translation>
  </message>
  <message>
   <source>Its labels are {labels}.</source>
   <translation>Sus etiquetas son {labels}.</translation>
  </message>
  <message>
   <source>“{typed}” is mapped to “{meant}”, which is not a label of {question}. {known}</source>
   <translation>A «{typed}» se le asignó «{meant}», que no es una etiqueta de {question}. {known}</translation>
  </message>
  <message>
   <source>“{name}”, {place}: “{typed}” holds several labels of {question}.</source>
   <translation>«{name}», {place}: «{typed}» contiene varias etiquetas de {question}.</translation>
  </message>
  <message>
   <source>If each is a vote, add --column "{column}=nested:{question}"; if not, --map "{typed}=LABEL".</source>
   <translation>Si cada una es un voto, añade --column "{column}=nested:{question}"; si no, --map "{typed}=LABEL".</translation>
  </message>
  <message>
   <source>If each is a vote, give the column the role “Several votes in a cell”.</source>
   <translation>Si cada una es un voto, dale a la columna la función «Varios votos en una celda».</translation>
  </message>
  <message>
   <source>“{name}”, {place}: “{typed}” ({n:,} row) is not a label of {question}. {known}</source>
   <translation>«{name}», {place}: «{typed}» ({n:,} fila) no es una etiqueta de {question}. {known}</translation>
  </message>
  <message>
   <source>“{name}”, {place}: “{typed}” ({n:,} rows) is not a label of {question}. {known}</source>
   <translation>«{name}», {place}: «{typed}» ({n:,} filas) no es una etiqueta de {question}. {known}</translation>
  </message>
  <message>
   <source>Also unknown: {others}.</source>
   <translation>Otros valores desconocidos: {others}.</translation>
  </message>
  <message>
   <source>Add --map "{typed}=LABEL", or --map "{typed}=" for no label.</source>
   <translation>Añade --map "{typed}=LABEL", o --map "{typed}=" para no dar etiqueta.</translation>
  </message>
  <message>
   <source>If the column counts votes, name it with --counts.</source>
   <translation>Si la columna cuenta votos, indícala con --counts.</translation>
  </message>
  <message>
   <source>A cell under “{name}” may hold several votes, or the options that one voter ticked.</source>
   <translation>Una celda de «{name}» puede contener varios votos, o las opciones que marcó un solo votante.</translation>
  </message>
  <message>
   <source>Add --column "{name}=nested" for votes, or --column "{name}=choices" for options.</source>
   <translation>Añade --column "{name}=nested" si son votos, o --column "{name}=choices" si son opciones.</translation>
  </message>
  <message>
   <source>Choose the column’s role above the preview.</source>
   <translation>Elige la función de la columna sobre la vista previa.</translation>
  </message>
  <message>
   <source>Under “{name}”, {keys} may be voters with their labels, or labels with their counts.</source>
   <translation>En «{name}», {keys} pueden ser votantes con sus etiquetas, o etiquetas con sus recuentos.</translation>
  </message>
  <message>
   <source>Add --column "{name}=nested" for voters, or --counts "{name}" for labels.</source>
   <translation>Añade --column "{name}=nested" si son votantes, o --counts "{name}" si son etiquetas.</translation>
  </message>
  <message>
   <source>The columns {names} may each hold one voter’s labels.</source>
   <translation>Puede que cada una de las columnas {names} contenga las etiquetas de un votante.</translation>
  </message>
  <message>
   <source>If so, add --as votes; if they count votes, --counts for each; if neither, --as items.</source>
   <translation>Si es así, añade --as votes; si cuentan votos, --counts para cada una; en otro caso, --as items.</translation>
  </message>
  <message>
   <source>If they do, choose “Votes” under “Import as”; if not, “Texts only”.</source>
   <translation>Si es así, elige «Votos» en «Importar como»; si no, «Solo textos».</translation>
  </message>
  <message>
   <source>The columns {names} add up to {total} in a row, so they may count the votes for the labels of one question.</source>
   <translation>Las columnas {names} suman {total} por fila, así que quizá cuenten los votos de las etiquetas de una misma pregunta.</translation>
  </message>
  <message>
   <source>If so, name each with --counts QUESTION=COL; if they hold labels, with --label COL.</source>
   <translation>Si es así, indica cada una con --counts QUESTION=COL; si contienen etiquetas, con --label COL.</translation>
  </message>
  <message>
   <source>Choose their roles above the preview: “Votes for one label” if so, or else “Label”.</source>
   <translation>Elige sus funciones sobre la vista previa: si es así, «Votos de una etiqueta»; si no, «Etiqueta».</translation>
  </message>
  <message>
   <source>The columns {names} may count the votes for each label, or hold a voter each.</source>
   <translation>Las columnas {names} pueden contar los votos de cada etiqueta, o ser cada una de un votante.</translation>
  </message>
  <message>
   <source>Name each with --counts QUESTION=COL, or with --label QUESTION=COL for voters.</source>
   <translation>Indica cada una con --counts QUESTION=COL, o con --label QUESTION=COL si son votantes.</translation>
  </message>
  <message>
   <source>Choose their roles above the preview.</source>
   <translation>Elige sus funciones sobre la vista previa.</translation>
  </message>
  <message>
   <source>a list of labels, or a map from voter to label</source>
   <translation>una lista de etiquetas ni un diccionario de votantes y etiquetas</translation>
  </message>
  <message>
   <source>there are {voters} voters for {votes} votes.</source>
   <translation>el número de votantes ({voters}) no coincide con el de votos ({votes}).</translation>
  </message>
  <message>
   <source>a list of options</source>
   <translation>una lista de opciones</translation>
  </message>
  <message>
   <source>The column “{column}” of “{name}” has over {most} options.</source>
   <translation>La columna «{column}» de «{name}» tiene más de {most} opciones.</translation>
  </message>
  <message>
   <source>“{name}” has {voters} columns that name voters for {votes} of votes.</source>
   <translation>En «{name}», el número de columnas de votantes ({voters}) no coincide con el de columnas de votos ({votes}).</translation>
  </message>
  <message>
   <source>Give each its role with --column.</source>
   <translation>Dale a cada una su función con --column.</translation>
  </message>
  <message>
   <source>Give each its role above the preview.</source>
   <translation>Dale a cada una su función sobre la vista previa.</translation>
  </message>
  <message>
   <source>“{cell}”, under “{name}”, is not {shape}.</source>
   <translation>«{cell}», en «{name}», no es {shape}.</translation>
  </message>
  <message>
   <source>no label</source>
   <comment>row left out</comment>
   <translation>sin etiqueta</translation>
  </message>
  <message>
   <source>count of 0</source>
   <comment>row left out</comment>
   <translation>recuento de 0</translation>
  </message>
  <message>
   <source>voter voted again</source>
   <comment>row left out</comment>
   <translation>el votante volvió a votar</translation>
  </message>
  <message>
   <source>repeated row</source>
   <comment>row left out</comment>
   <translation>fila repetida</translation>
  </message>
  <message>
   <source>matches no item</source>
   <comment>row left out</comment>
   <translation>no coincide con ningún ítem</translation>
  </message>
  <message>
   <source>matches several items</source>
   <comment>row left out</comment>
   <translation>coincide con varios ítems</translation>
  </message>
  <message>
   <source>has the text of another item</source>
   <comment>row left out</comment>
   <translation>tiene el texto de otro ítem</translation>
  </message>
  <message>
   <source>row of totals</source>
   <comment>row left out</comment>
   <translation>fila de totales</translation>
  </message>
  <message>
   <source>already in the project</source>
   <comment>row left out</comment>
   <translation>ya está en el proyecto</translation>
  </message>
  <message>
   <source>replaced or undone</source>
   <comment>row left out</comment>
   <translation>reemplazada o deshecha</translation>
  </message>
  <message>
   <source>not about an item’s present state</source>
   <comment>row left out</comment>
   <translation>ajena al estado actual de un ítem</translation>
  </message>
  <message>
   <source>repeated header</source>
   <comment>row left out</comment>
   <translation>encabezado repetido</translation>
  </message>
  <message>
   <source>not a single choice</source>
   <comment>row left out</comment>
   <translation>no es de opción única</translation>
  </message>
  <message>
   <source>no answer</source>
   <comment>row left out</comment>
   <translation>sin respuesta</translation>
  </message>
  <message>
   <source>cancelled</source>
   <comment>row left out</comment>
   <translation>cancelada</translation>
  </message>
  <message>
   <source>draft</source>
   <comment>row left out</comment>
   <translation>borrador</translation>
  </message>
  <message>
   <source>discarded</source>
   <comment>row left out</comment>
   <translation>descartada</translation>
  </message>
  <message>
   <source>rejected</source>
   <comment>row left out</comment>
   <translation>rechazada</translation>
  </message>
  <message>
   <source>skipped</source>
   <comment>row left out</comment>
   <translation>saltada</translation>
  </message>
  <message>
   <source>expired</source>
   <comment>row left out</comment>
   <translation>caducada</translation>
  </message>
  <message>
   <source>tainted</source>
   <comment>row left out</comment>
   <translation>no fiable</translation>
  </message>
  <message>
   <source>contradicts another row on {question}</source>
   <translation>contradice otra fila sobre {question}</translation>
  </message>
  <message>
   <source>Odio’s gold, {form}</source>
   <translation>gold de Odio, {form}</translation>
  </message>
  <message>
   <source>Odio’s votes, {form}</source>
   <translation>votos de Odio, {form}</translation>
  </message>
  <message>
   <source>Odio’s log, {form}</source>
   <translation>registro de Odio, {form}</translation>
  </message>
  <message>
   <source>the scheme is damaged.</source>
   <translation>el esquema está dañado.</translation>
  </message>
  <message>
   <source>A file cannot be imported as “{role}”, only as {roles}.</source>
   <translation>Un archivo no se puede importar como «{role}», solo como {roles}.</translation>
  </message>
  <message>
   <source>Rows cannot be matched by “{match}”, only by {matches}.</source>
   <translation>Las filas no se pueden emparejar por «{match}», solo por {matches}.</translation>
  </message>
  <message>
   <source>There is no file to import.</source>
   <translation>No hay ningún archivo que importar.</translation>
  </message>
  <message>
   <source>Two of the files are called “{name}”, and would replace each other. Rename one.</source>
   <translation>Dos de los archivos se llaman «{name}», y uno reemplazaría al otro. Cámbiale el nombre a uno.</translation>
  </message>
  <message>
   <source>There is no column “{typed}”. The columns are {names}.</source>
   <translation>No hay ninguna columna «{typed}». Las columnas son {names}.</translation>
  </message>
  <message>
   <source>The column “{name}” names no question, and is taken to answer {question}.</source>
   <translation>La columna «{name}» no nombra ninguna pregunta; se entiende que responde a {question}.</translation>
  </message>
  <message>
   <source>Mapped, but found in no column of labels: {values}.</source>
   <translation>Valores asignados que no aparecen en ninguna columna de etiquetas: {values}.</translation>
  </message>
  <message>
   <source>Columns of “{name}” that differ between the rows of one item cannot be its context, and are ignored: {names}.</source>
   <translation>Las columnas de «{name}» que varían entre las filas de un mismo ítem no pueden ser su contexto y se ignoran: {names}.</translation>
  </message>
  <message>
   <source>“{name}” has one label per item, and each counts as a single vote. If the labels are final, they belong in the project as decisions instead.</source>
   <translation>«{name}» tiene una etiqueta por ítem, y cada una cuenta como un solo voto. Si las etiquetas son definitivas, conviene importarlas como decisiones.</translation>
  </message>
  <message>
   <source>the probabilities of {question} add up to {total:.2f}, over 1.</source>
   <translation>las probabilidades de {question} suman {total:.2f}, más de 1.</translation>
  </message>
  <message>
   <source>a confidence of {confidence:g} in one of two labels contradicts the label.</source>
   <translation>una confianza de {confidence:g} en una de dos etiquetas contradice la etiqueta.</translation>
  </message>
  <message>
   <source>If the column is always the same label’s probability, add --column COL=probability.</source>
   <translation>Si la columna es siempre la probabilidad de la misma etiqueta, añade --column COL=probability.</translation>
  </message>
  <message>
   <source>If the column is always the same label’s probability, give it that role.</source>
   <translation>Si la columna es siempre la probabilidad de la misma etiqueta, dale esa función.</translation>
  </message>
  <message>
   <source>“{typed}” is not a probability from 0 to 1.</source>
   <translation>«{typed}» no es una probabilidad entre 0 y 1.</translation>
  </message>
  <message>
   <source>The scheme in “{source}” lacks {labels}, which votes or decisions on {question} use.</source>
   <translation>Al esquema de «{source}» le faltan etiquetas que se usan en votos o decisiones de {question}: {labels}.</translation>
  </message>
  <message>
   <source>The new question {key} has {labels} among its labels, so such answers count. If they mean something else, or no answer, map them first.</source>
   <translation>La nueva pregunta {key} tiene {labels} entre sus etiquetas, así que esas respuestas cuentan. Si significan otra cosa, o que no hubo respuesta, asígnales antes su significado.</translation>
  </message>
  <message>
   <source>Id</source>
   <translation>Id</translation>
  </message>
  <message>
   <source>Text</source>
   <translation>Texto</translation>
  </message>
  <message>
   <source>Label</source>
   <translation>Etiqueta</translation>
  </message>
  <message>
   <source>Voter</source>
   <translation>Votante</translation>
  </message>
  <message>
   <source>Number of votes</source>
   <translation>Número de votos</translation>
  </message>
  <message>
   <source>One voter’s labels</source>
   <translation>Etiquetas de un votante</translation>
  </message>
  <message>
   <source>Several votes in a cell</source>
   <translation>Varios votos en una celda</translation>
  </message>
  <message>
   <source>Options ticked</source>
   <translation>Opciones marcadas</translation>
  </message>
  <message>
   <source>Votes for one label</source>
   <translation>Votos de una etiqueta</translation>
  </message>
  <message>
   <source>Who cast the vote beside it</source>
   <translation>Quién dio el voto de al lado</translation>
  </message>
  <message>
   <source>Round</source>
   <translation>Ronda</translation>
  </message>
  <message>
   <source>One label’s probability</source>
   <translation>Probabilidad de una etiqueta</translation>
  </message>
  <message>
   <source>Confidence in the label</source>
   <translation>Confianza en la etiqueta</translation>
  </message>
  <message>
   <source>Free text</source>
   <translation>Texto libre</translation>
  </message>
  <message>
   <source>Note</source>
   <translation>Nota</translation>
  </message>
  <message>
   <source>Tags</source>
   <translation>Marcas</translation>
  </message>
  <message>
   <source>Context</source>
   <translation>Contexto</translation>
  </message>
  <message>
   <source>Ignore</source>
   <translation>Ignorar</translation>
  </message>
  <message>
   <source>Adjudicator</source>
   <translation>Adjudicador</translation>
  </message>
  <message>
   <source>Model</source>
   <translation>Modelo</translation>
  </message>
  <message>
   <source>The same command with --json lists them all.</source>
   <translation>El mismo comando con --json las lista todas.</translation>
  </message>
  <message>
   <source>votes</source>
   <comment>read as</comment>
   <translation>votos</translation>
  </message>
  <message>
   <source>decisions</source>
   <comment>read as</comment>
   <translation>decisiones</translation>
  </message>
  <message>
   <source>items</source>
   <comment>read as</comment>
   <translation>ítems</translation>
  </message>
  <message>
   <source>predictions</source>
   <comment>read as</comment>
   <translation>predicciones</translation>
  </message>
  <message>
   <source>id</source>
   <comment>column read as</comment>
   <translation>id</translation>
  </message>
  <message>
   <source>text</source>
   <comment>column read as</comment>
   <translation>texto</translation>
  </message>
  <message>
   <source>annotator</source>
   <comment>column read as</comment>
   <translation>anotador</translation>
  </message>
  <message>
   <source>count</source>
   <comment>column read as</comment>
   <translation>recuento</translation>
  </message>
  <message>
   <source>round</source>
   <comment>column read as</comment>
   <translation>ronda</translation>
  </message>
  <message>
   <source>label</source>
   <comment>column read as</comment>
   <translation>etiqueta</translation>
  </message>
  <message>
   <source>choices</source>
   <comment>column read as</comment>
   <translation>opciones</translation>
  </message>
  <message>
   <source>nested</source>
   <comment>column read as</comment>
   <translation>varios votos</translation>
  </message>
  <message>
   <source>voter_labels</source>
   <comment>column read as</comment>
   <translation>etiquetas de un votante</translation>
  </message>
  <message>
   <source>who</source>
   <comment>column read as</comment>
   <translation>quién votó</translation>
  </message>
  <message>
   <source>label_counts</source>
   <comment>column read as</comment>
   <translation>votos de una etiqueta</translation>
  </message>
  <message>
   <source>probability</source>
   <comment>column read as</comment>
   <translation>probabilidad</translation>
  </message>
  <message>
   <source>confidence</source>
   <comment>column read as</comment>
   <translation>confianza</translation>
  </message>
  <message>
   <source>detail</source>
   <comment>column read as</comment>
   <translation>texto libre</translation>
  </message>
  <message>
   <source>note</source>
   <comment>column read as</comment>
   <translation>nota</translation>
  </message>
  <message>
   <source>tags</source>
   <comment>column read as</comment>
   <translation>marcas</translation>
  </message>
  <message>
   <source>context</source>
   <comment>column read as</comment>
   <translation>contexto</translation>
  </message>
  <message>
   <source>ignored</source>
   <comment>column read as</comment>
   <translation>ignorada</translation>
  </message>
  <message>
   <source>{name} ({form}), read as {role}</source>
   <translation>{name} ({form}), leído como {role}</translation>
  </message>
  <message>
   <source>Columns: {columns}</source>
   <translation>Columnas: {columns}</translation>
  </message>
  <message>
   <source>\n in a text is read as a line break.</source>
   <translation>\n en un texto se lee como un salto de línea.</translation>
  </message>
  <message>
   <source>Nothing is new, so nothing was added.</source>
   <translation>No hay nada nuevo, así que no se añadió nada.</translation>
  </message>
  <message>
   <source>Added {additions}.</source>
   <translation>La importación añadió {additions}.</translation>
  </message>
  <message>
   <source>The rows of {name} find their items by text.</source>
   <translation>Las filas de {name} se emparejan con sus ítems por el texto.</translation>
  </message>
  <message>
   <source>{name} is read as a newer version of {replaces}.</source>
   <translation>{name} se lee como una versión más reciente de {replaces}.</translation>
  </message>
  <message>
   <source>… and {more:,} more. {rest}</source>
   <translation>… y {more:,} más. {rest}</translation>
  </message>
  <message>
   <source>{n:,} row read = {taken:,} taken + {left_out:,} left out</source>
   <translation>{n:,} fila leída; importadas: {taken:,}; omitidas: {left_out:,}</translation>
  </message>
  <message>
   <source>{n:,} rows read = {taken:,} taken + {left_out:,} left out</source>
   <translation>{n:,} filas leídas; importadas: {taken:,}; omitidas: {left_out:,}</translation>
  </message>
  <message>
   <source>{n:,} item</source>
   <translation>{n:,} ítem</translation>
  </message>
  <message>
   <source>{n:,} items</source>
   <translation>{n:,} ítems</translation>
  </message>
  <message>
   <source>{n:,} vote in round {round}</source>
   <translation>{n:,} voto en la ronda {round}</translation>
  </message>
  <message>
   <source>{n:,} votes in round {round}</source>
   <translation>{n:,} votos en la ronda {round}</translation>
  </message>
  <message>
   <source>{n:,} vote</source>
   <translation>{n:,} voto</translation>
  </message>
  <message>
   <source>{n:,} votes</source>
   <translation>{n:,} votos</translation>
  </message>
  <message>
   <source>{n:,} decision</source>
   <translation>{n:,} decisión</translation>
  </message>
  <message>
   <source>{n:,} decisions</source>
   <translation>{n:,} decisiones</translation>
  </message>
  <message>
   <source>{n:,} prediction</source>
   <translation>{n:,} predicción</translation>
  </message>
  <message>
   <source>{n:,} predictions</source>
   <translation>{n:,} predicciones</translation>
  </message>
  <message>
   <source>Votes by question: {votes}.</source>
   <translation>Votos por pregunta: {votes}.</translation>
  </message>
  <message>
   <source>Decisions by question: {decisions}.</source>
   <translation>Decisiones por pregunta: {decisions}.</translation>
  </message>
  <message>
   <source>Replaced: {n:,} earlier vote.</source>
   <translation>Se reemplaza {n:,} voto anterior.</translation>
  </message>
  <message>
   <source>Replaced: {n:,} earlier votes.</source>
   <translation>Se reemplazan {n:,} votos anteriores.</translation>
  </message>
  <message>
   <source>Replaced: {n:,} earlier decision by the same adjudicator.</source>
   <translation>Se reemplaza {n:,} decisión anterior del mismo adjudicador.</translation>
  </message>
  <message>
   <source>Replaced: {n:,} earlier decisions by the same adjudicator.</source>
   <translation>Se reemplazan {n:,} decisiones anteriores del mismo adjudicador.</translation>
  </message>
  <message>
   <source>Overridden by the same voter further down the file: {n:,} vote.</source>
   <translation>{n:,} voto queda anulado por otro del mismo votante más abajo en el archivo.</translation>
  </message>
  <message>
   <source>Overridden by the same voter further down the file: {n:,} votes.</source>
   <translation>{n:,} votos quedan anulados por otros del mismo votante más abajo en el archivo.</translation>
  </message>
  <message>
   <source>Given a missing text or context: {n:,} known item.</source>
   <translation>{n:,} ítem conocido recibe el texto o el contexto que le faltaba.</translation>
  </message>
  <message>
   <source>Given a missing text or context: {n:,} known items.</source>
   <translation>{n:,} ítems conocidos reciben el texto o el contexto que les faltaba.</translation>
  </message>
  <message>
   <source>New question {key}, with the labels {labels}.</source>
   <translation>Nueva pregunta {key}, con las etiquetas {labels}.</translation>
  </message>
  <message>
   <source>{role} of {question}</source>
   <translation>{role} de {question}</translation>
  </message>
  <message>
   <source>The decisions of {name} are credited to {people}.</source>
   <translation>Las decisiones de {name} se atribuyen a {people}.</translation>
  </message>
  <message>
   <source>The predictions of {name} are credited to {people}.</source>
   <translation>Las predicciones de {name} se atribuyen a {people}.</translation>
  </message>
  <message>
   <source>The votes of {name} are credited to {people}.</source>
   <translation>Los votos de {name} se atribuyen a {people}.</translation>
  </message>
  <message>
   <source>{place} reads like a total, but does not hold the columns’ sums, so it is taken as an item.</source>
   <translation>{place} parece un total, pero no contiene las sumas de las columnas, así que se toma como un ítem.</translation>
  </message>
  <message>
   <source>{place} holds the sums of the columns, and is left out.</source>
   <translation>{place} contiene las sumas de las columnas y se omite.</translation>
  </message>
  <message>
   <source>one voter cannot cast {count:,} votes at once.</source>
   <translation>un votante no puede emitir {count:,} votos a la vez.</translation>
  </message>
  <message>
   <source>The votes of “{name}” are added to those of “{source}” on {n:,} item.</source>
   <translation>Los votos de «{name}» se suman a los de «{source}» en {n:,} ítem.</translation>
  </message>
  <message>
   <source>The votes of “{name}” are added to those of “{source}” on {n:,} items.</source>
   <translation>Los votos de «{name}» se suman a los de «{source}» en {n:,} ítems.</translation>
  </message>
  <message>
   <source>The anonymous votes of “{name}” are added to those of “{source}” on {n:,} item.</source>
   <translation>Los votos anónimos de «{name}» se suman a los de «{source}» en {n:,} ítem.</translation>
  </message>
  <message>
   <source>The anonymous votes of “{name}” are added to those of “{source}” on {n:,} items.</source>
   <translation>Los votos anónimos de «{name}» se suman a los de «{source}» en {n:,} ítems.</translation>
  </message>
  <message>
   <source>If it is a newer version of the same votes, choose “Replaces {source}” in the window; after a command, undo this import and repeat it with --replaces "{source}".</source>
   <translation>Si es una versión más reciente de los mismos votos, elige «Reemplaza {source}» en la ventana; tras un comando, deshaz esta importación y repítela con --replaces "{source}".</translation>
  </message>
  <message>
   <source>The votes of “{name}” are already in round {earlier}, so they are not added to round {round_name}. To move them, undo the import of “{file}” first.</source>
   <translation>Los votos de «{name}» ya están en la ronda {earlier}, así que no se añaden a la ronda {round_name}. Para moverlos, deshaz primero la importación de «{file}».</translation>
  </message>
  <message>
   <source>“{name}” gives one item over {most:,} votes for a label.</source>
   <translation>«{name}» da a un ítem más de {most:,} votos para una etiqueta.</translation>
  </message>
  <message>
   <source>Correct the cell, or empty it for no votes.</source>
   <translation>Corrige la celda, o vacíala si no hay votos.</translation>
  </message>
  <message>
   <source>the count “{typed}” is not a whole number from 0 to {most}, in plain digits.</source>
   <translation>el recuento «{typed}» no es un número entero de 0 a {most} escrito solo con dígitos.</translation>
  </message>
  <message>
   <source>If the column holds no counts, add --count "".</source>
   <translation>Si la columna no contiene recuentos, añade --count "".</translation>
  </message>
  <message>
   <source>If the column holds no counts, give it another role.</source>
   <translation>Si la columna no contiene recuentos, dale otra función.</translation>
  </message>
 </context>
</TS>
