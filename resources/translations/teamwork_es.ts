<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>teamwork</name>
  <message>
   <source>The schemes of {names} make no scheme together. {reason} Change that in one of the files, under Edit ▸ Questions and labels, and merge again.</source>
   <translation>Los esquemas de {names} no forman juntos un esquema. {reason} Cámbialo en uno de los archivos, en Editar ▸ Preguntas y etiquetas, y vuelve a fusionar.</translation>
  </message>
  <message>
   <source>In {names}, one label of “{question}” is spelt in two ways, {labels}, whose votes would count apart. In one of the files, undo the imports and decisions that use it, then merge and repeat them. If they are two labels, give one file both, under Edit ▸ Questions and labels.</source>
   <translation>En {names}, una etiqueta de «{question}» está escrita de dos maneras, {labels}, cuyos votos contarían por separado. En uno de los archivos, deshaz las importaciones y decisiones que la usan, fusiona y repítelas. Si son dos etiquetas, pon ambas en uno de los archivos, en Editar ▸ Preguntas y etiquetas.</translation>
  </message>
  <message>
   <source>The schemes of {names} clash: they differ in {clash} of “{question}”. Make that the same in each of these files, under Edit ▸ Questions and labels, and merge again.</source>
   <translation>Los esquemas de {names} chocan: difieren en {clash} de «{question}». Iguálalo en cada uno de estos archivos, en Editar ▸ Preguntas y etiquetas, y vuelve a fusionar.</translation>
  </message>
  <message>
   <source>the caption of the label “{key}”</source>
   <translation>el rótulo de la etiqueta «{key}»</translation>
  </message>
  <message>
   <source>the shortcut of the label “{key}”</source>
   <translation>la tecla de la etiqueta «{key}»</translation>
  </message>
  <message>
   <source>the free text of the label “{key}”</source>
   <translation>el texto libre de la etiqueta «{key}»</translation>
  </message>
  <message>
   <source>the caption</source>
   <translation>el rótulo</translation>
  </message>
  <message>
   <source>the margin</source>
   <translation>el margen</translation>
  </message>
  <message>
   <source>the minimum of votes</source>
   <translation>el mínimo de votos</translation>
  </message>
  <message>
   <source>the level</source>
   <translation>el nivel</translation>
  </message>
  <message>
   <source>the condition</source>
   <translation>la condición</translation>
  </message>
  <message>
   <source>the labels and their order</source>
   <translation>las etiquetas y su orden</translation>
  </message>
  <message>
   <source>In {names}, {n:,} id stands for different tweets: {ids}.</source>
   <translation>En {names}, {n:,} id corresponde a tuits distintos: {ids}.</translation>
  </message>
  <message>
   <source>In {names}, {n:,} ids stand for different tweets: {ids}.</source>
   <translation>En {names}, {n:,} ids corresponden a tuits distintos: {ids}.</translation>
  </message>
  <message>
   <source>Nothing was merged. In one of the files, undo the import of those tweets and any work on them, then merge, and import them under new ids. To keep that work, first export that file’s log, and import it with the same new ids.</source>
   <translation>No se fusionó nada. En uno de los archivos, deshaz la importación de esos tuits y el trabajo hecho sobre ellos, fusiona e impórtalos con ids nuevos. Para conservar ese trabajo, exporta antes el registro de ese archivo e impórtalo con los mismos ids nuevos.</translation>
  </message>
  <message>
   <source>{n:,} task, asking {questions}.</source>
   <translation>{n:,} tarea, que pregunta por {questions}.</translation>
  </message>
  <message>
   <source>{n:,} tasks, asking {questions}.</source>
   <translation>{n:,} tareas, que preguntan por {questions}.</translation>
  </message>
  <message>
   <source>The votes will form the new round “{name}”.</source>
   <translation>Los votos formarán la nueva ronda «{name}».</translation>
  </message>
  <message>
   <source>The votes will join round “{name}”.</source>
   <translation>Los votos se sumarán a la ronda «{name}».</translation>
  </message>
  <message>
   <source>No tweet with a text passes this filter, so there is nothing to send out.</source>
   <translation>Ningún tuit con texto pasa este filtro, así que no hay nada que enviar.</translation>
  </message>
  <message>
   <source>Left out for lack of a text: {n:,} tweet.</source>
   <translation>Se omite {n:,} tuit por no tener texto.</translation>
  </message>
  <message>
   <source>Left out for lack of a text: {n:,} tweets.</source>
   <translation>Se omiten {n:,} tuits por no tener texto.</translation>
  </message>
  <message>
   <source>Some of the project’s voters are known by a number, as Label Studio’s users are. The same number will count as the same person.</source>
   <translation>Algunos votantes del proyecto se identifican con un número, como los usuarios de Label Studio. Un mismo número contará como la misma persona.</translation>
  </message>
  <message>
   <source>Label Studio needs the ending .json on its tasks, which “{name}” lacks.</source>
   <translation>Label Studio necesita que sus tareas lleven la extensión .json, que «{name}» no tiene.</translation>
  </message>
  <message>
   <source>The votes of “{name}” are those of “{source}”, and count once.</source>
   <translation>Los votos de «{name}» son los de «{source}» y cuentan una sola vez.</translation>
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
   <source>Nothing was merged. Ask for a new copy of the file, or merge without it.</source>
   <translation>No se fusionó nada. Pide otra copia del archivo, o fusiona sin él.</translation>
  </message>
  <message>
   <source>no decisions or votes</source>
   <translation>sin decisiones ni votos</translation>
  </message>
  <message>
   <source>nothing new</source>
   <translation>nada nuevo</translation>
  </message>
  <message>
   <source>Decisions by {people}.</source>
   <translation>Decisiones por persona: {people}.</translation>
  </message>
  <message>
   <source>{key}: gold {gold_before:,} → {gold:,}, conflicts {conflicts_before:,} → {conflicts:,}</source>
   <translation>{key}: gold {gold_before:,} → {gold:,}, conflictos {conflicts_before:,} → {conflicts:,}</translation>
  </message>
  <message>
   <source>settled conflicts that reopen: {reopened:,}</source>
   <translation>conflictos resueltos que se reabren: {reopened:,}</translation>
  </message>
  <message>
   <source>tweets that lose their gold label: {unlabelled:,}</source>
   <translation>tuits que pierden su etiqueta gold: {unlabelled:,}</translation>
  </message>
  <message>
   <source>tweets that get another gold label: {relabelled:,}</source>
   <translation>tuits que cambian de etiqueta gold: {relabelled:,}</translation>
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
   <source>{n:,} note</source>
   <translation>{n:,} nota</translation>
  </message>
  <message>
   <source>{n:,} notes</source>
   <translation>{n:,} notas</translation>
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
   <source>{n:,} exclusion</source>
   <translation>{n:,} exclusión</translation>
  </message>
  <message>
   <source>{n:,} exclusions</source>
   <translation>{n:,} exclusiones</translation>
  </message>
  <message>
   <source>{n:,} guide version</source>
   <translation>{n:,} versión de la guía</translation>
  </message>
  <message>
   <source>{n:,} guide versions</source>
   <translation>{n:,} versiones de la guía</translation>
  </message>
  <message>
   <source>{n:,} scheme version</source>
   <translation>{n:,} versión del esquema</translation>
  </message>
  <message>
   <source>{n:,} scheme versions</source>
   <translation>{n:,} versiones del esquema</translation>
  </message>
  <message>
   <source>{n:,} lexicon change</source>
   <translation>{n:,} cambio en el léxico</translation>
  </message>
  <message>
   <source>{n:,} lexicon changes</source>
   <translation>{n:,} cambios en el léxico</translation>
  </message>
  <message>
   <source>{n:,} undo step</source>
   <translation>{n:,} acción deshecha</translation>
  </message>
  <message>
   <source>{n:,} undo steps</source>
   <translation>{n:,} acciones deshechas</translation>
  </message>
  <message>
   <source>this project</source>
   <translation>este proyecto</translation>
  </message>
  <message>
   <source>This reopens {n:,} settled conflict, with answers that were not there when the settling was done. Such a tweet has no gold label until it is settled again.</source>
   <translation>Esto reabre {n:,} conflicto resuelto, con respuestas que no estaban cuando se resolvió. Ese tuit queda sin etiqueta gold hasta que se resuelva de nuevo.</translation>
  </message>
  <message>
   <source>This reopens {n:,} settled conflicts, with answers that were not there when the settling was done. Such a tweet has no gold label until it is settled again.</source>
   <translation>Esto reabre {n:,} conflictos resueltos, con respuestas que no estaban cuando se resolvieron. Esos tuits quedan sin etiqueta gold hasta que se resuelvan de nuevo.</translation>
  </message>
  <message>
   <source>{names} is damaged. {not_merged}</source>
   <translation>{names} está dañado. {not_merged}</translation>
  </message>
  <message>
   <source>“{name}” belongs to another project. Only copies and packets of this one can be merged. To bring its work in, export its votes or its log there, and import them here.</source>
   <translation>«{name}» pertenece a otro proyecto. Solo se pueden fusionar copias y paquetes de este. Para traer su trabajo, exporta allí sus votos o su registro e impórtalos aquí.</translation>
  </message>
  <message>
   <source>The scheme now has the changes of each copy, and every label that is in use. Check it under Edit ▸ Questions and labels.</source>
   <translation>El esquema tiene ahora los cambios de cada copia y todas las etiquetas en uso. Revísalo en Editar ▸ Preguntas y etiquetas.</translation>
  </message>
  <message>
   <source>Two copies changed the guide. Both versions are in its editor; save the one that should hold.</source>
   <translation>Dos copias cambiaron la guía. Las dos versiones están en su editor; guarda la que deba valer.</translation>
  </message>
  <message>
   <source>Two copies hold different versions of some votes. Those count once they are imported again.</source>
   <translation>Dos copias tienen versiones distintas de algunos votos. Esos votos contarán cuando se importen de nuevo.</translation>
  </message>
  <message>
   <source>This file is a packet. Merging into it can reveal votes and colleagues’ answers; packets are usually merged into the project that they came from.</source>
   <translation>Este archivo es un paquete. Fusionar otros en él puede revelar votos y respuestas de colegas; lo habitual es fusionar los paquetes en el proyecto del que salieron.</translation>
  </message>
  <message>
   <source>“{file}” was made for {owner}, but has answers by {name}.</source>
   <translation>«{file}» se creó para {owner}, pero tiene respuestas de {name}.</translation>
  </message>
  <message>
   <source>{files} were made for different people, but answered under one name, {name}. Their answers will count as one person’s.</source>
   <translation>{files} se crearon para personas distintas, pero se respondieron con un mismo nombre, {name}. Sus respuestas contarán como las de una sola persona.</translation>
  </message>
  <message>
   <source>On {n:,} tweet, one name has answers from two files. They give no agreement between experts, and where they differ, that name is in conflict with itself.</source>
   <translation>En {n:,} tuit, un mismo nombre tiene respuestas de dos archivos. No sirven para el acuerdo entre expertos y, si difieren, ese nombre queda en conflicto consigo mismo.</translation>
  </message>
  <message>
   <source>On {n:,} tweets, one name has answers from two files. They give no agreement between experts, and where they differ, that name is in conflict with itself.</source>
   <translation>En {n:,} tuits, un mismo nombre tiene respuestas de dos archivos. No sirven para el acuerdo entre expertos y, donde difieren, ese nombre queda en conflicto consigo mismo.</translation>
  </message>
  <message>
   <source>{n:,} tweet, of which {overlap:,} go to everybody.</source>
   <translation>{n:,} tuit; comunes a todos: {overlap:,}.</translation>
  </message>
  <message>
   <source>{n:,} tweets, of which {overlap:,} go to everybody.</source>
   <translation>{n:,} tuits; comunes a todos: {overlap:,}.</translation>
  </message>
  <message>
   <source>The votes will form round “{round}”.</source>
   <translation>Los votos formarán la ronda «{round}».</translation>
  </message>
  <message>
   <source>The overlap is a share from 0 to 1, such as 0.1 or 10%.</source>
   <translation>El solapamiento es una proporción entre 0 y 1, como 0.1 o 10%.</translation>
  </message>
  <message>
   <source>No tweet passes this filter, so there is nothing to share out.</source>
   <translation>Ningún tuit pasa este filtro, así que no hay nada que repartir.</translation>
  </message>
  <message>
   <source>There are more people than tweets to share out ({count:,}).</source>
   <translation>Hay más personas que tuits para repartir ({count:,}).</translation>
  </message>
  <message>
   <source>Without an overlap, there will be no figure for agreement between the experts.</source>
   <translation>Sin solapamiento no habrá una cifra de acuerdo entre los expertos.</translation>
  </message>
  <message>
   <source>Outside the overlap, each tweet gets one vote. For more votes on each, raise the overlap.</source>
   <translation>Fuera del solapamiento, cada tuit recibe un solo voto. Para que reciba más, aumenta el solapamiento.</translation>
  </message>
  <message>
   <source>The context columns go into the packets too: {columns}.</source>
   <translation>Las columnas de contexto también van en los paquetes: {columns}.</translation>
  </message>
  <message>
   <source>“{name}” already exists, and may hold somebody’s work. Choose another folder.</source>
   <translation>«{name}» ya existe y podría contener el trabajo de alguien. Elige otra carpeta.</translation>
  </message>
  <message>
   <source>The folder “{folder}” cannot be made: {reason}.</source>
   <translation>No se puede crear la carpeta «{folder}»: {reason}.</translation>
  </message>
  <message>
   <source>Name from 1 to {most} people.</source>
   <translation>Nombra de 1 a {most} personas.</translation>
  </message>
  <message>
   <source>“{name}” is named twice.</source>
   <translation>«{name}» aparece dos veces.</translation>
  </message>
 </context>
</TS>
