<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>agreement</name>
  <message>
   <source>No item has two votes to compare.</source>
   <translation>Ningún ítem tiene dos votos que comparar.</translation>
  </message>
  <message>
   <source>Items with two or more votes have only one label among them, so agreement cannot be told from chance.</source>
   <translation>En los ítems con dos o más votos aparece una sola etiqueta, así que el acuerdo no se distingue del azar.</translation>
  </message>
  <message>
   <source>Nobody chose it on an item with two votes.</source>
   <translation>Nadie la eligió en un ítem con dos votos.</translation>
  </message>
 </context>
</TS>
