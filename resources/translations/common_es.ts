<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>common</name>
  <message>
   <source>“{path}” is a folder. Give the file a name.</source>
   <translation>«{path}» es una carpeta. Ponle un nombre al archivo.</translation>
  </message>
  <message>
   <source>“{name}” exists and is not an empty folder. Choose a new name.</source>
   <translation>«{name}» ya existe y no es una carpeta vacía. Elige otro nombre.</translation>
  </message>
  <message>
   <source>“{name}” cannot be written: {cause}.</source>
   <translation>No se puede escribir «{name}»: {cause}.</translation>
  </message>
  <message>
   <source>the folder “{folder}” does not exist</source>
   <translation>la carpeta «{folder}» no existe</translation>
  </message>
  <message>
   <source>the folder “{folder}” is read-only, or another program has the file open</source>
   <translation>la carpeta «{folder}» es de solo lectura, u otro programa tiene abierto el archivo</translation>
  </message>
  <message>
   <source>Cancelled. Nothing was changed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There is not enough free memory. Whatever Odio showed as saved is safe. Close other programs, and start Odio again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The work stopped, perhaps for lack of memory. Nothing was changed.</source>
   <translation>La tarea se detuvo, quizá por falta de memoria. No se cambió nada.</translation>
  </message>
  <message>
   <source>No such file or directory</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Permission denied</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Is a directory</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not a directory</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>File exists</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No space left on device</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Read-only file system</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>File name too long</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>“{name}”</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{first} and {last}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{first} or {last}</source>
   <translation type="unfinished" />
  </message>
 </context>
</TS>
