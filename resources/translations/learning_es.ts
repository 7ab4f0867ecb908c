<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>learning</name>
  <message>
   <source>“{name}” is the file to be labelled. Save the result under another name.</source>
   <translation>«{name}» es el archivo que se va a etiquetar. Guarda el resultado con otro nombre.</translation>
  </message>
  <message>
   <source>“{name}” already has a column “{column}”. Rename or remove it first.</source>
   <translation>«{name}» ya tiene una columna «{column}». Renómbrala o quítala primero.</translation>
  </message>
  <message>
   <source>No row of “{name}” has a text.</source>
   <translation>Ninguna fila de «{name}» tiene texto.</translation>
  </message>
  <message>
   <source>Wrote {n:,} prediction to {file}.</source>
   <translation>Se escribió {n:,} predicción en {file}.</translation>
  </message>
  <message>
   <source>Wrote {n:,} predictions to {file}.</source>
   <translation>Se escribieron {n:,} predicciones en {file}.</translation>
  </message>
  <message>
   <source>The model had learnt from {in_training:,} of the texts: see in_training.</source>
   <translation>El modelo se había entrenado con {in_training:,} de los textos: consulta in_training.</translation>
  </message>
  <message>
   <source>Rows without a text, and so without a prediction: {without_text:,}.</source>
   <translation>Filas sin texto y, por tanto, sin predicción: {without_text:,}.</translation>
  </message>
  <message>
   <source>Odio {odio} and scikit-learn {sklearn}</source>
   <translation>Odio {odio} y scikit-learn {sklearn}</translation>
  </message>
  <message>
   <source>Wrote {file}, trained on {trained_on:,} labels, and its card.</source>
   <translation>Se escribieron {file}, entrenado con {trained_on:,} etiquetas, y su ficha.</translation>
  </message>
  <message>
   <source>Not measured with these settings on this gold. Evaluate the model, then export it again.</source>
   <translation>No se ha medido con estos ajustes sobre este gold. Evalúa el modelo y vuelve a exportarlo.</translation>
  </message>
  <message>
   <source>The encoder in “{folder}” cannot be loaded: {error}</source>
   <translation>No se puede cargar el codificador de «{folder}»: {error}</translation>
  </message>
  <message>
   <source>It needs the extra “neural”, which is too large for the installers. With Python, the command is pip install '.[neural]'; see Installing, in Help ▸ Manual.</source>
   <translation>Necesita el complemento «neural», que es demasiado grande para los instaladores. Con Python, el comando es pip install '.[neural]'; consulta Installing, en Ayuda ▸ Manual.</translation>
  </message>
  <message>
   <source>“{name}” is not on this computer. To fetch it from the Hugging Face hub, press Download beside its name in the window, or add --download to the command.</source>
   <translation>«{name}» no está en este equipo. Para traerlo de Hugging Face, pulsa Descargar junto a su nombre en la ventana, o añade --download al comando.</translation>
  </message>
  <message>
   <source>{what} is not available. {how}</source>
   <translation>{what} no está disponible. {how}</translation>
  </message>
  <message>
   <source>The folder “{name}” holds no model: it has no config.json.</source>
   <translation>La carpeta «{name}» no contiene un modelo: le falta config.json.</translation>
  </message>
  <message>
   <source>“{name}” is neither a folder nor a hub name, such as owner/model.</source>
   <translation>«{name}» no es una carpeta ni un nombre de Hugging Face, como autor/modelo.</translation>
  </message>
  <message>
   <source>A pretrained model</source>
   <translation>Un modelo preentrenado</translation>
  </message>
  <message>
   <source>“{name}” could not be downloaded. Check its name and the connection. {reason}</source>
   <translation>No se pudo descargar «{name}». Comprueba el nombre y la conexión. {reason}</translation>
  </message>
  <message>
   <source>“{name}” has no weights that Odio can read.</source>
   <translation>«{name}» no tiene pesos que Odio pueda leer.</translation>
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
   <source>for {label}</source>
   <translation>para {label}</translation>
  </message>
  <message>
   <source>Held-out F1 {f1:.2f} {scope}, on {n:,} gold label</source>
   <translation>F1 fuera de pliegue: {f1:.2f} {scope}, con {n:,} etiqueta gold</translation>
  </message>
  <message>
   <source>Held-out F1 {f1:.2f} {scope}, on {n:,} gold labels</source>
   <translation>F1 fuera de pliegue: {f1:.2f} {scope}, con {n:,} etiquetas gold</translation>
  </message>
  <message>
   <source>There is no model “{model}”. The models are {names}.</source>
   <translation>No existe el modelo «{model}». Los modelos son {names}.</translation>
  </message>
  <message>
   <source>The preprocessing is one of {names}.</source>
   <translation>El preprocesamiento debe ser uno de estos: {names}.</translation>
  </message>
  <message>
   <source>The seed is a whole number from 0 to {most_seed:,}.</source>
   <translation>La semilla es un número entero de 0 a {most_seed:,}.</translation>
  </message>
  <message>
   <source>The model “{model}”</source>
   <translation>El modelo «{model}»</translation>
  </message>
  <message>
   <source>An encoder</source>
   <translation>El uso de un codificador</translation>
  </message>
  <message>
   <source>up to date</source>
   <comment>model</comment>
   <translation>al día</translation>
  </message>
  <message>
   <source>will retrain later</source>
   <translation>se reentrenará más tarde</translation>
  </message>
  <message>
   <source>training…</source>
   <translation>entrenando…</translation>
  </message>
  <message>
   <source>waiting…</source>
   <translation>en espera…</translation>
  </message>
  <message>
   <source>The model ran into an error ({cause}).</source>
   <translation>El modelo tuvo un error ({cause}).</translation>
  </message>
  <message>
   <source>always on show</source>
   <translation>siempre a la vista</translation>
  </message>
  <message>
   <source>not on show</source>
   <translation>no está a la vista</translation>
  </message>
  <message>
   <source>not trained, since you are not working on this question</source>
   <translation>sin entrenar, porque no estás trabajando en esta pregunta</translation>
  </message>
  <message>
   <source>Odio’s {model}</source>
   <translation>{model} de Odio</translation>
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
   <source>“{name}” has no rows.</source>
   <translation>«{name}» no tiene filas.</translation>
  </message>
  <message>
   <source>“{name}” holds {count} tables. Save the one you want by itself.</source>
   <translation>«{name}» contiene {count} tablas. Guarda por separado la que quieras.</translation>
  </message>
  <message>
   <source>the texts</source>
   <comment>held by a column</comment>
   <translation>los textos</translation>
  </message>
  <message>
   <source>the labels</source>
   <comment>held by a column</comment>
   <translation>las etiquetas</translation>
  </message>
  <message>
   <source>the groups</source>
   <comment>held by a column</comment>
   <translation>los grupos</translation>
  </message>
  <message>
   <source>The column “{group}” has over {most_groups} values, too many to score by.</source>
   <translation>La columna «{group}» tiene más de {most_groups} valores, demasiados para puntuar por grupos.</translation>
  </message>
  <message>
   <source>No row of “{name}” has both a text and a label.</source>
   <translation>Ninguna fila de «{name}» tiene a la vez texto y etiqueta.</translation>
  </message>
  <message>
   <source>“{value}” is not a label of {key}: {label_list}. Say what it means (in a command, with --map FROM=TO).</source>
   <translation>«{value}» no es una etiqueta de {key}: {label_list}. Indica qué significa (en un comando, con --map FROM=TO).</translation>
  </message>
  <message>
   <source>“{file}” has no column “{column}”.</source>
   <translation>«{file}» no tiene una columna «{column}».</translation>
  </message>
  <message>
   <source>“{file}” does not say which column holds {what}.</source>
   <translation>«{file}» no indica qué columna contiene {what}.</translation>
  </message>
  <message>
   <source>Choose one (in a command, with {flag}) of: {names}.</source>
   <translation>Elige una (en un comando, con {flag}) entre: {names}.</translation>
  </message>
  <message>
   <source>The model's process keeps stopping, perhaps for lack of memory.</source>
   <translation>El proceso del modelo se detiene una y otra vez, quizá por falta de memoria.</translation>
  </message>
 </context>
</TS>
