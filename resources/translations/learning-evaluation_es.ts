<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>learning-evaluation</name>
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
   <source>Model</source>
   <translation>Modelo</translation>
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
   <source>A search tries from 1 to {most_trials} settings.</source>
   <translation>Una búsqueda prueba de 1 a {most_trials} combinaciones de ajustes.</translation>
  </message>
  <message>
   <source>The file repeats the project’s own texts, which leaves too few others to train on.</source>
   <translation>El archivo repite los textos del propio proyecto, y quedan muy pocos con los que entrenar.</translation>
  </message>
 </context>
</TS>
