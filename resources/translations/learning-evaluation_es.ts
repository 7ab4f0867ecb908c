<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>learning-evaluation</name>
  <message>
   <source>The file repeats the project’s own texts, which leaves too few others to train on.</source>
   <translation>El archivo repite los textos del propio proyecto, y quedan muy pocos con los que entrenar.</translation>
  </message>
 </context>
</TS>
