<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>project-models</name>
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
   <source>A search tries from 1 to {most_trials} settings.</source>
   <translation>Una búsqueda prueba de 1 a {most_trials} combinaciones de ajustes.</translation>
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
   <source>Preprocessing</source>
   <translation>Preprocesamiento</translation>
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
   <source>Cost (C)</source>
   <translation>Costo (C)</translation>
  </message>
  <message>
   <source>Expert’s weight</source>
   <translation>Peso del experto</translation>
  </message>
  <message>
   <source>Emphasis</source>
   <translation>Énfasis</translation>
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
   <source>Model</source>
   <translation>Modelo</translation>
  </message>
  <message>
   <source>What it is</source>
   <translation>Qué es</translation>
  </message>
  <message>
   <source>The SVM now uses the default settings: {values}.</source>
   <translation>La SVM usa ahora los ajustes predeterminados: {values}.</translation>
  </message>
  <message>
   <source>The SVM now uses adopted settings: {values}.</source>
   <translation>La SVM usa ahora ajustes adoptados: {values}.</translation>
  </message>
  <message>
   <source>Merged copies adopted different settings ({people}). Choose again.</source>
   <translation>Las copias fusionadas adoptaron ajustes distintos ({people}). Vuelve a elegir.</translation>
  </message>
  <message>
   <source>That is likely a real gain.</source>
   <translation>Es probable que la mejora sea real.</translation>
  </message>
  <message>
   <source>That is no clear gain.</source>
   <translation>No es una mejora clara.</translation>
  </message>
  <message>
   <source>Before the search</source>
   <translation>Antes de buscar</translation>
  </message>
  <message>
   <source>Found</source>
   <comment>settings</comment>
   <translation>Encontrados</translation>
  </message>
  <message>
   <source>Searching changes F1 by {gain:+.3f} ± {spread:.3f} over the folds. {verdict} The search was repeated inside each fold of {labels}, and judged on the part that it had not seen. After you adopt its result, other scores on this gold are slightly optimistic.</source>
   <translation>La búsqueda cambia F1 en {gain:+.3f} ± {spread:.3f} entre los pliegues. {verdict} La búsqueda se repitió dentro de cada pliegue de un total de {labels}, y se juzgó con la parte que no había visto. Si adoptas su resultado, las demás puntuaciones sobre este gold serán algo optimistas.</translation>
  </message>
  <message>
   <source>{n:,} gold label</source>
   <translation>{n:,} etiqueta gold</translation>
  </message>
  <message>
   <source>{n:,} gold labels</source>
   <translation>{n:,} etiquetas gold</translation>
  </message>
  <message>
   <source>These scores made the choice, so the best of them flatters itself. Do not report them.</source>
   <translation>Con estas puntuaciones se hizo la elección, así que la mejor está sobrestimada. No las publiques.</translation>
  </message>
  <message>
   <source>The result</source>
   <translation>El resultado</translation>
  </message>
  <message>
   <source>Settings</source>
   <translation>Ajustes</translation>
  </message>
  <message>
   <source>All that was tried</source>
   <translation>Todo lo probado</translation>
  </message>
  <message>
   <source>Rank</source>
   <comment>place</comment>
   <translation>Puesto</translation>
  </message>
  <message>
   <source>F1 in the search</source>
   <translation>F1 en la búsqueda</translation>
  </message>
  <message>
   <source>Expected by chance</source>
   <translation>Esperado por azar</translation>
  </message>
  <message>
   <source>The {total:,} decided tweets on which the crowd had a narrow lead; experts overturned {wrong:,}.</source>
   <translation>Tuits decididos en los que la multitud daba una ventaja ajustada: {total:,}; los expertos corrigieron {wrong:,}.</translation>
  </message>
  <message>
   <source>Among those tweets alone, with the crowd’s lead as the label until an expert decides.</source>
   <translation>Solo entre esos tuits, tomando la etiqueta más votada hasta que un experto decide.</translation>
  </message>
  <message>
   <source>Decisions between retrainings of the SVM: {retrain_every:,}.</source>
   <translation>Decisiones entre reentrenamientos de la SVM: {retrain_every:,}.</translation>
  </message>
  <message>
   <source>Corrections found</source>
   <translation>Correcciones encontradas</translation>
  </message>
  <message>
   <source>Decisions made</source>
   <translation>Decisiones tomadas</translation>
  </message>
  <message>
   <source>Corrections</source>
   <translation>Correcciones</translation>
  </message>
  <message>
   <source>Gold accuracy</source>
   <translation>Exactitud del gold</translation>
  </message>
  <message>
   <source>% right</source>
   <translation>% correcto</translation>
  </message>
  <message>
   <source>Corrections found after</source>
   <translation>Correcciones encontradas tras</translation>
  </message>
  <message>
   <source>Order</source>
   <translation>Orden</translation>
  </message>
  <message>
   <source>{n:,} decision</source>
   <translation>{n:,} decisión</translation>
  </message>
  <message>
   <source>{n:,} decisions</source>
   <translation>{n:,} decisiones</translation>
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
   <source>thesis preprocessing</source>
   <translation>preprocesamiento de la tesis</translation>
  </message>
  <message>
   <source>tuned</source>
   <comment>model</comment>
   <translation>con ajustes adoptados</translation>
  </message>
  <message>
   <source>seed {seed}</source>
   <translation>semilla {seed}</translation>
  </message>
  <message>
   <source>{model} on {file}</source>
   <translation>{model} sobre {file}</translation>
  </message>
  <message>
   <source>This search has no settings that Odio can read.</source>
   <translation>Esta búsqueda no tiene ajustes que Odio pueda leer.</translation>
  </message>
  <message>
   <source>This search has no settings that Odio can use.</source>
   <translation>Esta búsqueda no tiene ajustes que Odio pueda usar.</translation>
  </message>
  <message>
   <source>Macro F1</source>
   <translation>F1 macro</translation>
  </message>
  <message>
   <source>Accuracy</source>
   <translation>Exactitud</translation>
  </message>
  <message>
   <source>Precision</source>
   <translation>Precisión</translation>
  </message>
  <message>
   <source>Recall</source>
   <translation>Exhaustividad</translation>
  </message>
  <message>
   <source>The crowd</source>
   <translation>La multitud</translation>
  </message>
  <message>
   <source>Experts, all modes</source>
   <translation>Expertos, todos los modos</translation>
  </message>
  <message>
   <source>Experts, blind</source>
   <translation>Expertos, a ciegas</translation>
  </message>
  <message>
   <source>Experts, assisted</source>
   <translation>Expertos, asistidas</translation>
  </message>
  <message>
   <source>Experts, in bulk</source>
   <translation>Expertos, en bloque</translation>
  </message>
  <message>
   <source>Experts, imported</source>
   <translation>Expertos, importadas</translation>
  </message>
  <message>
   <source>F1, precision and recall are those of “{label}”.</source>
   <translation>F1, precisión y exhaustividad son las de «{label}».</translation>
  </message>
  <message>
   <source>F1, precision and recall are means over the labels.</source>
   <translation>F1, precisión y exhaustividad son medias de las etiquetas.</translation>
  </message>
  <message>
   <source>“{value}” is {title}</source>
   <translation>«{value}» es {title}</translation>
  </message>
  <message>
   <source>Mean ± standard deviation over {folds} folds of {items:,} gold labels, each predicted by a model that saw neither it nor a duplicate.</source>
   <translation>Media ± desviación estándar en {folds} pliegues de un total de {items:,} etiquetas gold, cada una predicha por un modelo que no vio ni su tuit ni un duplicado.</translation>
  </message>
  <message>
   <source>Tested on {texts} of “{file}”, after training on {labels} of this project.</source>
   <translation>Se probó con {texts} de «{file}», tras entrenarlo con {labels} de este proyecto.</translation>
  </message>
  <message>
   <source>{n:,} text</source>
   <translation>{n:,} texto</translation>
  </message>
  <message>
   <source>{n:,} texts</source>
   <translation>{n:,} textos</translation>
  </message>
  <message>
   <source>{n:,} more repeats a text of the file and was not used.</source>
   <translation>Hay {n:,} más que repite un texto del archivo y no se usó.</translation>
  </message>
  <message>
   <source>{n:,} more repeat the file’s texts and were not used.</source>
   <translation>Hay {n:,} más que repiten textos del archivo y no se usaron.</translation>
  </message>
  <message>
   <source>Rows without a text or a label: {left_out:,}.</source>
   <translation>Filas sin texto o sin etiqueta: {left_out:,}.</translation>
  </message>
  <message>
   <source>Texts are from “{text}” and labels from “{label}”: {read_as}.</source>
   <translation>Los textos proceden de «{text}» y las etiquetas, de «{label}»: {read_as}.</translation>
  </message>
  <message>
   <source>Labels</source>
   <translation>Etiquetas</translation>
  </message>
  <message>
   <source>When (UTC)</source>
   <translation>Fecha (UTC)</translation>
  </message>
  <message>
   <source>Mean ± standard deviation over the folds. A gap smaller than that may be luck.</source>
   <translation>Media ± desviación estándar entre los pliegues. Una diferencia menor que esa desviación puede deberse al azar.</translation>
  </message>
  <message>
   <source>On the present gold</source>
   <translation>Con el gold actual</translation>
  </message>
  <message>
   <source>On the gold as it was at {time} UTC</source>
   <translation>Con el gold tal como estaba el {time} UTC</translation>
  </message>
  <message>
   <source>Compare runs within one table.</source>
   <translation>Compara solo evaluaciones de una misma tabla.</translation>
  </message>
  <message>
   <source>All</source>
   <comment>labels</comment>
   <translation>Todas</translation>
  </message>
  <message>
   <source>Experts get the hard cases, so expect lower scores there. An assisted or bulk decision flatters a model, since the expert saw the suggestion; blind ones are the fair test.</source>
   <translation>A los expertos les tocan los casos difíciles, así que ahí cabe esperar puntuaciones más bajas. Una decisión asistida o en bloque favorece al modelo, porque el experto vio la sugerencia; la prueba imparcial son las decisiones a ciegas.</translation>
  </message>
  <message>
   <source>By who gave the label</source>
   <translation>Según quién dio la etiqueta</translation>
  </message>
  <message>
   <source>Source</source>
   <comment>of a label</comment>
   <translation>Origen</translation>
  </message>
  <message>
   <source>Worst first. A group often holds one label only, so accuracy is its one fair score.</source>
   <translation>Primero los peores. Un grupo suele tener una sola etiqueta, así que su única medida válida es la exactitud.</translation>
  </message>
  <message>
   <source>By group</source>
   <translation>Por grupo</translation>
  </message>
  <message>
   <source>Group</source>
   <translation>Grupo</translation>
  </message>
  <message>
   <source>Texts</source>
   <translation>Textos</translation>
  </message>
  <message>
   <source>By label</source>
   <translation>Por etiqueta</translation>
  </message>
  <message>
   <source>Label</source>
   <translation>Etiqueta</translation>
  </message>
  <message>
   <source>{gold}, taken for {said}</source>
   <translation>{gold}, clasificados como {said}</translation>
  </message>
  <message>
   <source>Confusion matrix</source>
   <translation>Matriz de confusión</translation>
  </message>
  <message>
   <source>Gold</source>
   <translation>Gold</translation>
  </message>
  <message>
   <source>False positive rate</source>
   <translation>Tasa de falsos positivos</translation>
  </message>
  <message>
   <source>True positive rate</source>
   <translation>Tasa de verdaderos positivos</translation>
  </message>
  <message>
   <source>Chance</source>
   <comment>luck</comment>
   <translation>Azar</translation>
  </message>
  <message>
   <source>Share that is “{label}”</source>
   <translation>Proporción de «{label}»</translation>
  </message>
  <message>
   <source>Share that is right</source>
   <translation>Proporción de aciertos</translation>
  </message>
  <message>
   <source>Ideal</source>
   <translation>Ideal</translation>
  </message>
  <message>
   <source>On the dotted line, the model’s probabilities mean what they say.</source>
   <translation>En la línea punteada, las probabilidades del modelo coinciden con lo observado.</translation>
  </message>
  <message>
   <source>Calibration</source>
   <translation>Calibración</translation>
  </message>
  <message>
   <source>Probability given</source>
   <translation>Probabilidad asignada</translation>
  </message>
  <message>
   <source>While it still climbs, more labels will help.</source>
   <translation>Mientras siga subiendo, más etiquetas ayudarán.</translation>
  </message>
  <message>
   <source>Learning curve</source>
   <translation>Curva de aprendizaje</translation>
  </message>
  <message>
   <source>Labels trained on</source>
   <translation>Etiquetas de entrenamiento</translation>
  </message>
  <message>
   <source>Its errors are on tweets that cannot be shown now.</source>
   <translation>Sus errores están en tuits que ahora no se pueden mostrar.</translation>
  </message>
  <message>
   <source>It made no error.</source>
   <translation>No cometió ningún error.</translation>
  </message>
  <message>
   <source>Errors of {model}</source>
   <translation>Errores de {model}</translation>
  </message>
  <message>
   <source>{n:,} error</source>
   <translation>{n:,} error</translation>
  </message>
  <message>
   <source>{n:,} errors</source>
   <translation>{n:,} errores</translation>
  </message>
  <message>
   <source>{shown:,} of {total:,} errors</source>
   <translation>{shown:,} de {total:,} errores</translation>
  </message>
  <message>
   <source>The surest first: there, the gold label is the likeliest to be the one at fault. A model treats all labels as equally common, so it may answer a rare one with a probability under 50%.</source>
   <translation>Primero los de mayor confianza: en ellos es más probable que la errónea sea la etiqueta gold. Un modelo trata todas las etiquetas como igual de frecuentes, así que puede responder una poco frecuente con una probabilidad inferior al 50%.</translation>
  </message>
  <message>
   <source>Gold then</source>
   <translation>Gold de entonces</translation>
  </message>
  <message>
   <source>Its probability</source>
   <translation>Su probabilidad</translation>
  </message>
  <message>
   <source>Tweet</source>
   <translation>Tuit</translation>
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
 </context>
</TS>
