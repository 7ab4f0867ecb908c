<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>formats-writers</name>
  <message>
   <source>“{name}” cannot be replaced: another program may have it open.</source>
   <translation>No se puede reemplazar «{name}»: quizá otro programa lo tenga abierto.</translation>
  </message>
  <message>
   <source>Export as CSV or JSON Lines instead.</source>
   <translation>Exporta como CSV o JSON Lines.</translation>
  </message>
  <message>
   <source>The export has {count:,} rows, and an Excel sheet holds {most:,}. {instead}</source>
   <translation>La exportación tiene {count:,} filas, y en una hoja de Excel caben {most:,}. {instead}</translation>
  </message>
  <message>
   <source>The export has {count:,} columns, and an Excel sheet holds {most:,}. {instead}</source>
   <translation>La exportación tiene {count:,} columnas, y en una hoja de Excel caben {most:,}. {instead}</translation>
  </message>
  <message>
   <source>The {name} of the row with the {first} “{key}” is longer than the {most:,} characters that an Excel cell holds. {instead}</source>
   <translation>En la fila con {first} «{key}», la columna {name} supera los {most:,} caracteres que caben en una celda de Excel. {instead}</translation>
  </message>
 </context>
</TS>
