<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>softening-model</name>
  <message>
   <source>The model in “{folder}” cannot be loaded: {reason}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>“{folder}” does not hold a whole model that writes text, such as a T5 or a GPT-2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fine-tuning</source>
   <comment>subject of a sentence</comment>
   <translation>El afinado de modelos</translation>
  </message>
  <message>
   <source>Choose the pretrained model to start from.</source>
   <translation>Elige el modelo preentrenado de partida.</translation>
  </message>
  <message>
   <source>The number of epochs must be from 1 to {most_epochs}.</source>
   <translation>El número de épocas debe estar entre 1 y {most_epochs}.</translation>
  </message>
  <message>
   <source>The seed must be from 0 to {most_seed:,}.</source>
   <translation>La semilla debe estar entre 0 y {most_seed:,}.</translation>
  </message>
  <message>
   <source>The learning rate must be between 0 and 1, such as 0.0003.</source>
   <translation>La tasa de aprendizaje debe estar entre 0 y 1; por ejemplo, 0.0003.</translation>
  </message>
  <message>
   <source>There are no pairs to learn from. Annotate some expressions, or use a file of pairs.</source>
   <translation>No hay pares de los que aprender. Anota algunas expresiones o usa un archivo de pares.</translation>
  </message>
  <message>
   <source>“{name}” exists and is not an empty folder. Choose a new name.</source>
   <translation>«{name}» ya existe y no es una carpeta vacía. Elige otro nombre.</translation>
  </message>
  <message>
   <source>The folder “{parent}” does not exist, or is read-only.</source>
   <translation>La carpeta «{parent}» no existe o es de solo lectura.</translation>
  </message>
  <message>
   <source>Fine-tuned {base} on {pairs}, into {folder}. Training loss by epoch: {losses}. To know how good the model is, score it on other texts.</source>
   <translation>Se afinó {base} con {pairs} y se guardó en {folder}. Pérdida de entrenamiento por época: {losses}. Para conocer la calidad del modelo, puntúalo con otros textos.</translation>
  </message>
  <message>
   <source>{n:,} pair</source>
   <translation>{n:,} par</translation>
  </message>
  <message>
   <source>{n:,} pairs</source>
   <translation>{n:,} pares</translation>
  </message>
  <message>
   <source>Pairs left out for being over the model’s {limit} tokens: {too_long:,}.</source>
   <translation>Pares omitidos por superar los {limit} tokens del modelo: {too_long:,}.</translation>
  </message>
  <message>
   <source>Perplexity needs a GPT-2-type model, and that one is of the T5 type.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The model’s tokenizer is missing, or cannot spell digits and punctuation.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Every pair is longer than the model’s limit of {room} tokens.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The training diverged. Try a lower learning rate.</source>
   <translation type="unfinished" />
  </message>
 </context>
</TS>
