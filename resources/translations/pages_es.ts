<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>pages</name>
  <message>
   <source>{low} to {high}</source>
   <translation>{low} a {high}</translation>
  </message>
  <message>
   <source>{share:.1%} ({hits:,} of {total:,})</source>
   <translation>{share:.1%} ({hits:,} de {total:,})</translation>
  </message>
  <message>
   <source>These are the first {shown} of {total:,} rows.</source>
   <translation>Estas son las primeras {shown} de {total:,} filas.</translation>
  </message>
 </context>
</TS>
