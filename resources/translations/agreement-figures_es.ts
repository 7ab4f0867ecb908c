<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>agreement-figures</name>
  <message>
   <source>from packets dealt to the adjudicators</source>
   <translation>de los paquetes repartidos a quienes adjudicaron</translation>
  </message>
  <message>
   <source>from those that the crowd left unsettled</source>
   <translation>de entre los que la multitud dejó sin resolver</translation>
  </message>
  <message>
   <source>from the crowd’s ties</source>
   <translation>de entre los empates de la multitud</translation>
  </message>
  <message>
   <source>from those with conflicting decisions</source>
   <translation>de entre los que tenían decisiones en conflicto</translation>
  </message>
  <message>
   <source>from those where one decision had overruled another</source>
   <translation>de entre aquellos en que una decisión había corregido otra</translation>
  </message>
  <message>
   <source>from those without votes</source>
   <translation>de entre los que no tenían votos</translation>
  </message>
  <message>
   <source>from those where a model disagreed with the gold label</source>
   <translation>de entre aquellos en que un modelo discrepaba de la etiqueta gold</translation>
  </message>
  <message>
   <source>from those where a model’s answer rested on swearing</source>
   <translation>de entre aquellos en que la respuesta de un modelo dependía de las palabrotas</translation>
  </message>
  <message>
   <source>from duplicates with different gold labels</source>
   <translation>de entre los duplicados con etiquetas gold distintas</translation>
  </message>
  <message>
   <source>at random, for an audit</source>
   <translation>al azar, para una auditoría</translation>
  </message>
  <message>
   <source>from those reopened for review</source>
   <translation>de entre los reabiertos para revisión</translation>
  </message>
  <message>
   <source>from those set aside for later</source>
   <translation>de entre los apartados para más tarde</translation>
  </message>
  <message>
   <source>from those already decided on some question</source>
   <translation>de entre los ya decididos en alguna pregunta</translation>
  </message>
  <message>
   <source>from those once excluded</source>
   <translation>de entre los que se habían excluido</translation>
  </message>
  <message>
   <source>from the whole corpus</source>
   <translation>de todo el corpus</translation>
  </message>
  <message>
   <source>from those behind a chart or a table</source>
   <translation>de entre los de un gráfico o una tabla</translation>
  </message>
  <message>
   <source>with the votes and a model’s suggestion in view</source>
   <translation>con los votos y la sugerencia de un modelo a la vista</translation>
  </message>
  <message>
   <source>with the votes in view, but no suggestion</source>
   <translation>con los votos a la vista, pero sin sugerencia</translation>
  </message>
  <message>
   <source>with a model’s suggestion in view, but no votes</source>
   <translation>con la sugerencia de un modelo a la vista, pero sin votos</translation>
  </message>
  <message>
   <source>with no votes or suggestion to see</source>
   <translation>sin votos ni sugerencia que ver</translation>
  </message>
  <message>
   <source>The demo came with model-labelled decisions on {tweets}.</source>
   <translation>La demostración incluía decisiones etiquetadas por un modelo sobre {tweets}.</translation>
  </message>
  <message>
   <source>Adjudication overruled the crowd on {changed:,} of the {n:,} tweet that it labelled and that had a leading label.</source>
   <translation>La adjudicación corrigió a la multitud en {changed:,} de {n:,} tuit que etiquetó y que tenía una etiqueta más votada.</translation>
  </message>
  <message>
   <source>Adjudication overruled the crowd on {changed:,} of the {n:,} tweets that it labelled and that had a leading label.</source>
   <translation>La adjudicación corrigió a la multitud en {changed:,} de los {n:,} tuits que etiquetó y que tenían una etiqueta más votada.</translation>
  </message>
  <message>
   <source>Every tweet with a leading label was adjudicated.</source>
   <translation>Se adjudicaron todos los tuits con una etiqueta más votada.</translation>
  </message>
  <message>
   <source>A model picked {suspects:,} of these in a search for errors, so the count is no estimate of the crowd’s error rate in the corpus.</source>
   <translation>Un modelo eligió {suspects:,} de ellos al buscar errores, por lo que esa cifra no estima la tasa de error de la multitud en el corpus.</translation>
  </message>
  <message>
   <source>That count is no estimate of the crowd’s error rate in the corpus.</source>
   <translation>Esa cifra no estima la tasa de error de la multitud en el corpus.</translation>
  </message>
  <message>
   <source>Decisions on {tweets} were imported, credited to one adjudicator.</source>
   <translation>Se importaron decisiones sobre {tweets}, atribuidas a una persona.</translation>
  </message>
  <message>
   <source>Decisions on {tweets} were imported, credited to {n:,} adjudicators.</source>
   <translation>Se importaron decisiones sobre {tweets}, atribuidas a {n:,} personas.</translation>
  </message>
  <message>
   <source>One person adjudicated {tweets}.</source>
   <translation>Una persona adjudicó {tweets}.</translation>
  </message>
  <message>
   <source>In all, {n:,} people adjudicated {tweets}.</source>
   <translation>En total, {n:,} personas adjudicaron {tweets}.</translation>
  </message>
  <message>
   <source>More than one of them answered on {tweets}.</source>
   <translation>Más de una respondió en {tweets}.</translation>
  </message>
  <message>
   <source>Each tweet was decided by one of them alone.</source>
   <translation>Cada tuit lo decidió una sola de ellas.</translation>
  </message>
  <message>
   <source>An imported name counts as one person, though it may stand for several.</source>
   <translation>Un nombre importado cuenta como una persona, aunque puede representar a varias.</translation>
  </message>
  <message>
   <source>The tweets were picked as follows: {ways}.</source>
   <translation>Los tuits se eligieron así: {ways}.</translation>
  </message>
  <message>
   <source>The tweet was picked {how}.</source>
   <translation>El tuit se eligió {how}.</translation>
  </message>
  <message>
   <source>The tweets were picked {how}.</source>
   <translation>Los tuits se eligieron {how}.</translation>
  </message>
  <message>
   <source>outside Odio, in a way that is not recorded</source>
   <translation>fuera de Odio, de un modo que no consta</translation>
  </message>
  <message>
   <source>as a batch</source>
   <translation>en lote</translation>
  </message>
  <message>
   <source>in a way that is not recorded</source>
   <translation>de un modo que no consta</translation>
  </message>
  <message>
   <source>The {n:,} final decisions were made as follows: {ways}.</source>
   <translation>Las {n:,} decisiones finales se tomaron así: {ways}.</translation>
  </message>
  <message>
   <source>The final decision was made {how}.</source>
   <translation>La decisión final se tomó {how}.</translation>
  </message>
  <message>
   <source>All final decisions were made {how}.</source>
   <translation>Todas las decisiones finales se tomaron {how}.</translation>
  </message>
  <message>
   <source>An outside model’s answers were imported, and may have been seen unless deciding blind.</source>
   <translation>Se importaron las respuestas de un modelo externo, que pudieron verse salvo al decidir a ciegas.</translation>
  </message>
  <message>
   <source>The swearing was softened or masked on {tweets}.</source>
   <translation>Las palabrotas se suavizaron u ocultaron en {tweets}.</translation>
  </message>
  <message>
   <source>blind to votes and suggestions</source>
   <translation>a ciegas, sin ver votos ni sugerencias</translation>
  </message>
  <message>
   <source>outside Odio, with no record of what was in view</source>
   <translation>fuera de Odio, sin constancia de lo que estaba a la vista</translation>
  </message>
  <message>
   <source>in bulk, without blinding</source>
   <translation>en bloque, no a ciegas</translation>
  </message>
  <message>
   <source>by a command or a program, with no record of what was in view</source>
   <translation>con un comando o un programa, sin constancia de lo que estaba a la vista</translation>
  </message>
  <message>
   <source>Unreviewed gold label is wrong</source>
   <translation>Errores en el gold sin revisar</translation>
  </message>
  <message>
   <source>Crowd’s narrow lead is wrong</source>
   <translation>Errores en las ventajas ajustadas</translation>
  </message>
  <message>
   <source>Suggestion was right</source>
   <translation>La sugerencia acertó</translation>
  </message>
  <message>
   <source>SVM alone is right</source>
   <translation>La SVM sola acierta</translation>
  </message>
  <message>
   <source>No audit has been drawn, so the error rate of the labels that no expert has seen is unknown. An audit is a random sample, decided blind.</source>
   <translation>No se ha sorteado ninguna auditoría, así que se desconoce la tasa de error de las etiquetas que ningún experto ha visto. Una auditoría es una muestra aleatoria que se decide a ciegas.</translation>
  </message>
  <message>
   <source>This question has no audit. These have one: {questions}</source>
   <translation>Esta pregunta no tiene auditoría. Sí la tienen estas: {questions}</translation>
  </message>
  <message>
   <source>Audit {number} has blind answers for {answered:,} of its {size:,} tweets. Its figures are fair only if the hard ones were not skipped.</source>
   <translation>La auditoría {number} tiene respuesta a ciegas en {answered:,} de sus tuits, de un total de {size:,}. Sus cifras solo son válidas si no se omitieron los difíciles.</translation>
  </message>
  <message>
   <source>Drawn from the {n:,} tweet that had votes and no decision.</source>
   <translation>Muestra tomada de {n:,} tuit que tenía votos y ninguna decisión.</translation>
  </message>
  <message>
   <source>Drawn from the {n:,} tweets that had votes and no decision.</source>
   <translation>Muestra tomada de los {n:,} tuits que tenían votos y ninguna decisión.</translation>
  </message>
  <message>
   <source>Of the {settled:,} that the crowd had settled, about {low:,} to {high:,} would be overruled.</source>
   <translation>Entre los que la multitud había resuelto ({settled:,}), se corregiría la etiqueta de entre {low:,} y {high:,}, aproximadamente.</translation>
  </message>
  <message>
   <source>“Wrong” means that the blind expert chose another label. The intervals are Clopper–Pearson’s. Undecidable answers are left out: {undecidable:,}. No prediction saw its own answer.</source>
   <translation>«Errónea» significa que el experto eligió a ciegas otra etiqueta. Los intervalos son de Clopper–Pearson. Se omiten las respuestas indecidibles: {undecidable:,}. Ninguna predicción vio su propia respuesta.</translation>
  </message>
  <message>
   <source>Audit {number}</source>
   <translation>Auditoría {number}</translation>
  </message>
  <message>
   <source>Share</source>
   <comment>proportion</comment>
   <translation>Proporción</translation>
  </message>
  <message>
   <source>95% interval</source>
   <translation>Intervalo del 95%</translation>
  </message>
  <message>
   <source>There are no votes on this question to draw.</source>
   <translation>Esta pregunta no tiene votos que representar.</translation>
  </message>
  <message>
   <source>More charts appear once tweets with votes have been decided.</source>
   <translation>Aparecerán más gráficos cuando se hayan decidido tuits con votos.</translation>
  </message>
  <message>
   <source>Only the {most_labels} commonest labels are drawn.</source>
   <translation>Solo se muestran las {most_labels} etiquetas más frecuentes.</translation>
  </message>
  <message>
   <source>With decisions</source>
   <translation>Con decisiones</translation>
  </message>
  <message>
   <source>Still undecided</source>
   <translation>Aún sin decidir</translation>
  </message>
  <message>
   <source>Crowd</source>
   <translation>Multitud</translation>
  </message>
  <message>
   <source>Decisions {first:,} to {last:,}</source>
   <translation>Decisiones {first:,} a {last:,}</translation>
  </message>
  <message>
   <source>Only the crowd’s α is reliability. The other two show progress: they rise as doubtful tweets go.</source>
   <translation>Solo el α de la multitud mide la fiabilidad. Los otros dos muestran el avance: suben a medida que salen los tuits dudosos.</translation>
  </message>
  <message>
   <source>The alphas over the course of the work</source>
   <translation>Los alfas a lo largo del trabajo</translation>
  </message>
  <message>
   <source>Tweets decided</source>
   <translation>Tuits decididos</translation>
  </message>
  <message>
   <source>Other splits</source>
   <translation>Otros repartos</translation>
  </message>
  <message>
   <source>How the votes split</source>
   <translation>Cómo se reparten los votos</translation>
  </message>
  <message>
   <source>Votes</source>
   <translation>Votos</translation>
  </message>
  <message>
   <source>Tweets</source>
   <translation>Tuits</translation>
  </message>
  <message>
   <source>Tweets with each set of votes.</source>
   <translation>Tuits con cada combinación de votos.</translation>
  </message>
  <message>
   <source>Votes for {first} and {second}</source>
   <translation>Votos por {first} y por {second}</translation>
  </message>
  <message>
   <source>Given a vote for the row’s label, what the other votes on that tweet say.</source>
   <translation>Dado un voto por la etiqueta de la fila, qué dicen los demás votos sobre ese tuit.</translation>
  </message>
  <message>
   <source>Label confusion</source>
   <translation>Confusión entre etiquetas</translation>
  </message>
  <message>
   <source>One vote</source>
   <translation>Un voto</translation>
  </message>
  <message>
   <source>Another vote</source>
   <translation>Otro voto</translation>
  </message>
  <message>
   <source>Tie</source>
   <translation>Empate</translation>
  </message>
  <message>
   <source>Undecidable</source>
   <translation>Indecidible</translation>
  </message>
  <message>
   <source>Decided tweets only. If they were picked for being doubtful, this overstates the crowd’s errors.</source>
   <translation>Solo tuits decididos. Si se eligieron por dudosos, esto exagera los errores de la multitud.</translation>
  </message>
  <message>
   <source>Crowd against expert</source>
   <translation>Multitud frente a experto</translation>
  </message>
  <message>
   <source>Crowd’s lead</source>
   <translation>Más votada</translation>
  </message>
  <message>
   <source>Expert</source>
   <translation>Experto</translation>
  </message>
  <message>
   <source>nominal</source>
   <comment>scale</comment>
   <translation>nominal</translation>
  </message>
  <message>
   <source>ordinal</source>
   <comment>scale</comment>
   <translation>ordinal</translation>
  </message>
  <message>
   <source>interval</source>
   <comment>scale</comment>
   <translation>de intervalo</translation>
  </message>
  <message>
   <source>ratio</source>
   <comment>scale</comment>
   <translation>de razón</translation>
  </message>
  <message>
   <source>Alpha</source>
   <translation>Alfa</translation>
  </message>
  <message>
   <source>Pairable tweets</source>
   <translation>Tuits pareables</translation>
  </message>
  <message>
   <source>Reading</source>
   <comment>interpretation</comment>
   <translation>Lectura</translation>
  </message>
  <message>
   <source>Too few tweets to judge</source>
   <translation>Muy pocos tuits para juzgar</translation>
  </message>
  <message>
   <source>Below 0.667: too low to rely on</source>
   <translation>Menos de 0.667: demasiado bajo para fiarse</translation>
  </message>
  <message>
   <source>From 0.667 to 0.800: for tentative conclusions</source>
   <translation>De 0.667 a 0.800: para conclusiones provisionales</translation>
  </message>
  <message>
   <source>0.800 or more: reliable</source>
   <translation>0.800 o más: fiable</translation>
  </message>
  <message>
   <source>{verdict}, but the interval includes {bars}</source>
   <translation>{verdict}, pero el intervalo incluye {bars}</translation>
  </message>
  <message>
   <source>Agreement is undefined. {reading}</source>
   <translation>El acuerdo no está definido. {reading}</translation>
  </message>
  <message>
   <source>By round</source>
   <translation>Por ronda</translation>
  </message>
  <message>
   <source>Round</source>
   <translation>Ronda</translation>
  </message>
  <message>
   <source>There is no context column “{column}”. The project has: {names}.</source>
   <translation>No existe la columna de contexto «{column}». El proyecto tiene: {names}.</translation>
  </message>
  <message>
   <source>The column “{column}” holds running text, not groups, so alpha cannot be broken down by it.</source>
   <translation>La columna «{column}» contiene texto corrido, no grupos, así que no sirve para desglosar el alfa.</translation>
  </message>
  <message>
   <source>Krippendorff’s α ({level})</source>
   <translation>α de Krippendorff ({level})</translation>
  </message>
  <message>
   <source>α if the labels were {level}</source>
   <translation>α si la escala fuera {level}</translation>
  </message>
  <message>
   <source>Fleiss’ κ</source>
   <translation>κ de Fleiss</translation>
  </message>
  <message>
   <source>Gwet’s AC1</source>
   <translation>AC1 de Gwet</translation>
  </message>
  <message>
   <source>Percent agreement</source>
   <translation>Porcentaje de acuerdo</translation>
  </message>
  <message>
   <source>Not corrected for chance</source>
   <translation>Sin corrección por azar</translation>
  </message>
  <message>
   <source>From the crowd’s {votes}; no decision moves these. A pairable tweet has two votes or more. The interval is from {resamples:,} resamples of tweets, and needs {fewest_items} that vary. The bars of 0.667 and 0.800 are Krippendorff’s, for α: AC1 passes them more easily when one label is common. κ and AC1 treat the labels as nominal.</source>
   <translation>A partir de {votes} de la multitud; ninguna decisión altera estas cifras. Un tuit pareable tiene dos votos o más. El intervalo procede de {resamples:,} remuestreos de tuits, y requiere al menos {fewest_items} tuits con variación. Los umbrales de 0.667 y 0.800 son los de Krippendorff para α: AC1 los supera con más facilidad cuando predomina una etiqueta. κ y AC1 tratan las etiquetas como nominales.</translation>
  </message>
  <message>
   <source>{n:,} vote</source>
   <translation>{n:,} voto</translation>
  </message>
  <message>
   <source>{n:,} votes</source>
   <translation>{n:,} votos</translation>
  </message>
  <message>
   <source>The crowd’s reliability</source>
   <translation>Fiabilidad de la multitud</translation>
  </message>
  <message>
   <source>Coefficient</source>
   <translation>Coeficiente</translation>
  </message>
  <message>
   <source>Value</source>
   <translation>Valor</translation>
  </message>
  <message>
   <source>Without them</source>
   <comment>voters</comment>
   <translation>Sin ellos</translation>
  </message>
  <message>
   <source>With them</source>
   <comment>voters</comment>
   <translation>Con ellos</translation>
  </message>
  <message>
   <source>Dropping the voters who disagree most raises α by construction.</source>
   <translation>Quitar a los votantes que más discrepan eleva α por construcción.</translation>
  </message>
  <message>
   <source>Voters set aside</source>
   <translation>Votantes apartados</translation>
  </message>
  <message>
   <source>Report α both with and without these voters.</source>
   <translation>Informa de α con estos votantes y sin ellos.</translation>
  </message>
  <message>
   <source>With a vote for {title}</source>
   <translation>Con algún voto por {title}</translation>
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
   <source>Each label against all the others.</source>
   <translation>Cada etiqueta frente a todas las demás.</translation>
  </message>
  <message>
   <source>α falls in a group whose tweets nearly all deserve one label, however well the voters agree.</source>
   <translation>α baja en un grupo cuyos tuits merecen casi todos la misma etiqueta, por mucho que coincidan los votantes.</translation>
  </message>
  <message>
   <source>These are the {most_groups} largest of {groups:,} groups.</source>
   <translation>Estos son los {most_groups} grupos más grandes, de un total de {groups:,}.</translation>
  </message>
  <message>
   <source>(empty)</source>
   <comment>group</comment>
   <translation>(vacío)</translation>
  </message>
  <message>
   <source>By {column}</source>
   <translation>Por {column}</translation>
  </message>
  <message>
   <source>Gold, from the crowd</source>
   <translation>Gold, de la multitud</translation>
  </message>
  <message>
   <source>Gold, from an expert</source>
   <translation>Gold, de un experto</translation>
  </message>
  <message>
   <source>Ruled undecidable</source>
   <translation>Declarados indecidibles</translation>
  </message>
  <message>
   <source>Experts in conflict</source>
   <translation>Expertos en conflicto</translation>
  </message>
  <message>
   <source>Ambiguous and undecided</source>
   <translation>Ambiguos y sin decidir</translation>
  </message>
  <message>
   <source>Without votes</source>
   <translation>Sin votos</translation>
  </message>
  <message>
   <source>Question not asked</source>
   <translation>Pregunta no formulada</translation>
  </message>
  <message>
   <source>Excluded</source>
   <comment>tweets</comment>
   <translation>Excluidos</translation>
  </message>
  <message>
   <source>Blind</source>
   <comment>decisions</comment>
   <translation>A ciegas</translation>
  </message>
  <message>
   <source>Assisted</source>
   <comment>decisions</comment>
   <translation>Asistidas</translation>
  </message>
  <message>
   <source>In bulk</source>
   <comment>decisions</comment>
   <translation>En bloque</translation>
  </message>
  <message>
   <source>Imported</source>
   <comment>decisions</comment>
   <translation>Importadas</translation>
  </message>
  <message>
   <source>An expert’s decision is the gold label. Without one, the crowd’s label is gold if it leads the next by at least {margin}, with a minimum of votes of {min_votes}. A prediction is never a vote, and never becomes gold by itself.</source>
   <translation>La decisión de un experto es la etiqueta gold. Sin ella, la etiqueta de la multitud es gold si aventaja a la siguiente en al menos {margin}, con un mínimo de votos de {min_votes}. Una predicción nunca es un voto ni pasa a ser gold por sí sola.</translation>
  </message>
  <message>
   <source>Tweets by outcome</source>
   <translation>Tuits por resultado</translation>
  </message>
  <message>
   <source>Labels that still await a review: {pending:,}.</source>
   <translation>Etiquetas que aún esperan revisión: {pending:,}.</translation>
  </message>
  <message>
   <source>Tags</source>
   <translation>Marcas</translation>
  </message>
  <message>
   <source>Tag</source>
   <translation>Marca</translation>
  </message>
  <message>
   <source>Decisions</source>
   <translation>Decisiones</translation>
  </message>
  <message>
   <source>An assisted answer that equals the suggestion may have been swayed by it; blind answers are the fair test of the model. What was on show is not known for decisions that were imported, made in bulk or made by a command.</source>
   <translation>Una respuesta asistida igual a la sugerencia pudo verse influida por ella; las respuestas a ciegas son la prueba justa del modelo. No se sabe qué estaba a la vista en las decisiones importadas, tomadas en bloque o con un comando.</translation>
  </message>
  <message>
   <source>Decisions by mode</source>
   <translation>Decisiones por modo</translation>
  </message>
  <message>
   <source>Mode</source>
   <translation>Modo</translation>
  </message>
  <message>
   <source>Suggestion on show</source>
   <translation>Sugerencia a la vista</translation>
  </message>
  <message>
   <source>Same as the suggestion</source>
   <translation>Igual a la sugerencia</translation>
  </message>
  <message>
   <source>Of the votes</source>
   <translation>De los votos</translation>
  </message>
  <message>
   <source>Gold by crowd</source>
   <translation>Gold de multitud</translation>
  </message>
  <message>
   <source>Gold by expert</source>
   <translation>Gold de experto</translation>
  </message>
  <message>
   <source>All gold</source>
   <translation>Gold total</translation>
  </message>
  <message>
   <source>Of the gold</source>
   <translation>Del gold</translation>
  </message>
  <message>
   <source>Votes and gold by label: {title}</source>
   <translation>Votos y gold por etiqueta: {title}</translation>
  </message>
  <message>
   <source>Total</source>
   <translation>Total</translation>
  </message>
  <message>
   <source>No gold label</source>
   <translation>Sin etiqueta gold</translation>
  </message>
  <message>
   <source>Votes: {first} by {second}</source>
   <translation>Votos: {first} por {second}</translation>
  </message>
  <message>
   <source>Where one known voter answered both questions on a tweet.</source>
   <translation>Casos en que un mismo votante identificado respondió ambas preguntas sobre un tuit.</translation>
  </message>
  <message>
   <source>Gold: {first} by {second}</source>
   <translation>Gold: {first} por {second}</translation>
  </message>
  <message>
   <source>Tweets that are not excluded.</source>
   <translation>Tuits no excluidos.</translation>
  </message>
  <message>
   <source>Agreement between experts</source>
   <translation>Acuerdo entre expertos</translation>
  </message>
  <message>
   <source>κ is undefined ({nothing}) where both gave one and the same label throughout: chance alone would then explain all their agreement.</source>
   <translation>κ no está definido ({nothing}) cuando ambos dieron siempre una misma etiqueta: el azar bastaría para explicar todo su acuerdo.</translation>
  </message>
  <message>
   <source>Expert {place}</source>
   <translation>Experto {place}</translation>
  </message>
  <message>
   <source>No tweet has blind answers from two experts, so there is no α between them. Share out packets with an overlap to get one.</source>
   <translation>Ningún tuit tiene respuestas a ciegas de dos expertos, así que no hay α entre ellos. Reparte paquetes con solapamiento para obtenerlo.</translation>
  </message>
  <message>
   <source>From each expert’s first answer, where it was blind; settling a conflict does not move it. If the tweets were the ambiguous ones, it is agreement on the hardest cases, and not comparable with the crowd’s. Undecidable answers are left out: {undecidable:,}.</source>
   <translation>A partir de la primera respuesta de cada experto, si fue a ciegas; resolver un conflicto no lo altera. Si los tuits eran los ambiguos, es el acuerdo en los casos más difíciles y no es comparable con el de la multitud. Se omiten las respuestas indecidibles: {undecidable:,}.</translation>
  </message>
  <message>
   <source>Blind answers differ</source>
   <translation>Difieren a ciegas</translation>
  </message>
  <message>
   <source>Blind answers agree</source>
   <translation>Coinciden a ciegas</translation>
  </message>
  <message>
   <source>Krippendorff’s α</source>
   <translation>α de Krippendorff</translation>
  </message>
  <message>
   <source>Answered blind by several</source>
   <translation>Respondidos a ciegas por varios</translation>
  </message>
  <message>
   <source>Where the experts differ</source>
   <translation>Dónde difieren los expertos</translation>
  </message>
  <message>
   <source>Pairs of experts</source>
   <translation>Pares de expertos</translation>
  </message>
  <message>
   <source>Experts</source>
   <translation>Expertos</translation>
  </message>
  <message>
   <source>Shared tweets</source>
   <translation>Tuits en común</translation>
  </message>
  <message>
   <source>Agreement</source>
   <translation>Acuerdo</translation>
  </message>
  <message>
   <source>Cohen’s κ</source>
   <translation>κ de Cohen</translation>
  </message>
  <message>
   <source>with votes that settle nothing and no decision</source>
   <translation>con votos que no resuelven nada y sin decisión</translation>
  </message>
  <message>
   <source>with no votes and no decision</source>
   <translation>sin votos ni decisión</translation>
  </message>
  <message>
   <source>with conflicting decisions</source>
   <translation>con decisiones en conflicto</translation>
  </message>
  <message>
   <source>ruled impossible to decide</source>
   <translation>que no se pudieron decidir</translation>
  </message>
  <message>
   <source>This is Odio’s demo. Its tweets are invented, its voters simulated, and its first decisions model-labelled.</source>
   <translation>Esta es la demo de Odio. Sus tuits son inventados, sus votantes son simulados y sus primeras decisiones las etiquetó un modelo.</translation>
  </message>
  <message>
   <source>undefined</source>
   <translation>indefinido</translation>
  </message>
  <message>
   <source>{value} (95% CI {interval})</source>
   <translation>{value} (IC del 95%: {interval})</translation>
  </message>
  <message>
   <source>No crowd votes were used for “{title}”.</source>
   <translation>Para «{title}» no se usaron votos de la multitud.</translation>
  </message>
  <message>
   <source>For “{title}” we used {votes} on {tweets}, a mean of {mean:.1f} per tweet.</source>
   <translation>Para «{title}» usamos {votes} sobre {tweets}, con una media de {mean:.1f} por tuit.</translation>
  </message>
  <message>
   <source>Who voted, and how many people did, is not recorded.</source>
   <translation>No consta quién votó ni cuántas personas lo hicieron.</translation>
  </message>
  <message>
   <source>One identified voter took part.</source>
   <translation>Participó un votante identificado.</translation>
  </message>
  <message>
   <source>In all, {n:,} identified voters took part.</source>
   <translation>En total participaron {n:,} votantes identificados.</translation>
  </message>
  <message>
   <source>One identified voter cast {named:,} of the votes; who cast the rest is not recorded.</source>
   <translation>Un votante identificado emitió {named:,} de los votos; no consta quién emitió el resto.</translation>
  </message>
  <message>
   <source>In all, {n:,} identified voters cast {named:,} of the votes; who cast the rest is not recorded.</source>
   <translation>En total, {n:,} votantes identificados emitieron {named:,} de los votos; no consta quién emitió el resto.</translation>
  </message>
  <message>
   <source>The votes came in {rounds:,} rounds.</source>
   <translation>Los votos se recogieron en {rounds:,} rondas.</translation>
  </message>
  <message>
   <source>Where a voter answered on a tweet again, the latest round’s vote counts.</source>
   <translation>Cuando un votante volvió a responder sobre un tuit, cuenta el voto de la última ronda.</translation>
  </message>
  <message>
   <source>On the votes alone, Krippendorff’s α ({level}) was {alpha}, over the {tweets} with at least two votes.</source>
   <translation>Solo con los votos, el α de Krippendorff ({level}) fue {alpha}, sobre {tweets} con al menos dos votos.</translation>
  </message>
  <message>
   <source>Krippendorff’s α is undefined. {reading}</source>
   <translation>El α de Krippendorff no está definido. {reading}</translation>
  </message>
  <message>
   <source>The interval is a percentile bootstrap with {resamples:,} resamples of tweets.</source>
   <translation>El intervalo se obtuvo por bootstrap de percentiles, con {resamples:,} remuestreos de tuits.</translation>
  </message>
  <message>
   <source>{n:,} voter</source>
   <translation>{n:,} votante</translation>
  </message>
  <message>
   <source>{n:,} voters</source>
   <translation>{n:,} votantes</translation>
  </message>
  <message>
   <source>All figures leave out the votes of {voters} whom we set aside; with them, α was {alpha}.</source>
   <translation>Todas las cifras omiten los votos de {voters} que apartamos; con ellos, α fue {alpha}.</translation>
  </message>
  <message>
   <source>The pooled figure may be inflated by further votes on doubtful tweets; by round, α was {each}.</source>
   <translation>La cifra conjunta puede estar inflada por los votos adicionales sobre tuits dudosos; por ronda, α fue: {each}.</translation>
  </message>
  <message>
   <source>On {tweets}, votes with contradictory versions were not counted.</source>
   <translation>En {tweets} no se contaron los votos con versiones contradictorias.</translation>
  </message>
  <message>
   <source>The question applies only where the gold label for “{parent}” is “{label}”, which holds for {tweets}.</source>
   <translation>La pregunta solo se aplica cuando la etiqueta gold de «{parent}» es «{label}», lo que ocurre en {tweets}.</translation>
  </message>
  <message>
   <source>We excluded {tweets}.</source>
   <translation>Excluimos {tweets}.</translation>
  </message>
  <message>
   <source>The figures on the votes include {tweets} thus left out of the gold corpus.</source>
   <translation>Las cifras sobre los votos incluyen {tweets} que así quedan fuera del corpus gold.</translation>
  </message>
  <message>
   <source>On a tweet that was not adjudicated, the crowd’s label was accepted if it led the next by at least {margin}.</source>
   <translation>En los tuits no adjudicados se aceptó la etiqueta de la multitud si aventajaba a la siguiente en al menos {margin}.</translation>
  </message>
  <message>
   <source>The tweet also needed at least {min_votes} votes.</source>
   <translation>Además, el tuit debía tener al menos {min_votes} votos.</translation>
  </message>
  <message>
   <source>The gold corpus has {labels}, {expert:,} from adjudication and {crowd:,} from the crowd.</source>
   <translation>El corpus gold tiene {labels}: {expert:,} de la adjudicación y {crowd:,} de la multitud.</translation>
  </message>
  <message>
   <source>{n:,} label</source>
   <translation>{n:,} etiqueta</translation>
  </message>
  <message>
   <source>{n:,} labels</source>
   <translation>{n:,} etiquetas</translation>
  </message>
  <message>
   <source>There are no gold labels for this question.</source>
   <translation>No hay etiquetas gold para esta pregunta.</translation>
  </message>
  <message>
   <source>No label was given to {tweets} ({why}).</source>
   <translation>No se dio etiqueta a {tweets} ({why}).</translation>
  </message>
  <message>
   <source>A review was pending for {labels}.</source>
   <translation>Quedaba pendiente la revisión de {labels}.</translation>
  </message>
  <message>
   <source>No tweet has blind labels from two adjudicators, so their agreement was not measured.</source>
   <translation>Ningún tuit tiene etiquetas a ciegas de dos personas, por lo que no se midió su acuerdo.</translation>
  </message>
  <message>
   <source>Among {experts} experts’ first blind answers on {tweets}, α was {alpha}.</source>
   <translation>Entre las primeras respuestas a ciegas de {experts} expertos sobre {tweets}, α fue de {alpha}.</translation>
  </message>
  <message>
   <source>In an audit, a stratified random sample of {size:,} was drawn from the {population} then undecided and with votes. Where the crowd had settled a label, the blind answer differed from it on {wrong:,} of {total:,} ({share}, 95% CI {interval}).</source>
   <translation>En una auditoría se extrajo una muestra aleatoria estratificada de {size:,} de entre {population} entonces sin decidir y con votos. Donde la multitud había resuelto una etiqueta, la respuesta a ciegas difirió en {wrong:,} de {total:,} ({share}, IC del 95 % {interval}).</translation>
  </message>
  <message>
   <source>Nothing is open on this question.</source>
   <translation>No hay nada pendiente en esta pregunta.</translation>
  </message>
  <message>
   <source>Open tweets: {open:,}, of which {leaning:,} have a label in the lead.</source>
   <translation>Tuits pendientes: {open:,}; de ellos, con una etiqueta en ventaja: {leaning:,}.</translation>
  </message>
  <message>
   <source>Estimating the corrections needs a trained model (on the command line, run “odio train”).</source>
   <translation>Para estimar las correcciones hace falta un modelo entrenado (en la línea de comandos, ejecuta «odio train»).</translation>
  </message>
  <message>
   <source>By the model’s estimate, about {expected_corrections:,.0f} of those leads are wrong.</source>
   <translation>El modelo estima que esa etiqueta es errónea en aproximadamente {expected_corrections:,.0f} de ellos.</translation>
  </message>
  <message>
   <source>The next {next} in the order “Corrections” would find about {expected_in_next_100:.0f}.</source>
   <translation>Con los próximos {next} del orden «Correcciones» encontrarías alrededor de {expected_in_next_100:.0f}.</translation>
  </message>
  <message>
   <source>Decisions so far: {calibrated_on:,}. With fewer than {few_decisions}, these estimates rest on a general assumption about crowds more than on this one.</source>
   <translation>Decisiones hasta ahora: {calibrated_on:,}. Con menos de {few_decisions}, estas estimaciones dependen más de un supuesto general sobre las multitudes que de esta.</translation>
  </message>
  <message>
   <source>The model’s estimate. Where the curve flattens, more decisions change little.</source>
   <translation>Estimación del modelo. Donde la curva se aplana, seguir decidiendo cambia poco.</translation>
  </message>
  <message>
   <source>Expected corrections</source>
   <translation>Correcciones esperadas</translation>
  </message>
  <message>
   <source>Corrections still waiting</source>
   <translation>Correcciones por hacer</translation>
  </message>
  <message>
   <source>Further decisions</source>
   <translation>Decisiones adicionales</translation>
  </message>
  <message>
   <source>Corrections</source>
   <translation>Correcciones</translation>
  </message>
  <message>
   <source>Tweets with no votes and no decision: {count:,}.</source>
   <translation>Tuits sin votos ni decisión: {count:,}.</translation>
  </message>
  <message>
   <source>As the gold stands</source>
   <translation>Con el gold actual</translation>
  </message>
  <message>
   <source>If all were decided (estimate)</source>
   <translation>Si se decide todo (estimado)</translation>
  </message>
  <message>
   <source>If filled with the crowd’s lead</source>
   <translation>Si se completa con la más votada</translation>
  </message>
  <message>
   <source>Open tweets are the doubtful ones. Leaving them out changes the shares and makes the corpus easier.</source>
   <translation>Los tuits pendientes son los dudosos. Omitirlos cambia las proporciones y hace el corpus más fácil.</translation>
  </message>
  <message>
   <source>The labels’ shares of the gold</source>
   <translation>Proporción de cada etiqueta en el gold</translation>
  </message>
  <message>
   <source>Coefficients</source>
   <translation>Coeficientes</translation>
  </message>
  <message>
   <source>Pictures</source>
   <comment>charts</comment>
   <translation>Gráficos</translation>
  </message>
  <message>
   <source>Voters</source>
   <translation>Votantes</translation>
  </message>
  <message>
   <source>Audit</source>
   <translation>Auditoría</translation>
  </message>
  <message>
   <source>When to stop</source>
   <translation>Cuándo parar</translation>
  </message>
  <message>
   <source>How gold was derived</source>
   <translation>Cómo se obtuvo el gold</translation>
  </message>
  <message>
   <source>Methods</source>
   <translation>Métodos</translation>
  </message>
  <message>
   <source>The corpus</source>
   <translation>El corpus</translation>
  </message>
  <message>
   <source>{tweets}, as of the last change on {changed}. Written by Odio.</source>
   <translation>{tweets}, según el último cambio, del {changed}. Generado por Odio.</translation>
  </message>
  <message>
   <source>A report’s file needs the ending .html, which “{name}” lacks.</source>
   <translation>El archivo de un informe debe terminar en .html, y «{name}» no lo hace.</translation>
  </message>
  <message>
   <source>The project has no voter called “{voter}”.</source>
   <translation>El proyecto no tiene ningún votante llamado «{voter}».</translation>
  </message>
  <message>
   <source>Setting a voter’s votes aside needs a reason.</source>
   <translation>Para apartar los votos de un votante hace falta un motivo.</translation>
  </message>
  <message>
   <source>The votes of “{voter}” are not set aside.</source>
   <translation>Los votos de «{voter}» no están apartados.</translation>
  </message>
  <message>
   <source>(withheld)</source>
   <comment>reason</comment>
   <translation>(reservado)</translation>
  </message>
  <message>
   <source>There are no votes on this question.</source>
   <translation>No hay votos en esta pregunta.</translation>
  </message>
  <message>
   <source>The votes on this question do not say who cast them, so voters cannot be compared.</source>
   <translation>Los votos de esta pregunta no indican quién los emitió, así que no se puede comparar a los votantes.</translation>
  </message>
  <message>
   <source>No two voters share {fewest_shared} tweets, so there is no Cohen’s κ.</source>
   <translation>No hay dos votantes con {fewest_shared} tuits en común, así que no hay κ de Cohen.</translation>
  </message>
  <message>
   <source>Voted by {first} and {second}</source>
   <translation>Votados por {first} y por {second}</translation>
  </message>
  <message>
   <source>{size:+.0%} “{label}”</source>
   <translation>{size:+.0%} «{label}»</translation>
  </message>
  <message>
   <source>Voted by {name}</source>
   <translation>Votados por {name}</translation>
  </message>
  <message>
   <source>Voter</source>
   <translation>Votante</translation>
  </message>
  <message>
   <source>With peers</source>
   <translation>Con los demás</translation>
  </message>
  <message>
   <source>Bias</source>
   <translation>Sesgo</translation>
  </message>
  <message>
   <source>Reliability</source>
   <translation>Fiabilidad</translation>
  </message>
  <message>
   <source>α without</source>
   <translation>α sin sus votos</translation>
  </message>
  <message>
   <source>Those set aside come first, then the least reliable. Bias is by how many points more often the voter chooses a label than the others do on the same tweets. Reliability is Dawid and Skene’s chance of choosing the true label, from the votes alone; with few votes it stays near the average. A voter who differs may have a view of their own, not be careless.</source>
   <translation>Primero van los apartados y luego los menos fiables. El sesgo indica en cuántos puntos supera el votante a los demás, sobre los mismos tuits, en la frecuencia con que elige una etiqueta. La fiabilidad es la probabilidad de elegir la etiqueta verdadera según Dawid y Skene, solo a partir de los votos; con pocos votos queda cerca de la media. Quien discrepa puede tener criterio propio, y no ser descuidado.</translation>
  </message>
  <message>
   <source>Set aside because</source>
   <translation>Apartado por</translation>
  </message>
  <message>
   <source>Both gave one label throughout</source>
   <translation>Ambos dieron siempre una misma etiqueta</translation>
  </message>
  <message>
   <source>Pairs that share at least {fewest_shared} tweets: {overlapping_pairs:,}. Those that share most come first, up to {most_pairs}. On a few dozen tweets, κ varies widely by chance.</source>
   <translation>Pares con al menos {fewest_shared} tuits en común: {overlapping_pairs:,}. Primero van los que más comparten, hasta {most_pairs}. Con unas pocas decenas de tuits, κ varía mucho por azar.</translation>
  </message>
  <message>
   <source>Pairs of voters</source>
   <translation>Pares de votantes</translation>
  </message>
  <message>
   <source>κ {kappa} on {items:,} tweets</source>
   <translation>κ {kappa} en {items:,} tuits</translation>
  </message>
  <message>
   <source>The voters who overlap most. A blank is a pair that shares too few tweets to be listed.</source>
   <translation>Los votantes con más solapamiento. Una casilla en blanco es un par con muy pocos tuits en común para figurar en la lista.</translation>
  </message>
  <message>
   <source>Cohen’s κ between voters</source>
   <translation>κ de Cohen entre votantes</translation>
  </message>
 </context>
</TS>
