<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>formats-tools</name>
  <message>
   <source>{tool} export, {form}</source>
   <translation>exportación de {tool}, {form}</translation>
  </message>
  <message>
   <source>“{name}”, {place}: “{field}” is not as the annotation tool writes it. Export the file again, as JSON if the tool offers that.</source>
   <translation>«{name}», {place}: «{field}» no está como lo escribe la herramienta de anotación. Vuelve a exportar el archivo, en JSON si la herramienta lo permite.</translation>
  </message>
  <message>
   <source>{tool} predictions, {form}</source>
   <translation>predicciones de {tool}, {form}</translation>
  </message>
 </context>
</TS>
