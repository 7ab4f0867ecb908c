<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>ui-importing</name>
  <message>
   <source>Votes</source>
   <translation>Votos</translation>
  </message>
  <message>
   <source>Decisions (final labels)</source>
   <translation>Decisiones (etiquetas finales)</translation>
  </message>
  <message>
   <source>Texts only</source>
   <translation>Solo textos</translation>
  </message>
  <message>
   <source>A model’s predictions</source>
   <translation>Predicciones de un modelo</translation>
  </message>
  <message>
   <source>Match by id</source>
   <translation>Emparejar por id</translation>
  </message>
  <message>
   <source>Match by text</source>
   <translation>Emparejar por texto</translation>
  </message>
  <message>
   <source>Choose…</source>
   <translation>Elegir…</translation>
  </message>
  <message>
   <source>What the rows hold</source>
   <translation>Qué contienen las filas</translation>
  </message>
  <message>
   <source>Which round?</source>
   <translation>¿Qué ronda?</translation>
  </message>
  <message>
   <source>Round</source>
   <translation>Ronda</translation>
  </message>
  <message>
   <source>More of round {name}</source>
   <translation>Más de la ronda {name}</translation>
  </message>
  <message>
   <source>A new round…</source>
   <translation>Una ronda nueva…</translation>
  </message>
  <message>
   <source>Decided by</source>
   <translation>Decidido por</translation>
  </message>
  <message>
   <source>The model’s name</source>
   <translation>Nombre del modelo</translation>
  </message>
  <message>
   <source>How rows find their tweets</source>
   <translation>Cómo se emparejan las filas con sus tuits</translation>
  </message>
  <message>
   <source>Match: automatic</source>
   <translation>Emparejar: automático</translation>
  </message>
  <message>
   <source>Each file is one voter</source>
   <translation>Un votante por archivo</translation>
  </message>
  <message>
   <source>The earlier file that this one replaces</source>
   <translation>El archivo anterior al que este reemplaza</translation>
  </message>
  <message>
   <source>Replaces: a file of the same name</source>
   <translation>Reemplaza: un archivo de igual nombre</translation>
  </message>
  <message>
   <source>Replaces {name}</source>
   <translation>Reemplaza {name}</translation>
  </message>
  <message>
   <source>\n is a line break</source>
   <translation>\n es salto de línea</translation>
  </message>
  <message>
   <source>Use a scheme file…</source>
   <translation>Usar un esquema…</translation>
  </message>
  <message>
   <source>Import as</source>
   <translation>Importar como</translation>
  </message>
  <message>
   <source>Its votes are added beside the earlier ones, and get an alpha of their own. Its name:</source>
   <translation>Sus votos se añaden junto a los anteriores y tienen su propio alfa. Su nombre:</translation>
  </message>
  <message>
   <source>A new round</source>
   <translation>Una ronda nueva</translation>
  </message>
  <message>
   <source>Continue</source>
   <translation>Continuar</translation>
  </message>
  <message>
   <source>New round {name}</source>
   <translation>Ronda nueva {name}</translation>
  </message>
  <message>
   <source>Questions of your own</source>
   <translation>Tus propias preguntas</translation>
  </message>
  <message>
   <source>Schemes (*.toml)</source>
   <translation>Esquemas (*.toml)</translation>
  </message>
  <message>
   <source>Scheme: {name}</source>
   <translation>Esquema: {name}</translation>
  </message>
  <message>
   <source>Mend these to see the next, or list them all with the command odio import --json.</source>
   <translation>Corrige estas filas para ver las siguientes, o lístalas todas con el comando odio import --json.</translation>
  </message>
  <message>
   <source>The project has votes already. Say above whether these are more of the same, or a new round.</source>
   <translation>El proyecto ya tiene votos. Indica arriba si estos son de una ronda existente o de una nueva.</translation>
  </message>
  <message>
   <source>Import</source>
   <translation>Importar</translation>
  </message>
  <message>
   <source>File on show</source>
   <translation>Archivo mostrado</translation>
  </message>
  <message>
   <source>Encoding</source>
   <translation>Codificación</translation>
  </message>
  <message>
   <source>If accents look wrong in the preview, choose how the file was saved.</source>
   <translation>Si las tildes se ven mal en la vista previa, elige la codificación con que se guardó el archivo.</translation>
  </message>
  <message>
   <source>Encoding: automatic</source>
   <translation>Codificación: automática</translation>
  </message>
  <message>
   <source>What the import will do</source>
   <translation>Qué hará la importación</translation>
  </message>
  <message>
   <source>Progress</source>
   <translation>Progreso</translation>
  </message>
  <message>
   <source>Add files…</source>
   <translation>Añadir archivos…</translation>
  </message>
  <message>
   <source>Remove</source>
   <translation>Quitar</translation>
  </message>
  <message>
   <source>Labels</source>
   <translation>Etiquetas</translation>
  </message>
  <message>
   <source>What will happen</source>
   <translation>Qué ocurrirá</translation>
  </message>
  <message>
   <source>Adds {additions}.</source>
   <translation>Añade {additions}.</translation>
  </message>
  <message>
   <source>Nothing in this is new.</source>
   <translation>Aquí no hay nada nuevo.</translation>
  </message>
  <message>
   <source>Preview. Press Space on a column to choose its role</source>
   <translation>Vista previa. Pulsa Espacio en una columna para elegir su función</translation>
  </message>
  <message>
   <source>Role</source>
   <translation>Función</translation>
  </message>
  <message>
   <source>A new question…</source>
   <translation>Una pregunta nueva…</translation>
  </message>
  <message>
   <source>A short name, which heads its column in the export. Its labels come from the file.</source>
   <translation>Un nombre corto, que encabezará su columna al exportar. Sus etiquetas se toman del archivo.</translation>
  </message>
  <message>
   <source>A new question</source>
   <translation>Una pregunta nueva</translation>
  </message>
  <message>
   <source>Add</source>
   <translation>Añadir</translation>
  </message>
  <message>
   <source>In the file</source>
   <translation>En el archivo</translation>
  </message>
  <message>
   <source>Times</source>
   <translation>Veces</translation>
  </message>
  <message>
   <source>Means</source>
   <comment>signifies</comment>
   <translation>Significa</translation>
  </message>
  <message>
   <source>Unknown: choose…</source>
   <translation>Desconocido: elegir…</translation>
  </message>
  <message>
   <source>The meaning of {typed}</source>
   <translation>El significado de {typed}</translation>
  </message>
  <message>
   <source>Undecidable</source>
   <translation>Indecidible</translation>
  </message>
  <message>
   <source>No label</source>
   <translation>Sin etiqueta</translation>
  </message>
 </context>
</TS>
