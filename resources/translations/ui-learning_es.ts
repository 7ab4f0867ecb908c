<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>ui-learning</name>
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
   <source>Downloading {name}…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>“{name}” is not on this computer. Download it from the Hugging Face hub? It may be large.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Download</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A model’s hub name or folder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Folder…</source>
   <translation>Carpeta…</translation>
  </message>
  <message>
   <source>It is on this computer.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not on this computer. Download fetches it from the Hugging Face hub.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The model’s folder</source>
   <translation type="unfinished" />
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
  <message>
   <source>Compare</source>
   <translation>Comparar</translation>
  </message>
  <message>
   <source>Scores</source>
   <translation>Puntuaciones</translation>
  </message>
  <message>
   <source>Errors</source>
   <translation>Errores</translation>
  </message>
  <message>
   <source>A second file</source>
   <translation>Un segundo archivo</translation>
  </message>
  <message>
   <source>Tune the SVM</source>
   <translation>Ajustar la SVM</translation>
  </message>
  <message>
   <source>Replay</source>
   <comment>topic</comment>
   <translation>Simulación</translation>
  </message>
  <message>
   <source>Use the model</source>
   <translation>Usar el modelo</translation>
  </message>
  <message>
   <source>Choose a model at the left and press Evaluate. It is tested five times, each time on a fifth of your gold that it has not seen. You can go on adjudicating meanwhile.</source>
   <translation>Elige un modelo a la izquierda y pulsa Evaluar. Se prueba cinco veces, cada una con una quinta parte de tu gold que no ha visto. Mientras tanto puedes seguir adjudicando.</translation>
  </message>
  <message>
   <source>Train the chosen model on all of your gold, and test it on another file of labelled texts, such as Haternet or HateCheck. The file is not imported.</source>
   <translation>Entrena el modelo elegido con todo tu gold y pruébalo con otro archivo de textos etiquetados, como Haternet o HateCheck. El archivo no se importa.</translation>
  </message>
  <message>
   <source>Try random settings for the SVM that suggests your queue. The gain is measured on labels that took no part in the choice, and nothing changes until you adopt the result.</source>
   <translation>Prueba ajustes al azar para la SVM que da las sugerencias de tu cola. La mejora se mide con etiquetas que no intervinieron en la elección, y nada cambia hasta que adoptes el resultado.</translation>
  </message>
  <message>
   <source>Go through your past decisions again in each queue order, to see which order would have found the crowd’s mistakes soonest.</source>
   <translation>Recorre de nuevo tus decisiones en cada orden de la cola, para ver cuál habría encontrado antes los errores de la multitud.</translation>
  </message>
  <message>
   <source>Label a file: the chosen model, trained on all of your gold, adds its label and probabilities to each text of another file. They are marked as predictions, and never become gold. The label treats all labels as equally common, so a rare one can win with a probability under 50%.

Export the model: a scikit-learn pipeline for a programmer to load with joblib, and a card that describes it. Evaluate it first, and the card includes its scores.</source>
   <translation>Etiquetar un archivo: el modelo elegido, entrenado con todo tu gold, añade su etiqueta y sus probabilidades a cada texto de otro archivo. Figuran como predicciones y nunca pasan a ser gold. Al elegir, trata todas las etiquetas como igual de frecuentes, así que una poco frecuente puede ganar con una probabilidad inferior al 50%.

Exportar el modelo: un pipeline de scikit-learn, que un programador puede cargar con joblib, y una ficha que lo describe. Si lo evalúas antes, la ficha incluye sus puntuaciones.</translation>
  </message>
  <message>
   <source>The gold has changed since this run.</source>
   <translation>El gold ha cambiado desde esta evaluación.</translation>
  </message>
  <message>
   <source>This run is not in a form that Odio can show. Run it again.</source>
   <translation>Odio no puede mostrar el formato de esta evaluación. Vuelve a ejecutarla.</translation>
  </message>
  <message>
   <source>The models</source>
   <translation>Los modelos</translation>
  </message>
  <message>
   <source>What it is</source>
   <translation>Qué es</translation>
  </message>
  <message>
   <source>Before</source>
   <translation>Antes</translation>
  </message>
  <message>
   <source>The thesis’s drops Spanish stopwords and accents, and puts markers in place of links, mentions, hashtags, emoji, numbers and laughter. Choose one for a model under Settings.</source>
   <translation>El de la tesis quita las palabras vacías del español y las tildes, y pone marcadores en lugar de enlaces, menciones, hashtags, emojis, números y risas. Elige uno para cada modelo en Ajustes.</translation>
  </message>
  <message>
   <source>Before and after</source>
   <translation>Antes y después</translation>
  </message>
  <message>
   <source>Text</source>
   <translation>Texto</translation>
  </message>
 </context>
</TS>
