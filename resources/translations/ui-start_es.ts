<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>ui-start</name>
  <message>
   <source>New project…</source>
   <translation>Nuevo proyecto…</translation>
  </message>
  <message>
   <source>Open…</source>
   <translation>Abrir…</translation>
  </message>
  <message>
   <source>Sample a dump…</source>
   <translation>Muestrear un volcado…</translation>
  </message>
  <message>
   <source>Try the demo</source>
   <translation>Probar la demo</translation>
  </message>
  <message>
   <source>Recent projects</source>
   <translation>Proyectos recientes</translation>
  </message>
  <message>
   <source>Recent</source>
   <translation>Recientes</translation>
  </message>
  <message>
   <source>Each decision is saved at once, in one file on this computer. Nothing goes online.</source>
   <translation>Cada decisión se guarda al instante, en un solo archivo de este equipo. Nada sale a internet.</translation>
  </message>
  <message>
   <source>From noisy crowd votes to a gold corpus.</source>
   <translation>De los votos ruidosos de la multitud a un corpus gold.</translation>
  </message>
  <message>
   <source>not found</source>
   <translation>no se encuentra</translation>
  </message>
 </context>
</TS>
