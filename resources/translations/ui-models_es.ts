<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>ui-models</name>
  <message>
   <source>Model</source>
   <translation>Modelo</translation>
  </message>
  <message>
   <source>Show beside the SVM</source>
   <translation>Mostrar junto a la SVM</translation>
  </message>
  <message>
   <source>Settings…</source>
   <translation>Ajustes…</translation>
  </message>
  <message>
   <source>Choose…</source>
   <translation>Elegir…</translation>
  </message>
  <message>
   <source>Nothing</source>
   <comment>to group by</comment>
   <translation>Nada</translation>
  </message>
  <message>
   <source>Save as</source>
   <translation>Guardar como</translation>
  </message>
  <message>
   <source>Labels</source>
   <translation>Etiquetas</translation>
  </message>
  <message>
   <source>Also score by</source>
   <translation>Desglosar por</translation>
  </message>
  <message>
   <source>Texts</source>
   <translation>Textos</translation>
  </message>
  <message>
   <source>Test</source>
   <comment>verb</comment>
   <translation>Probar</translation>
  </message>
  <message>
   <source>Label…</source>
   <translation>Etiquetar…</translation>
  </message>
  <message>
   <source>Column</source>
   <translation>Columna</translation>
  </message>
  <message>
   <source>No label: leave it out</source>
   <translation>Sin etiqueta: omitir</translation>
  </message>
  <message>
   <source>“{value}” means</source>
   <translation>«{value}» significa</translation>
  </message>
  <message>
   <source>The first text: {text}</source>
   <translation>El primer texto: {text}</translation>
  </message>
  <message>
   <source>{usable:,} of {n:,} row can be used.</source>
   <translation>Filas utilizables: {usable:,} de {n:,}.</translation>
  </message>
  <message>
   <source>{usable:,} of {n:,} rows can be used.</source>
   <translation>Filas utilizables: {usable:,} de {n:,}.</translation>
  </message>
  <message>
   <source>Run</source>
   <comment>of a model</comment>
   <translation>Evaluación</translation>
  </message>
  <message>
   <source>With a learning curve</source>
   <translation>Con curva de aprendizaje</translation>
  </message>
  <message>
   <source>Trials</source>
   <translation>Intentos</translation>
  </message>
  <message>
   <source>Type a text of your own to see it preprocessed</source>
   <translation>Escribe un texto para verlo preprocesado</translation>
  </message>
  <message>
   <source>A text to preprocess</source>
   <translation>Un texto para preprocesar</translation>
  </message>
  <message>
   <source>Adopt the result</source>
   <translation>Adoptar el resultado</translation>
  </message>
  <message>
   <source>Back to the default</source>
   <translation>Restablecer</translation>
  </message>
  <message>
   <source>Evaluate</source>
   <translation>Evaluar</translation>
  </message>
  <message>
   <source>Evaluate all</source>
   <translation>Evaluar todos</translation>
  </message>
  <message>
   <source>Test on a file…</source>
   <translation>Probar con un archivo…</translation>
  </message>
  <message>
   <source>Search</source>
   <translation>Buscar</translation>
  </message>
  <message>
   <source>Replay every order</source>
   <translation>Simular todos los órdenes</translation>
  </message>
  <message>
   <source>Label a file…</source>
   <translation>Etiquetar un archivo…</translation>
  </message>
  <message>
   <source>Export the model…</source>
   <translation>Exportar el modelo…</translation>
  </message>
  <message>
   <source>Blind is on, and this list would give answers away.</source>
   <translation>Estás trabajando a ciegas, y esta lista revelaría respuestas.</translation>
  </message>
  <message>
   <source>Evaluating {model}</source>
   <translation>Evaluando {model}</translation>
  </message>
  <message>
   <source>Left out: {models}. {reason}</source>
   <translation>Sin evaluar: {models}. {reason}</translation>
  </message>
  <message>
   <source>Kept</source>
   <translation>Se guardó</translation>
  </message>
  <message>
   <source>trial</source>
   <translation>intento</translation>
  </message>
  <message>
   <source>trials</source>
   <translation>intentos</translation>
  </message>
  <message>
   <source>Searching the SVM’s settings</source>
   <translation>Buscando los ajustes de la SVM</translation>
  </message>
  <message>
   <source>Changing the SVM’s settings…</source>
   <translation>Cambiando los ajustes de la SVM…</translation>
  </message>
  <message>
   <source>The SVM already has those settings.</source>
   <translation>La SVM ya tiene esos ajustes.</translation>
  </message>
  <message>
   <source>Replaying the decisions</source>
   <translation>Simulando las decisiones</translation>
  </message>
  <message>
   <source>Reading the file…</source>
   <translation>Leyendo el archivo…</translation>
  </message>
  <message>
   <source>A file of labelled texts</source>
   <translation>Un archivo de textos etiquetados</translation>
  </message>
  <message>
   <source>Testing {model} on {name}</source>
   <translation>Probando {model} con {name}</translation>
  </message>
  <message>
   <source>A file of texts to label</source>
   <translation>Un archivo de textos para etiquetar</translation>
  </message>
  <message>
   <source>Save the predictions</source>
   <translation>Guardar las predicciones</translation>
  </message>
  <message>
   <source>Labelling {name}</source>
   <translation>Etiquetando {name}</translation>
  </message>
  <message>
   <source>Export the model</source>
   <translation>Exportar el modelo</translation>
  </message>
  <message>
   <source>Exporting the model</source>
   <translation>Exportando el modelo</translation>
  </message>
  <message>
   <source>Model settings</source>
   <translation>Ajustes de los modelos</translation>
  </message>
  <message>
   <source>Preprocessing</source>
   <translation>Preprocesamiento</translation>
  </message>
  <message>
   <source>None: learn them from the labels alone</source>
   <translation>Ninguno: aprenderlos solo de las etiquetas</translation>
  </message>
  <message>
   <source>A file of word vectors</source>
   <translation>Un archivo de vectores de palabras</translation>
  </message>
  <message>
   <source>File…</source>
   <translation>Archivo…</translation>
  </message>
  <message>
   <source>If empty, the Encoder model uses MiniLM, and the other models use no encoder.</source>
   <translation>Si se deja vacío, el modelo Codificador usa MiniLM y los demás no usan ninguno.</translation>
  </message>
  <message>
   <source>Seed</source>
   <translation>Semilla</translation>
  </message>
  <message>
   <source>Word vectors</source>
   <translation>Vectores de palabras</translation>
  </message>
  <message>
   <source>Encoder</source>
   <translation>Codificador</translation>
  </message>
  <message>
   <source>The seed deals the folds: compare models with the same one. Word vectors, in a .vec or .vec.gz file, give fastText and the models built on it a start. The thesis’s encoder is BETO, listed second.</source>
   <translation>La semilla reparte los pliegues: compara los modelos con la misma. Los vectores de palabras, en un archivo .vec o .vec.gz, dan un punto de partida a fastText y a los modelos basados en él. El codificador de la tesis es BETO, el segundo de la lista.</translation>
  </message>
  <message>
   <source>Use these</source>
   <translation>Aplicar</translation>
  </message>
  <message>
   <source>Word vectors (*.vec *.vec.gz *.txt);;All files (*)</source>
   <translation>Vectores de palabras (*.vec *.vec.gz *.txt);;Todos los archivos (*)</translation>
  </message>
 </context>
</TS>
