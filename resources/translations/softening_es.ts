<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>softening</name>
  <message>
   <source>The model in “{folder}” cannot be loaded: {reason}</source>
   <translation>No se puede cargar el modelo de «{folder}»: {reason}</translation>
  </message>
  <message>
   <source>“{folder}” does not hold a whole model that writes text, such as a T5 or a GPT-2.</source>
   <translation>«{folder}» no contiene un modelo completo que genere texto, como un T5 o un GPT-2.</translation>
  </message>
  <message>
   <source>Perplexity needs a GPT-2-type model, and that one is of the T5 type.</source>
   <translation>La perplejidad requiere un modelo de tipo GPT-2, y ese es de tipo T5.</translation>
  </message>
  <message>
   <source>The model’s tokenizer is missing, or cannot spell digits and punctuation.</source>
   <translation>Falta el tokenizador del modelo, o no puede escribir cifras ni signos de puntuación.</translation>
  </message>
  <message>
   <source>Every pair is longer than the model’s limit of {room} tokens.</source>
   <translation>Todos los pares superan el límite del modelo, de {room} tokens.</translation>
  </message>
  <message>
   <source>The training diverged. Try a lower learning rate.</source>
   <translation>El entrenamiento divergió. Prueba con una tasa de aprendizaje menor.</translation>
  </message>
 </context>
</TS>
