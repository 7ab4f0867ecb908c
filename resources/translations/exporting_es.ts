<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>exporting</name>
  <message>
   <source>fastText cannot tell the labels “{twin}” and “{key}” apart: it allows no spaces.</source>
   <translation>fastText no puede distinguir las etiquetas «{twin}» y «{key}»: no admite espacios.</translation>
  </message>
  <message>
   <source>{question} has no votes, and is still pending for {n:,} tweet.</source>
   <translation>{question} no tiene votos y sigue pendiente en {n:,} tuit.</translation>
  </message>
  <message>
   <source>{question} has no votes, and is still pending for {n:,} tweets.</source>
   <translation>{question} no tiene votos y sigue pendiente en {n:,} tuits.</translation>
  </message>
  <message>
   <source>{question} has a label “{undecidable}”, which the log cannot tell from giving no label.</source>
   <translation>{question} tiene una etiqueta «{undecidable}», que el registro no puede distinguir de no dar ninguna.</translation>
  </message>
  <message>
   <source>Adding the items without a label</source>
   <translation>Añadir los ítems sin etiqueta</translation>
  </message>
  <message>
   <source>Guarding for Excel</source>
   <translation>Proteger para Excel</translation>
  </message>
  <message>
   <source>Adding names and notes</source>
   <translation>Añadir nombres y notas</translation>
  </message>
  <message>
   <source>Choosing a question</source>
   <translation>Elegir una pregunta</translation>
  </message>
  <message>
   <source>Splitting</source>
   <translation>Dividir en particiones</translation>
  </message>
  <message>
   <source>Dealing the splits afresh</source>
   <translation>Repartir de nuevo las particiones</translation>
  </message>
  <message>
   <source>Leaving out the texts</source>
   <translation>Omitir los textos</translation>
  </message>
  <message>
   <source>Anonymising</source>
   <translation>Anonimizar</translation>
  </message>
  <message>
   <source>Filling with the crowd’s narrow lead</source>
   <translation>Completar con la ventaja ajustada de la multitud</translation>
  </message>
  <message>
   <source>Gold labels</source>
   <translation>Etiquetas gold</translation>
  </message>
  <message>
   <source>All votes</source>
   <translation>Todos los votos</translation>
  </message>
  <message>
   <source>Soft labels</source>
   <translation>Etiquetas blandas</translation>
  </message>
  <message>
   <source>Decision log</source>
   <translation>Registro de decisiones</translation>
  </message>
  <message>
   <source>Excel workbook</source>
   <translation>Libro de Excel</translation>
  </message>
  <message>
   <source>Thesis TSV</source>
   <translation>TSV de la tesis</translation>
  </message>
  <message>
   <source>Odio does not write {ending} files. End the name in one of {endings}, or keep it and add --format.</source>
   <translation>Odio no escribe archivos {ending}. Usa una de las extensiones {endings}, o deja el nombre y añade --format.</translation>
  </message>
  <message>
   <source>There is no export “{what}”. The exports are {exports}.</source>
   <translation>No existe la exportación «{what}». Las exportaciones son {exports}.</translation>
  </message>
  <message>
   <source>There is no format “{key}”. The formats are {formats}.</source>
   <translation>No existe el formato «{key}». Los formatos son {formats}.</translation>
  </message>
  <message>
   <source>The format {format} ({ending}) holds only gold labels. Use one of {endings}.</source>
   <translation>El formato {format} ({ending}) solo admite etiquetas gold. Usa uno de estos: {endings}.</translation>
  </message>
  <message>
   <source>{doing} does not apply to the format {format}.</source>
   <translation>La opción «{doing}» no se aplica al formato {format}.</translation>
  </message>
  <message>
   <source>{doing} does not apply to the export “{export}”.</source>
   <translation>La opción «{doing}» no se aplica a la exportación «{export}».</translation>
  </message>
  <message>
   <source>Dealing afresh needs splits. Add --splits, such as --splits 80/10/10.</source>
   <translation>Para repartir de nuevo hacen falta particiones. Añade --splits, por ejemplo --splits 80/10/10.</translation>
  </message>
  <message>
   <source>The splits “{typed}” must be whole percentages that add up to 100: train, dev and test as in 80/10/10, or train and test as in 80/20.</source>
   <translation>Las particiones «{typed}» deben ser porcentajes enteros que sumen 100: train, dev y test, como en 80/10/10, o train y test, como en 80/20.</translation>
  </message>
  <message>
   <source>“{name}” was imported into this project.</source>
   <translation>«{name}» se importó a este proyecto.</translation>
  </message>
  <message>
   <source>“{name}” exists, and is not a file as Odio wrote it.</source>
   <translation>«{name}» ya existe y no es un archivo tal como lo escribió Odio.</translation>
  </message>
  <message>
   <source>Nothing was written. Choose another name, or add --overwrite.</source>
   <translation>No se escribió nada. Elige otro nombre o añade --overwrite.</translation>
  </message>
  <message>
   <source>“{name}” names a project file. Export under another name.</source>
   <translation>«{name}» es el nombre de un archivo de proyecto. Exporta con otro nombre.</translation>
  </message>
  <message>
   <source>CSV, for programs</source>
   <translation>CSV, para programas</translation>
  </message>
  <message>
   <source>The name “{name}” must end in {endings}.</source>
   <translation>El nombre «{name}» debe terminar en {endings}.</translation>
  </message>
  <message>
   <source>The folder “{parent}” does not exist.</source>
   <translation>La carpeta «{parent}» no existe.</translation>
  </message>
  <message>
   <source>Releases disagree on the split of {n:,} tweet or its duplicates, which is not where “{name}” has it.</source>
   <translation>Las versiones publicadas discrepan sobre la partición de {n:,} tuit o de sus duplicados, que no queda donde lo tiene «{name}».</translation>
  </message>
  <message>
   <source>Releases disagree on the splits of {n:,} tweets or their duplicates, which are not where “{name}” has them.</source>
   <translation>Las versiones publicadas discrepan sobre las particiones de {n:,} tuits o de sus duplicados, que no quedan donde los tiene «{name}».</translation>
  </message>
  <message>
   <source>These splits do not keep those released as {names}. A model trained on one must not be tested on the other.</source>
   <translation>Estas particiones no conservan las publicadas como {names}. Un modelo entrenado con unas no debe evaluarse con las otras.</translation>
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
   <source>Left out: {reasons}.</source>
   <translation>Se omiten: {reasons}.</translation>
  </message>
  <message>
   <source>{n:,} tweet keeps the split that it or a duplicate has in an earlier release.</source>
   <translation>{n:,} tuit conserva la partición que él o un duplicado tiene en una versión publicada anterior.</translation>
  </message>
  <message>
   <source>{n:,} tweets keep the split that they or their duplicates have in an earlier release.</source>
   <translation>{n:,} tuits conservan la partición que ellos o sus duplicados tienen en una versión publicada anterior.</translation>
  </message>
  <message>
   <source>{n:,} pending, with no vote or decision</source>
   <translation>{n:,} pendiente, sin voto ni decisión</translation>
  </message>
  <message>
   <source>{n:,} pending, with no votes or decisions</source>
   <translation>{n:,} pendientes, sin votos ni decisiones</translation>
  </message>
  <message>
   <source>{n:,} excluded</source>
   <comment>in an export</comment>
   <translation>{n:,} por exclusión</translation>
  </message>
  <message>
   <source>{n:,} in conflict</source>
   <comment>in an export</comment>
   <translation>{n:,} en conflicto</translation>
  </message>
  <message>
   <source>{n:,} ambiguous</source>
   <comment>in an export</comment>
   <translation>{n:,} por ambigüedad</translation>
  </message>
  <message>
   <source>{n:,} undecidable</source>
   <comment>in an export</comment>
   <translation>{n:,} con decisión «indecidible»</translation>
  </message>
  <message>
   <source>{n:,} unvoted</source>
   <comment>in an export</comment>
   <translation>{n:,} sin votos</translation>
  </message>
  <message>
   <source>{n:,} not asked</source>
   <comment>in an export</comment>
   <translation>{n:,} sin esa pregunta</translation>
  </message>
  <message>
   <source>{n:,} without text</source>
   <comment>in an export</comment>
   <translation>{n:,} sin texto</translation>
  </message>
  <message>
   <source>{n:,} contradictory</source>
   <comment>in an export</comment>
   <translation>{n:,} por contradicción</translation>
  </message>
  <message>
   <source>{n:,} standing</source>
   <comment>in an export</comment>
   <translation>vigentes {n:,}</translation>
  </message>
  <message>
   <source>{n:,} replaced</source>
   <comment>in an export</comment>
   <translation>reemplazadas {n:,}</translation>
  </message>
  <message>
   <source>{n:,} undone</source>
   <comment>in an export</comment>
   <translation>deshechas {n:,}</translation>
  </message>
  <message>
   <source>{expert:,} labelled by an expert and {crowd:,} by the crowd, and {crowd_weak:,} filled with a narrow lead; {open:,} left open, {undecidable:,} undecidable</source>
   <translation>etiquetas de un experto: {expert:,}; de la multitud: {crowd:,}; por ventaja ajustada: {crowd_weak:,}; pendientes: {open:,}; indecidibles: {undecidable:,}</translation>
  </message>
  <message>
   <source>{expert:,} labelled by an expert and {crowd:,} by the crowd; {open:,} open, {undecidable:,} undecidable</source>
   <translation>etiquetas de un experto: {expert:,}; de la multitud: {crowd:,}; pendientes: {open:,}; indecidibles: {undecidable:,}</translation>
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
   <source>{n:,} vote on {items}</source>
   <translation>{n:,} voto en {items}</translation>
  </message>
  <message>
   <source>{n:,} votes on {items}</source>
   <translation>{n:,} votos en {items}</translation>
  </message>
  <message>
   <source>This export needs the column “{name}” for itself, but a question has that key.</source>
   <translation>Esta exportación necesita la columna «{name}», pero una pregunta tiene esa clave.</translation>
  </message>
  <message>
   <source>The thesis’s TSV needs the question “{main}”, which this project does not ask.</source>
   <translation>El TSV de la tesis necesita la pregunta «{main}», que este proyecto no tiene.</translation>
  </message>
  <message>
   <source>The project does not ask “{key}”, so {name} is always {value}.</source>
   <translation>El proyecto no tiene la pregunta «{key}», así que {name} es siempre {value}.</translation>
  </message>
  <message>
   <source>The thesis’s TSV has no column for {questions}.</source>
   <translation>El TSV de la tesis no tiene columna para {questions}.</translation>
  </message>
  <message>
   <source>Copies of the project disagree on {n:,} vote. They are left out.</source>
   <translation>Las copias del proyecto discrepan en {n:,} voto, que se omite.</translation>
  </message>
  <message>
   <source>Copies of the project disagree on {n:,} votes. They are left out.</source>
   <translation>Las copias del proyecto discrepan en {n:,} votos, que se omiten.</translation>
  </message>
  <message>
   <source>{question} has {n:,} label reopened for review and not yet confirmed or changed.</source>
   <translation>{question} tiene {n:,} etiqueta reabierta para revisión que aún no se confirmó ni se cambió.</translation>
  </message>
  <message>
   <source>{question} has {n:,} labels reopened for review and not yet confirmed or changed.</source>
   <translation>{question} tiene {n:,} etiquetas reabiertas para revisión que aún no se confirmaron ni se cambiaron.</translation>
  </message>
  <message>
   <source>There are too few different texts to put any in {splits}.</source>
   <translation>Hay muy pocos textos distintos para poner alguno en {splits}.</translation>
  </message>
  <message>
   <source>A spreadsheet would take {n:,} text for a formula. This CSV keeps texts exact; to open it in a spreadsheet, export an Excel workbook (XLSX) or a CSV for Excel (--for-excel).</source>
   <translation>Una hoja de cálculo tomaría {n:,} texto por una fórmula. Este CSV conserva los textos exactos; para abrirlo en una hoja de cálculo, exporta un libro de Excel (XLSX) o un CSV para Excel (--for-excel).</translation>
  </message>
  <message>
   <source>A spreadsheet would take {n:,} texts for a formula. This CSV keeps texts exact; to open it in a spreadsheet, export an Excel workbook (XLSX) or a CSV for Excel (--for-excel).</source>
   <translation>Una hoja de cálculo tomaría {n:,} textos por fórmulas. Este CSV conserva los textos exactos; para abrirlo en una hoja de cálculo, exporta un libro de Excel (XLSX) o un CSV para Excel (--for-excel).</translation>
  </message>
  <message>
   <source>Anonymising keeps ids, wording and names without an @, which can lead back to a person.</source>
   <translation>Al anonimizar se conservan los ids, la redacción y los nombres sin @, que pueden permitir identificar a una persona.</translation>
  </message>
 </context>
</TS>
