<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>ui-pages</name>
  <message>
   <source>Double-click a row to open its tweets</source>
   <translation>Doble clic en una fila para abrir sus tuits</translation>
  </message>
  <message>
   <source>Copy</source>
   <translation>Copiar</translation>
  </message>
  <message>
   <source>Table</source>
   <translation>Tabla</translation>
  </message>
  <message>
   <source>Save ▾</source>
   <translation>Guardar ▾</translation>
  </message>
  <message>
   <source>Save as PNG…</source>
   <translation>Guardar como PNG…</translation>
  </message>
  <message>
   <source>Save as SVG…</source>
   <translation>Guardar como SVG…</translation>
  </message>
  <message>
   <source>Copy the numbers</source>
   <translation>Copiar las cifras</translation>
  </message>
  <message>
   <source>Save the chart</source>
   <translation>Guardar el gráfico</translation>
  </message>
  <message>
   <source>Question</source>
   <translation>Pregunta</translation>
  </message>
  <message>
   <source>Import some votes or texts first.</source>
   <translation>Importa primero algunos votos o textos.</translation>
  </message>
  <message>
   <source>Computing…</source>
   <translation>Calculando…</translation>
  </message>
 </context>
</TS>
