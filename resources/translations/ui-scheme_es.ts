<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>ui-scheme</name>
  <message>
   <source>Schemes (*.toml)</source>
   <translation>Esquemas (*.toml)</translation>
  </message>
  <message>
   <source>Questions and labels</source>
   <translation>Preguntas y etiquetas</translation>
  </message>
  <message>
   <source>There are no questions yet. Add one, or load a file.</source>
   <translation>Aún no hay preguntas. Añade una o carga un archivo.</translation>
  </message>
  <message>
   <source>Load TOML…</source>
   <translation>Cargar TOML…</translation>
  </message>
  <message>
   <source>Save as TOML…</source>
   <translation>Guardar como TOML…</translation>
  </message>
  <message>
   <source>Save</source>
   <translation>Guardar</translation>
  </message>
  <message>
   <source>Saving the questions and labels…</source>
   <translation>Guardando las preguntas y etiquetas…</translation>
  </message>
  <message>
   <source>Discard your changes to the questions and labels?</source>
   <translation>¿Descartar tus cambios en las preguntas y etiquetas?</translation>
  </message>
  <message>
   <source>Discard</source>
   <translation>Descartar</translation>
  </message>
  <message>
   <source>Copies of this project changed the scheme differently, so {versions:,} versions stand. Load any of them and edit it; saving replaces them all.</source>
   <translation>Varias copias de este proyecto cambiaron el esquema de forma distinta, así que hay {versions:,} versiones. Carga una y edítala; al guardar se reemplazan todas.</translation>
  </message>
  <message>
   <source>Version</source>
   <translation>Versión</translation>
  </message>
  <message>
   <source>Load</source>
   <translation>Cargar</translation>
  </message>
  <message>
   <source>Load a scheme</source>
   <translation>Cargar un esquema</translation>
  </message>
  <message>
   <source>Loading…</source>
   <translation>Cargando…</translation>
  </message>
  <message>
   <source>Kept, although that scheme does not have it: {things}.</source>
   <translation>Se conserva, aunque no está en ese esquema: {things}.</translation>
  </message>
  <message>
   <source>Save the scheme</source>
   <translation>Guardar el esquema</translation>
  </message>
  <message>
   <source>Wrote “{name}”. The project's own scheme changes only with Save.</source>
   <translation>Se guardó «{name}». El esquema del proyecto solo cambia con Guardar.</translation>
  </message>
  <message>
   <source>Effect</source>
   <translation>Efecto</translation>
  </message>
  <message>
   <source>Question</source>
   <translation>Pregunta</translation>
  </message>
  <message>
   <source>Gold</source>
   <translation>Gold</translation>
  </message>
  <message>
   <source>Open</source>
   <comment>tweets</comment>
   <translation>Pendientes</translation>
  </message>
  <message>
   <source>Also</source>
   <translation>Además</translation>
  </message>
  <message>
   <source>Working out the effect…</source>
   <translation>Calculando el efecto…</translation>
  </message>
  <message>
   <source>Effect on the number of tweets</source>
   <translation>Efecto en el número de tuits</translation>
  </message>
  <message>
   <source>Nothing has changed yet</source>
   <translation>Aún no ha cambiado nada</translation>
  </message>
  <message>
   <source>Key</source>
   <comment>of a label</comment>
   <translation>Clave</translation>
  </message>
  <message>
   <source>Caption</source>
   <translation>Rótulo</translation>
  </message>
  <message>
   <source>Shortcut</source>
   <comment>of a label</comment>
   <translation>Tecla</translation>
  </message>
  <message>
   <source>Aliases, with commas between</source>
   <translation>Alias, separados por comas</translation>
  </message>
  <message>
   <source>Free text</source>
   <translation>Texto libre</translation>
  </message>
  <message>
   <source>Votes</source>
   <translation>Votos</translation>
  </message>
  <message>
   <source>Decisions</source>
   <translation>Decisiones</translation>
  </message>
  <message>
   <source>The key cannot change, because it is used by {use}.</source>
   <translation>La clave no puede cambiar porque aparece en {use}.</translation>
  </message>
  <message>
   <source>Label's key</source>
   <translation>Clave de la etiqueta</translation>
  </message>
  <message>
   <source>Label's caption</source>
   <translation>Rótulo de la etiqueta</translation>
  </message>
  <message>
   <source>Aliases</source>
   <translation>Alias</translation>
  </message>
  <message>
   <source>Move the label up</source>
   <translation>Subir la etiqueta</translation>
  </message>
  <message>
   <source>Move the label down</source>
   <translation>Bajar la etiqueta</translation>
  </message>
  <message>
   <source>Remove the label</source>
   <translation>Quitar la etiqueta</translation>
  </message>
  <message>
   <source>Add a label</source>
   <translation>Añadir una etiqueta</translation>
  </message>
  <message>
   <source>What votes or decisions use cannot be removed or change its key.</source>
   <translation>Lo que se usa en votos o decisiones no se puede quitar ni cambiar de clave.</translation>
  </message>
  <message>
   <source>No vote or decision on this question has free text. It counts only on labels that have “Free text” ticked under Questions and labels.</source>
   <translation>Ningún voto ni decisión de esta pregunta tiene texto libre. Solo cuenta en las etiquetas que tienen activado «Texto libre» en Preguntas y etiquetas.</translation>
  </message>
  <message>
   <source>Promote free text to a label</source>
   <translation>Convertir texto libre en etiqueta</translation>
  </message>
  <message>
   <source>Listing the free texts…</source>
   <translation>Reuniendo los textos libres…</translation>
  </message>
  <message>
   <source>Also spelt</source>
   <translation>Otras grafías</translation>
  </message>
  <message>
   <source>Free texts</source>
   <translation>Textos libres</translation>
  </message>
  <message>
   <source>Promote</source>
   <translation>Convertir</translation>
  </message>
  <message>
   <source>Click each free text that means the label. Undo takes it all back.</source>
   <translation>Haz clic en cada texto libre que equivalga a la etiqueta. Deshacer lo revierte todo.</translation>
  </message>
  <message>
   <source>Move to</source>
   <translation>Mover a</translation>
  </message>
  <message>
   <source>Its key</source>
   <translation>Su clave</translation>
  </message>
  <message>
   <source>Its caption</source>
   <translation>Su rótulo</translation>
  </message>
  <message>
   <source>Promoting…</source>
   <translation>Convirtiendo…</translation>
  </message>
  <message>
   <source>A new label</source>
   <translation>Una etiqueta nueva</translation>
  </message>
  <message>
   <source>Choose one or more free texts.</source>
   <translation>Elige uno o más textos libres.</translation>
  </message>
  <message>
   <source>{moved} will move to the existing label “{label}”.</source>
   <translation>La etiqueta existente «{label}» recibirá {moved}.</translation>
  </message>
  <message>
   <source>{moved} will move to the new label “{label}”.</source>
   <translation>La etiqueta nueva «{label}» recibirá {moved}.</translation>
  </message>
  <message>
   <source>When {question} is {label}</source>
   <translation>Cuando {question} es {label}</translation>
  </message>
  <message>
   <source>Always</source>
   <translation>Siempre</translation>
  </message>
  <message>
   <source>Asked</source>
   <comment>when</comment>
   <translation>Se pregunta</translation>
  </message>
  <message>
   <source>Only an earlier question's gold label can be a condition.</source>
   <translation>Solo la etiqueta gold de una pregunta anterior puede ser una condición.</translation>
  </message>
  <message>
   <source>Level</source>
   <translation>Nivel</translation>
  </message>
  <message>
   <source>Affects alpha only. Ordinal follows the order of the labels.</source>
   <translation>Solo afecta al alfa. El nivel ordinal sigue el orden de las etiquetas.</translation>
  </message>
  <message>
   <source>Margin (lead needed for gold)</source>
   <translation>Margen (ventaja para ser gold)</translation>
  </message>
  <message>
   <source>Minimum of votes</source>
   <translation>Mínimo de votos</translation>
  </message>
  <message>
   <source>With fewer votes, the crowd's label is never gold.</source>
   <translation>Con menos votos, la etiqueta de la multitud nunca es gold.</translation>
  </message>
  <message>
   <source>Questions</source>
   <translation>Preguntas</translation>
  </message>
  <message>
   <source>Move the question up</source>
   <translation>Subir la pregunta</translation>
  </message>
  <message>
   <source>Move the question down</source>
   <translation>Bajar la pregunta</translation>
  </message>
  <message>
   <source>Remove the question</source>
   <translation>Quitar la pregunta</translation>
  </message>
  <message>
   <source>Add</source>
   <translation>Añadir</translation>
  </message>
  <message>
   <source>Add built-in ▾</source>
   <translation>Predefinida ▾</translation>
  </message>
 </context>
</TS>
