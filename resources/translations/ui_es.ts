<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>ui</name>
  <message>
   <source>Odio {version}

Free software under the GNU GPL, version 3 or later.
It follows the method of Kunc and Saravia (2020).</source>
   <translation>Odio {version}

Software libre con licencia GNU GPL, versión 3 o posterior.
Sigue el método de Kunc y Saravia (2020).</translation>
  </message>
  <message>
   <source>Odio uses these packages. Each was installed with its own licence:</source>
   <translation>Odio usa estos paquetes. Cada uno se instaló con su propia licencia:</translation>
  </message>
  <message>
   <source>Licences</source>
   <translation>Licencias</translation>
  </message>
  <message>
   <source>Odio is free software under the GNU GPL, version 3 or later, and has no warranty.</source>
   <translation>Odio es software libre con licencia GNU GPL, versión 3 o posterior, y no tiene garantía.</translation>
  </message>
  <message>
   <source>Close</source>
   <translation>Cerrar</translation>
  </message>
  <message>
   <source>&amp;File</source>
   <translation>&amp;Archivo</translation>
  </message>
  <message>
   <source>&amp;Edit</source>
   <translation>&amp;Editar</translation>
  </message>
  <message>
   <source>&amp;Tweet</source>
   <translation>&amp;Tuit</translation>
  </message>
  <message>
   <source>&amp;Go</source>
   <translation>&amp;Ir</translation>
  </message>
  <message>
   <source>Tea&amp;m</source>
   <translation>E&amp;quipo</translation>
  </message>
  <message>
   <source>&amp;View</source>
   <translation>&amp;Ver</translation>
  </message>
  <message>
   <source>&amp;Help</source>
   <translation>A&amp;yuda</translation>
  </message>
  <message>
   <source>Adjudicate</source>
   <comment>screen</comment>
   <translation>Adjudicar</translation>
  </message>
  <message>
   <source>Agreement</source>
   <comment>screen</comment>
   <translation>Acuerdo</translation>
  </message>
  <message>
   <source>Vote</source>
   <comment>screen</comment>
   <translation>Votar</translation>
  </message>
  <message>
   <source>Models</source>
   <comment>screen</comment>
   <translation>Modelos</translation>
  </message>
  <message>
   <source>Lexicon</source>
   <comment>screen</comment>
   <translation>Léxico</translation>
  </message>
  <message>
   <source>New project…</source>
   <translation>Nuevo proyecto…</translation>
  </message>
  <message>
   <source>Open…</source>
   <translation>Abrir…</translation>
  </message>
  <message>
   <source>Open the demo</source>
   <translation>Abrir la demo</translation>
  </message>
  <message>
   <source>Start a new copy of the demo</source>
   <translation>Empezar otra copia de la demo</translation>
  </message>
  <message>
   <source>Sample a dump…</source>
   <translation>Muestrear un volcado…</translation>
  </message>
  <message>
   <source>Import…</source>
   <translation>Importar…</translation>
  </message>
  <message>
   <source>Export…</source>
   <translation>Exportar…</translation>
  </message>
  <message>
   <source>Write the report…</source>
   <translation>Generar el informe…</translation>
  </message>
  <message>
   <source>Releases…</source>
   <translation>Versiones publicadas…</translation>
  </message>
  <message>
   <source>Restore a backup…</source>
   <translation>Restaurar una copia de seguridad…</translation>
  </message>
  <message>
   <source>Save a copy…</source>
   <translation>Guardar una copia…</translation>
  </message>
  <message>
   <source>Check the project’s file</source>
   <translation>Comprobar el archivo del proyecto</translation>
  </message>
  <message>
   <source>Save</source>
   <translation>Guardar</translation>
  </message>
  <message>
   <source>Change your name…</source>
   <translation>Cambiar tu nombre…</translation>
  </message>
  <message>
   <source>Preferences…</source>
   <translation>Preferencias…</translation>
  </message>
  <message>
   <source>Close the project</source>
   <translation>Cerrar el proyecto</translation>
  </message>
  <message>
   <source>Quit</source>
   <translation>Salir</translation>
  </message>
  <message>
   <source>Undo</source>
   <translation>Deshacer</translation>
  </message>
  <message>
   <source>Redo</source>
   <translation>Rehacer</translation>
  </message>
  <message>
   <source>Questions and labels…</source>
   <translation>Preguntas y etiquetas…</translation>
  </message>
  <message>
   <source>Promote free text to a label…</source>
   <translation>Convertir texto libre en etiqueta…</translation>
  </message>
  <message>
   <source>Edit the guide…</source>
   <translation>Editar la guía…</translation>
  </message>
  <message>
   <source>Retrain the models</source>
   <translation>Reentrenar los modelos</translation>
  </message>
  <message>
   <source>Answer with label {digit}</source>
   <translation>Responder con la etiqueta {digit}</translation>
  </message>
  <message>
   <source>Leave the field, or unmark</source>
   <translation>Salir del campo o deseleccionar</translation>
  </message>
  <message>
   <source>Start voting</source>
   <translation>Empezar a votar</translation>
  </message>
  <message>
   <source>Leave the guide</source>
   <translation>Salir de la guía</translation>
  </message>
  <message>
   <source>Take the suggestion</source>
   <translation>Aceptar la sugerencia</translation>
  </message>
  <message>
   <source>Undecidable</source>
   <translation>Indecidible</translation>
  </message>
  <message>
   <source>Set aside, or take up again</source>
   <translation>Apartar o retomar</translation>
  </message>
  <message>
   <source>Exclude, or bring back…</source>
   <translation>Excluir o recuperar…</translation>
  </message>
  <message>
   <source>Skip</source>
   <translation>Saltar</translation>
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
   <source>Note on the last decision</source>
   <translation>Nota en la última decisión</translation>
  </message>
  <message>
   <source>Tag the last decision</source>
   <translation>Marcas en la última decisión</translation>
  </message>
  <message>
   <source>Mark, or unmark</source>
   <translation>Seleccionar o deseleccionar</translation>
  </message>
  <message>
   <source>Mark the whole list</source>
   <translation>Seleccionar toda la lista</translation>
  </message>
  <message>
   <source>Decide in bulk…</source>
   <translation>Decidir en bloque…</translation>
  </message>
  <message>
   <source>Reopen the list for review…</source>
   <translation>Reabrir la lista para revisarla…</translation>
  </message>
  <message>
   <source>Start an audit…</source>
   <translation>Empezar una auditoría…</translation>
  </message>
  <message>
   <source>Next question</source>
   <translation>Pregunta siguiente</translation>
  </message>
  <message>
   <source>Back</source>
   <translation>Atrás</translation>
  </message>
  <message>
   <source>Forward, or skip</source>
   <translation>Avanzar o saltar</translation>
  </message>
  <message>
   <source>Up the queue</source>
   <translation>Subir en la cola</translation>
  </message>
  <message>
   <source>Down the queue</source>
   <translation>Bajar en la cola</translation>
  </message>
  <message>
   <source>Ten up</source>
   <translation>Subir diez</translation>
  </message>
  <message>
   <source>Ten down</source>
   <translation>Bajar diez</translation>
  </message>
  <message>
   <source>Scroll a long tweet up</source>
   <translation>Subir por un tuit largo</translation>
  </message>
  <message>
   <source>Scroll a long tweet down</source>
   <translation>Bajar por un tuit largo</translation>
  </message>
  <message>
   <source>Search</source>
   <translation>Buscar</translation>
  </message>
  <message>
   <source>Filter</source>
   <translation>Filtro</translation>
  </message>
  <message>
   <source>Order</source>
   <translation>Orden</translation>
  </message>
  <message>
   <source>Next expression</source>
   <translation>Expresión siguiente</translation>
  </message>
  <message>
   <source>Previous expression</source>
   <translation>Expresión anterior</translation>
  </message>
  <message>
   <source>Share out…</source>
   <translation>Repartir…</translation>
  </message>
  <message>
   <source>Merge…</source>
   <translation>Fusionar…</translation>
  </message>
  <message>
   <source>Settle conflicts</source>
   <translation>Resolver conflictos</translation>
  </message>
  <message>
   <source>Another round in Label Studio…</source>
   <translation>Otra ronda en Label Studio…</translation>
  </message>
  <message>
   <source>Blind on or off</source>
   <translation>A ciegas: sí o no</translation>
  </message>
  <message>
   <source>Evidence on or off</source>
   <translation>Indicios: sí o no</translation>
  </message>
  <message>
   <source>Soften: off, mask or substitute</source>
   <translation>Suavizar: no, enmascarar o sustituir</translation>
  </message>
  <message>
   <source>The original of a softened tweet</source>
   <translation>El original de un tuit suavizado</translation>
  </message>
  <message>
   <source>Guide, cap and round</source>
   <translation>Guía, tope y ronda</translation>
  </message>
  <message>
   <source>Context on or off</source>
   <translation>Contexto: sí o no</translation>
  </message>
  <message>
   <source>Guide</source>
   <translation>Guía</translation>
  </message>
  <message>
   <source>History</source>
   <translation>Historial</translation>
  </message>
  <message>
   <source>Larger text</source>
   <translation>Texto más grande</translation>
  </message>
  <message>
   <source>Smaller text</source>
   <translation>Texto más pequeño</translation>
  </message>
  <message>
   <source>Normal text</source>
   <translation>Texto normal</translation>
  </message>
  <message>
   <source>Light or dark</source>
   <translation>Claro u oscuro</translation>
  </message>
  <message>
   <source>Manual</source>
   <translation>Manual</translation>
  </message>
  <message>
   <source>All keys</source>
   <translation>Teclas</translation>
  </message>
  <message>
   <source>Explain the screen</source>
   <translation>Explicar la pantalla</translation>
  </message>
  <message>
   <source>Show the log of faults</source>
   <translation>Ver el registro de fallos</translation>
  </message>
  <message>
   <source>About Odio</source>
   <translation>Acerca de Odio</translation>
  </message>
  <message>
   <source>Odio projects (*.odio);;All files (*)</source>
   <translation>Proyectos de Odio (*.odio);;Todos los archivos (*)</translation>
  </message>
  <message>
   <source>Votes, decisions or texts (*.csv *.tsv *.txt *.xlsx *.xls *.ods *.json *.jsonl *.zip);;All files (*)</source>
   <translation>Votos, decisiones o textos (*.csv *.tsv *.txt *.xlsx *.xls *.ods *.json *.jsonl *.zip);;Todos los archivos (*)</translation>
  </message>
  <message>
   <source>Reading the file…</source>
   <translation>Leyendo el archivo…</translation>
  </message>
  <message>
   <source>Replace {taken}?</source>
   <translation>¿Reemplazar {taken}?</translation>
  </message>
  <message>
   <source>Replace</source>
   <translation>Reemplazar</translation>
  </message>
  <message>
   <source>“{list}” with “{query}”</source>
   <translation>«{list}» con «{query}»</translation>
  </message>
  <message>
   <source>That key is needed for fields, buttons or menus. Choose another.</source>
   <translation>Esa tecla hace falta para los campos, los botones o los menús. Elige otra.</translation>
  </message>
  <message>
   <source>The manual is in English only.</source>
   <translation>El manual solo está en inglés.</translation>
  </message>
  <message>
   <source>Saved</source>
   <translation>Guardado</translation>
  </message>
  <message>
   <source>Not saved</source>
   <translation>Sin guardar</translation>
  </message>
  <message>
   <source>Last:</source>
   <translation>Último:</translation>
  </message>
  <message>
   <source>Backing up…</source>
   <translation>Haciendo la copia de seguridad…</translation>
  </message>
  <message>
   <source>“{name}” is no longer where it was, and no backup could be made. {cause} File ▸ Save a copy can keep this work elsewhere. Close without that?</source>
   <translation>«{name}» ya no está donde estaba y no se pudo hacer una copia de seguridad. {cause} Con Archivo ▸ Guardar una copia puedes conservar este trabajo en otro lugar. ¿Cerrar sin hacerlo?</translation>
  </message>
  <message>
   <source>“{name}” was moved, replaced or disconnected while open. All that was saved in it is also under File ▸ Restore a backup.</source>
   <translation>«{name}» se movió, se reemplazó o se desconectó mientras estaba abierto. Todo lo que se guardó en él está también en Archivo ▸ Restaurar una copia de seguridad.</translation>
  </message>
  <message>
   <source>Joining the two…</source>
   <translation>Uniendo los dos…</translation>
  </message>
  <message>
   <source>The file now has the work of both.</source>
   <translation>El archivo tiene ahora el trabajo de ambos.</translation>
  </message>
  <message>
   <source>Your last step was not saved. Odio can join this window's work with that of the new file, so that neither is lost. Then repeat the step.</source>
   <translation>Tu último paso no se guardó. Odio puede unir el trabajo de esta ventana con el del archivo nuevo, para que no se pierda ninguno. Después, repite el paso.</translation>
  </message>
  <message>
   <source>Join the two</source>
   <translation>Unir los dos</translation>
  </message>
  <message>
   <source>Your last step was not saved. Mend the cause and repeat the step, or use File ▸ Save a copy to go on elsewhere.</source>
   <translation>Tu último paso no se guardó. Corrige la causa y repítelo, o usa Archivo ▸ Guardar una copia para seguir en otro lugar.</translation>
  </message>
  <message>
   <source>Cancel</source>
   <translation>Cancelar</translation>
  </message>
  <message>
   <source>Cancel all</source>
   <translation>Cancelar todo</translation>
  </message>
  <message>
   <source>Progress</source>
   <translation>Progreso</translation>
  </message>
  <message>
   <source>Then: {waiting}</source>
   <translation>Después: {waiting}</translation>
  </message>
  <message>
   <source>Not finished</source>
   <translation>Sin terminar</translation>
  </message>
  <message>
   <source>Dismiss</source>
   <translation>Ocultar</translation>
  </message>
  <message>
   <source>Topic</source>
   <translation>Tema</translation>
  </message>
  <message>
   <source>Opening…</source>
   <translation>Abriendo…</translation>
  </message>
  <message>
   <source>Where to keep the new project</source>
   <translation>Dónde guardar el nuevo proyecto</translation>
  </message>
  <message>
   <source>Open a project</source>
   <translation>Abrir un proyecto</translation>
  </message>
  <message>
   <source>It is saved with each of your decisions, so that colleagues can tell whose they are.</source>
   <translation>Se guarda con cada una de tus decisiones, para que tus colegas sepan de quién son.</translation>
  </message>
  <message>
   <source>What is your name?</source>
   <translation>¿Cómo te llamas?</translation>
  </message>
  <message>
   <source>Continue</source>
   <translation>Continuar</translation>
  </message>
  <message>
   <source>Save a copy</source>
   <translation>Guardar una copia</translation>
  </message>
  <message>
   <source>Saving the copy…</source>
   <translation>Guardando la copia…</translation>
  </message>
  <message>
   <source>“{name}” is saved. Go on working in that copy?</source>
   <translation>Se guardó «{name}». ¿Seguir trabajando en esa copia?</translation>
  </message>
  <message>
   <source>Open the copy</source>
   <translation>Abrir la copia</translation>
  </message>
  <message>
   <source>The hints need a tweet on screen.</source>
   <translation>Las explicaciones necesitan un tuit en pantalla.</translation>
  </message>
  <message>
   <source>You wrote a note or tags on {tweets} that you have not decided. They are saved only with a decision. Close without them?</source>
   <translation>Escribiste una nota o marcas en {tweets} sin decidir. Solo se guardan con una decisión. ¿Cerrar sin ellas?</translation>
  </message>
  <message>
   <source>Import</source>
   <translation>Importar</translation>
  </message>
  <message>
   <source>Saving the import…</source>
   <translation>Guardando la importación…</translation>
  </message>
  <message>
   <source>Packets or copies to merge</source>
   <translation>Paquetes o copias para fusionar</translation>
  </message>
  <message>
   <source>Blind is off, to show the experts’ answers. {news}</source>
   <translation>Se desactivó el modo a ciegas, para mostrar las respuestas de los expertos. {news}</translation>
  </message>
  <message>
   <source>You have nothing to undo.</source>
   <translation>No tienes nada que deshacer.</translation>
  </message>
  <message>
   <source>Undid</source>
   <translation>Deshiciste</translation>
  </message>
  <message>
   <source>Undo {action}? You can redo it.</source>
   <translation>¿Deshacer {action}? Podrás rehacerlo.</translation>
  </message>
  <message>
   <source>Undoing…</source>
   <translation>Deshaciendo…</translation>
  </message>
  <message>
   <source>You have nothing to redo.</source>
   <translation>No tienes nada que rehacer.</translation>
  </message>
  <message>
   <source>Redoing…</source>
   <translation>Rehaciendo…</translation>
  </message>
  <message>
   <source>Redid</source>
   <translation>Rehiciste</translation>
  </message>
  <message>
   <source>Checking…</source>
   <translation>Comprobando…</translation>
  </message>
  <message>
   <source>Each decision is saved as you make it.</source>
   <translation>Cada decisión se guarda en cuanto la tomas.</translation>
  </message>
  <message>
   <source>There is no need to save: each decision is on disk as soon as you make it.</source>
   <translation>No hace falta guardar: cada decisión queda en el disco en cuanto la tomas.</translation>
  </message>
  <message>
   <source>packet for {owner}</source>
   <translation>paquete de {owner}</translation>
  </message>
 </context>
</TS>
