<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>project</name>
  <message>
   <source>The demo cannot be saved in “{folder}”: {cause}.</source>
   <translation>No se puede guardar la demo en «{folder}»: {cause}.</translation>
  </message>
  <message>
   <source>The backup failed. {cause}</source>
   <translation>Falló la copia de seguridad. {cause}</translation>
  </message>
  <message>
   <source>There is no mode “{mode}”. The modes are {modes}.</source>
   <translation>No existe el modo «{mode}». Los modos son {modes}.</translation>
  </message>
  <message>
   <source>Excluding an item needs a reason.</source>
   <translation>Para excluir un ítem hace falta un motivo.</translation>
  </message>
  <message>
   <source>Waiting for your vote.</source>
   <translation>A la espera de tu voto.</translation>
  </message>
 </context>
</TS>
