<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>store</name>
  <message>
   <source>There is no room for a backup in “{folder}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The backup failed. {cause}</source>
   <translation>Falló la copia de seguridad. {cause}</translation>
  </message>
  <message>
   <source>“{name}” has lost some of its work, perhaps to a copy that took its place. To bring it back, merge this backup: {backup}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>“{name}” is damaged.</source>
   <translation>«{name}» está dañado.</translation>
  </message>
  <message>
   <source>Keep the file, and use File ▸ Restore a backup. The newest is {path}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Keep the file. This computer has no backup of it; a colleague’s copy may help.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>“{name}” is sound. Tweets: {items:,}. Decided answers: {decisions:,}. Entries in the log: {entries:,}. Backups on this computer: {backups:,}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Part of it cannot be read.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its tables are out of order, as after a fault of the disk or an unfinished copy.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n:,} entry is missing from its log.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n:,} entries are missing from its log.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n:,} entry is not as Odio wrote it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n:,} entries are not as Odio wrote them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its entries contradict each other.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n:,} decision has lost its tweet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n:,} decisions have lost their tweets.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>“{name}” already exists. Open it, or choose another name.</source>
   <translation>«{name}» ya existe. Ábrelo o elige otro nombre.</translation>
  </message>
  <message>
   <source>“{name}” was saved by a newer version of Odio. Update Odio to open it.</source>
   <translation>«{name}» se guardó con una versión más reciente de Odio. Actualiza Odio para abrirlo.</translation>
  </message>
  <message>
   <source>“{name}” was replaced while open, by a file that lacks some of this work.</source>
   <translation>Mientras estaba abierto, «{name}» fue reemplazado por un archivo al que le falta parte de este trabajo.</translation>
  </message>
  <message>
   <source>“{name}” is not an Odio project.</source>
   <translation>«{name}» no es un proyecto de Odio.</translation>
  </message>
  <message>
   <source>“{name}” cannot be written, because the disk is full.</source>
   <translation>No se puede escribir en «{name}» porque el disco está lleno.</translation>
  </message>
  <message>
   <source>“{name}” is in use by another program. Try again in a moment.</source>
   <translation>Otro programa está usando «{name}». Vuelve a intentarlo en un momento.</translation>
  </message>
  <message>
   <source>“{name}” cannot be written, because it or its folder is read-only.</source>
   <translation>No se puede escribir en «{name}» porque el archivo o su carpeta son de solo lectura.</translation>
  </message>
  <message>
   <source>“{name}” was moved or deleted while open, or its drive is disconnected.</source>
   <translation>«{name}» se movió o se borró mientras estaba abierto, o su unidad está desconectada.</translation>
  </message>
  <message>
   <source>“{name}” was left in mid-save. Open it in Odio once, which mends that.</source>
   <translation>«{name}» quedó a medio guardar. Ábrelo una vez en Odio, y se reparará.</translation>
  </message>
  <message>
   <source>“{name}” cannot be opened. It may have been moved, its folder may be read-only, or its drive disconnected.</source>
   <translation>No se puede abrir «{name}». Puede que se haya movido, que su carpeta sea de solo lectura o que su unidad esté desconectada.</translation>
  </message>
  <message>
   <source>“{name}” cannot be read or written. Its disk may be full or disconnected.</source>
   <translation>No se puede leer ni escribir «{name}». Puede que su disco esté lleno o desconectado.</translation>
  </message>
  <message>
   <source>Some of the text is not valid Unicode, so it cannot be saved.</source>
   <translation>Parte del texto no es Unicode válido, así que no se puede guardar.</translation>
  </message>
  <message>
   <source>the folder “{folder}” does not exist</source>
   <translation>la carpeta «{folder}» no existe</translation>
  </message>
  <message>
   <source>the folder “{folder}” is read-only</source>
   <translation>la carpeta «{folder}» es de solo lectura</translation>
  </message>
  <message>
   <source>“{name}” cannot be written: {cause}.</source>
   <translation>No se puede escribir «{name}»: {cause}.</translation>
  </message>
  <message>
   <source>“{path}” is a folder, not a project.</source>
   <translation>«{path}» es una carpeta, no un proyecto.</translation>
  </message>
  <message>
   <source>“{path}” does not exist.</source>
   <translation>«{path}» no existe.</translation>
  </message>
  <message>
   <source>“{name}” was replaced while open, by another project.</source>
   <translation>«{name}» fue reemplazado por otro proyecto mientras estaba abierto.</translation>
  </message>
  <message>
   <source>This computer has a backup of it, under File ▸ Restore a backup.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The last step was saved, but could not be shown. Open the project again.</source>
   <translation type="unfinished" />
  </message>
 </context>
</TS>
