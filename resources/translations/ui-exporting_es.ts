<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>ui-exporting</name>
  <message>
   <source>Also the tweets without a label</source>
   <translation>Incluir los tuits sin etiqueta</translation>
  </message>
  <message>
   <source>Fill undecided tweets with the crowd’s narrow lead (source: crowd_weak)</source>
   <translation>Completar los tuits sin decidir con la ventaja ajustada de la multitud (origen: crowd_weak)</translation>
  </message>
  <message>
   <source>Split into train/dev/test</source>
   <translation>Dividir en train/dev/test</translation>
  </message>
  <message>
   <source>Deal the splits afresh, although tweets then move from where releases have them</source>
   <translation>Repartir de nuevo las particiones, aunque los tuits cambien de donde los tienen las versiones publicadas</translation>
  </message>
  <message>
   <source>For Excel: protect accents, long ids and texts that look like formulas</source>
   <translation>Para Excel: proteger tildes, ids largos y textos que parecen fórmulas</translation>
  </message>
  <message>
   <source>Add the adjudicators’ names, notes and tags</source>
   <translation>Añadir los nombres, las notas y las marcas de los adjudicadores</translation>
  </message>
  <message>
   <source>Anonymise voters, adjudicators, mentions and links</source>
   <translation>Anonimizar votantes, adjudicadores, menciones y enlaces</translation>
  </message>
  <message>
   <source>Ids only, without the texts</source>
   <translation>Solo ids, sin los textos</translation>
  </message>
  <message>
   <source>A row for each tweet, with its final labels and where they come from.</source>
   <translation>Una fila por tuit, con sus etiquetas finales y su origen.</translation>
  </message>
  <message>
   <source>A row for each vote, from every round. Odio can import it again.</source>
   <translation>Una fila por voto, de todas las rondas. Odio puede volver a importarlos.</translation>
  </message>
  <message>
   <source>A row for each tweet, with each label’s share of the votes. Decisions do not move it.</source>
   <translation>Una fila por tuit, con la proporción de votos de cada etiqueta. Las decisiones no la alteran.</translation>
  </message>
  <message>
   <source>A row for each decision, exclusion and change of scheme or guide, undone ones too.</source>
   <translation>Una fila por decisión, exclusión y cambio de esquema o de guía, aunque se hayan deshecho.</translation>
  </message>
  <message>
   <source>The columns of Kunc and Saravia’s corpus. Each split is a file of its own.</source>
   <translation>Las columnas del corpus de Kunc y Saravia. Cada partición va en su propio archivo.</translation>
  </message>
  <message>
   <source>A line for each tweet, with one question’s label. Each split is a file of its own.</source>
   <translation>Una línea por tuit, con la etiqueta de una pregunta. Cada partición va en su propio archivo.</translation>
  </message>
  <message>
   <source>All questions</source>
   <translation>Todas las preguntas</translation>
  </message>
  <message>
   <source>Percentages for train, dev and test</source>
   <translation>Porcentajes de train, dev y test</translation>
  </message>
  <message>
   <source>Seed</source>
   <translation>Semilla</translation>
  </message>
  <message>
   <source>What</source>
   <comment>to export</comment>
   <translation>Contenido</translation>
  </message>
  <message>
   <source>Format</source>
   <translation>Formato</translation>
  </message>
  <message>
   <source>Question</source>
   <translation>Pregunta</translation>
  </message>
  <message>
   <source>Export</source>
   <translation>Exportar</translation>
  </message>
  <message>
   <source>Export…</source>
   <translation>Exportar…</translation>
  </message>
  <message>
   <source>Exporting…</source>
   <translation>Exportando…</translation>
  </message>
  <message>
   <source>Exported {n:,} row to {files}</source>
   <translation>Se exportó {n:,} fila a {files}</translation>
  </message>
  <message>
   <source>Exported {n:,} rows to {files}</source>
   <translation>Se exportaron {n:,} filas a {files}</translation>
  </message>
  <message>
   <source>Counting…</source>
   <translation>Contando…</translation>
  </message>
 </context>
</TS>
