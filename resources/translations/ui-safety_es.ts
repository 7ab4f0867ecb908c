<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>ui-safety</name>
  <message>
   <source>Work here anyway…</source>
   <translation>Trabajar aquí igualmente…</translation>
  </message>
  <message>
   <source>Bring it back…</source>
   <translation>Recuperarlo…</translation>
  </message>
  <message>
   <source>Join the two</source>
   <translation>Unir los dos</translation>
  </message>
  <message>
   <source>Dismiss</source>
   <translation>Ocultar</translation>
  </message>
  <message>
   <source>The backup of {time} has work that this file lacks. An older copy may have taken its place.</source>
   <translation>La copia de seguridad del {time} tiene trabajo que le falta a este archivo. Puede que una copia más antigua lo haya reemplazado.</translation>
  </message>
  <message>
   <source>Go on only if Odio is closed on that computer. If both work on the file at once, a program that syncs the folder may keep the work of only one.</source>
   <translation>Sigue solo si Odio está cerrado en ese equipo. Si los dos trabajan a la vez en el archivo, un programa que sincronice la carpeta podría conservar solo el trabajo de uno.</translation>
  </message>
  <message>
   <source>Work here</source>
   <translation>Trabajar aquí</translation>
  </message>
  <message>
   <source>Odio ran into a fault of its own ({kind}). Whatever it showed as saved is safe.</source>
   <translation>Odio tuvo un fallo interno ({kind}). Todo lo que mostró como guardado está a salvo.</translation>
  </message>
  <message>
   <source>It is noted in this log, which holds no tweets, so you can send it to the developers:</source>
   <translation>Quedó anotado en este registro, que no contiene tuits, así que puedes enviarlo a quienes desarrollan Odio:</translation>
  </message>
  <message>
   <source>Show the log</source>
   <translation>Ver el registro</translation>
  </message>
  <message>
   <source>Odio has noted no fault on this computer.</source>
   <translation>Odio no ha anotado ningún fallo en este equipo.</translation>
  </message>
  <message>
   <source>The log is in {folder}</source>
   <translation>El registro está en {folder}</translation>
  </message>
  <message>
   <source>The backup failed. {cause}</source>
   <translation>Falló la copia de seguridad. {cause}</translation>
  </message>
  <message>
   <source>Join the two to go on with the work of both.</source>
   <translation>Une los dos para seguir con el trabajo de ambos.</translation>
  </message>
  <message>
   <source>Bring it back, or use File ▸ Save a copy.</source>
   <translation>Devuélvelo a su sitio o usa Archivo ▸ Guardar una copia.</translation>
  </message>
  <message>
   <source>Nothing can be saved: {cause} {advice}</source>
   <translation>No se puede guardar nada: {cause} {advice}</translation>
  </message>
  <message>
   <source>Your work so far is in a backup.</source>
   <translation>Tu trabajo hasta ahora está en una copia de seguridad.</translation>
  </message>
  <message>
   <source>Read-only: “{name}” or its folder cannot be written. To work on it, use File ▸ Save a copy.</source>
   <translation>Solo lectura: no se puede escribir en «{name}» o en su carpeta. Para trabajar en él, usa Archivo ▸ Guardar una copia.</translation>
  </message>
  <message>
   <source>Read-only: “{name}” is open on another computer, {host}.</source>
   <translation>Solo lectura: «{name}» está abierto en otro equipo, {host}.</translation>
  </message>
  <message>
   <source>Read-only: “{name}” is open in another window. Close that one to work here.</source>
   <translation>Solo lectura: «{name}» está abierto en otra ventana. Ciérrala para trabajar aquí.</translation>
  </message>
  <message>
   <source>Automatic</source>
   <translation>Automática</translation>
  </message>
  <message>
   <source>Before a merge</source>
   <translation>Antes de una fusión</translation>
  </message>
  <message>
   <source>Before an upgrade</source>
   <translation>Antes de una actualización</translation>
  </message>
  <message>
   <source>Work that the file lost</source>
   <translation>Trabajo que el archivo perdió</translation>
  </message>
  <message>
   <source>Restore a backup</source>
   <translation>Restaurar una copia de seguridad</translation>
  </message>
  <message>
   <source>Backups</source>
   <translation>Copias de seguridad</translation>
  </message>
  <message>
   <source>Project</source>
   <translation>Proyecto</translation>
  </message>
  <message>
   <source>Made</source>
   <translation>Fecha</translation>
  </message>
  <message>
   <source>Decided answers</source>
   <translation>Respuestas decididas</translation>
  </message>
  <message>
   <source>Occasion</source>
   <translation>Ocasión</translation>
  </message>
  <message>
   <source>Folder</source>
   <translation>Carpeta</translation>
  </message>
  <message>
   <source>A backup is restored as a new file, so nothing is overwritten. Team ▸ Merge can join the two.</source>
   <translation>La copia se restaura como un archivo nuevo, así que no se sobrescribe nada. Equipo ▸ Fusionar puede unir los dos.</translation>
  </message>
  <message>
   <source>There are no backups yet. Odio makes one every ten minutes of work, and on closing.</source>
   <translation>Aún no hay copias de seguridad. Odio hace una cada diez minutos de trabajo y otra al cerrar.</translation>
  </message>
  <message>
   <source>Restore…</source>
   <translation>Restaurar…</translation>
  </message>
  <message>
   <source>Looking for backups…</source>
   <translation>Buscando copias de seguridad…</translation>
  </message>
  <message>
   <source>Where to keep the restored project</source>
   <translation>Dónde guardar el proyecto restaurado</translation>
  </message>
  <message>
   <source>Restoring…</source>
   <translation>Restaurando…</translation>
  </message>
 </context>
</TS>
