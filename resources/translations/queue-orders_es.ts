<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>queue-orders</name>
  <message>
   <source>There is no order “{order}”. The orders are {orders}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nobody has voted on it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The crowd leans {lead}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The crowd is {lead}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{lead}, too little to settle it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{lead}, and the SVM says {label}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{lead}, and the SVM agrees: the lead is {risk} likely wrong.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{lead}, but the SVM says {label}: the lead is {risk} likely wrong.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Corrections</source>
   <comment>order</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Where the crowd’s lead is most likely wrong; ties last</source>
   <translation>Donde es más probable que la mayoría se equivoque; los empates, al final</translation>
  </message>
  <message>
   <source>starting with those that a model ranked as the crowd’s likeliest errors</source>
   <translation>empezando por los que un modelo señaló como errores más probables de la multitud</translation>
  </message>
  <message>
   <source>Disagreement</source>
   <comment>order</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The closest votes first</source>
   <translation>Primero las votaciones más reñidas</translation>
  </message>
  <message>
   <source>starting with the closest votes</source>
   <translation>empezando por las votaciones más ajustadas</translation>
  </message>
  <message>
   <source>File</source>
   <comment>order</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>As imported</source>
   <translation>Como se importaron</translation>
  </message>
  <message>
   <source>in the order of the file</source>
   <translation>en el orden del archivo</translation>
  </message>
  <message>
   <source>Next in the file</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Random</source>
   <comment>order</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>In a fixed random order</source>
   <translation>En un orden aleatorio fijo</translation>
  </message>
  <message>
   <source>in random order</source>
   <translation>en orden aleatorio</translation>
  </message>
  <message>
   <source>Drawn at random</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{lead}, and the suggestion is {sure} sure of {label}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Uncertain</source>
   <comment>order</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Where the suggestion is least sure</source>
   <translation>Donde la sugerencia es menos segura</translation>
  </message>
  <message>
   <source>starting with those of which a model was least sure</source>
   <translation>empezando por aquellos de los que un modelo estaba menos seguro</translation>
  </message>
 </context>
</TS>
