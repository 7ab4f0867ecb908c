<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>built-in</name>
  <message>
   <source>Is it hate speech?</source>
   <comment>caption of hate</comment>
   <translation>¿Es discurso de odio?</translation>
  </message>
  <message>
   <source>Hate</source>
   <comment>caption of 1</comment>
   <translation>Odio</translation>
  </message>
  <message>
   <source>Not hate</source>
   <comment>caption of 0</comment>
   <translation>No odio</translation>
  </message>
  <message>
   <source>Is it offensive?</source>
   <comment>caption of offensive</comment>
   <translation>¿Es ofensivo?</translation>
  </message>
  <message>
   <source>Offensive</source>
   <comment>caption of 1</comment>
   <translation>Ofensivo</translation>
  </message>
  <message>
   <source>Not offensive</source>
   <comment>caption of 0</comment>
   <translation>No ofensivo</translation>
  </message>
  <message>
   <source>Which kind of hate?</source>
   <comment>caption of hate_type</comment>
   <translation>¿Qué tipo de odio?</translation>
  </message>
  <message>
   <source>Political</source>
   <comment>caption of political</comment>
   <translation>Político</translation>
  </message>
  <message>
   <source>Racism</source>
   <comment>caption of racism</comment>
   <translation>Racismo</translation>
  </message>
  <message>
   <source>Homophobia</source>
   <comment>caption of homophobia</comment>
   <translation>Homofobia</translation>
  </message>
  <message>
   <source>Misogyny</source>
   <comment>caption of misogyny</comment>
   <translation>Misoginia</translation>
  </message>
  <message>
   <source>Other</source>
   <comment>caption of other</comment>
   <translation>Otro</translation>
  </message>
  <message>
   <source>irony</source>
   <comment>caption of tag</comment>
   <translation>ironía</translation>
  </message>
  <message>
   <source>quotation</source>
   <comment>caption of tag</comment>
   <translation>cita</translation>
  </message>
  <message>
   <source>dialect</source>
   <comment>caption of tag</comment>
   <translation>dialecto</translation>
  </message>
  <message>
   <source>needs context</source>
   <comment>caption of tag</comment>
   <translation>falta contexto</translation>
  </message>
 </context>
</TS>
