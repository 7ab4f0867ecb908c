<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>learning-models</name>
  <message>
   <source>The texts with a gold label are all duplicates, so none can be held out.</source>
   <translation>Todos los textos con etiqueta gold son duplicados, así que no se puede reservar ninguno.</translation>
  </message>
  <message>
   <source>There are no texts to label.</source>
   <translation>No hay textos que etiquetar.</translation>
  </message>
  <message>
   <source>This model is already fitted. Train a new one in Odio.</source>
   <translation>Este modelo ya está entrenado. Entrena otro en Odio.</translation>
  </message>
  <message>
   <source>“{name}” is not a whole file of word vectors in text form, with at most {most_dimensions:,} dimensions. Choose a .vec or .vec.gz file, not a .bin.</source>
   <translation>«{name}» no es un archivo completo de vectores de palabras en forma de texto, con {most_dimensions:,} dimensiones como máximo. Elige un archivo .vec o .vec.gz, no un .bin.</translation>
  </message>
  <message>
   <source>“{name}” cannot be read: {cause}.</source>
   <translation>No se puede leer «{name}»: {cause}.</translation>
  </message>
  <message>
   <source>“{name}” has a vector for none of the project’s words.</source>
   <translation>«{name}» no tiene vector para ninguna de las palabras del proyecto.</translation>
  </message>
 </context>
</TS>
