<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>learning</name>
  <message>
   <source>The encoder in “{folder}” cannot be loaded: {error}</source>
   <translation>No se puede cargar el codificador de «{folder}»: {error}</translation>
  </message>
  <message>
   <source>The items have no text for the model to learn from.</source>
   <translation>Los ítems no tienen texto del que el modelo pueda aprender.</translation>
  </message>
  <message>
   <source>The model needs at least {min_examples} texts with a gold label, and has {gold}.</source>
   <translation>El modelo necesita al menos {min_examples} textos con etiqueta gold, y tiene {gold}.</translation>
  </message>
  <message>
   <source>The model needs two different labels, each the gold label of at least two texts.</source>
   <translation>El modelo necesita dos etiquetas distintas, cada una gold en al menos dos textos.</translation>
  </message>
  <message>
   <source>There is no order called “{order}”. The orders are {orders}.</source>
   <translation>No hay ningún orden llamado «{order}». Los órdenes son {orders}.</translation>
  </message>
  <message>
   <source>The budget cannot be negative.</source>
   <translation>El presupuesto no puede ser negativo.</translation>
  </message>
  <message>
   <source>The number of decisions between retrainings must be at least 1.</source>
   <translation>El número de decisiones entre reentrenamientos debe ser al menos 1.</translation>
  </message>
  <message>
   <source>There is not enough free memory for the model.</source>
   <translation>No hay suficiente memoria libre para el modelo.</translation>
  </message>
  <message>
   <source>The model ran into an error ({name}: {error}).</source>
   <translation>El modelo tuvo un error ({name}: {error}).</translation>
  </message>
  <message>
   <source>The model's process keeps stopping, perhaps for lack of memory.</source>
   <translation>El proceso del modelo se detiene una y otra vez, quizá por falta de memoria.</translation>
  </message>
 </context>
</TS>
