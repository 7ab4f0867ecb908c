<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>project-figures</name>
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
   <source>Dropping the voters who disagree most raises α by construction. Report both.</source>
   <translation>Quitar a los votantes que más discrepan eleva α por construcción. Publica ambos valores.</translation>
  </message>
  <message>
   <source>Voters set aside</source>
   <translation>Votantes apartados</translation>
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
   <source>An expert’s decision is the gold label. Without one, the crowd’s label is gold if it leads the next by at least {margin}, with a minimum of votes of {min_votes}. No model’s label became gold unless a person took it.</source>
   <translation>La decisión de un experto es la etiqueta gold. Si no la hay, la etiqueta de la multitud es gold cuando aventaja a la siguiente en al menos {margin}, y el total de votos es de al menos {min_votes}. Ninguna etiqueta de un modelo pasó a ser gold sin que una persona la aceptara.</translation>
  </message>
  <message>
   <source>The experts overruled the crowd’s lead on {share}.</source>
   <translation>Los expertos corrigieron la etiqueta más votada en el {share}.</translation>
  </message>
  <message>
   <source>Tweets by outcome</source>
   <translation>Tuits por resultado</translation>
  </message>
  <message>
   <source>Tweets</source>
   <translation>Tuits</translation>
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
   <source>An assisted answer that equals the suggestion may have been swayed by it; blind answers are the fair test of the model. What was on show for imported decisions is not known.</source>
   <translation>Una respuesta asistida que coincide con la sugerencia puede estar influida por ella; la prueba imparcial del modelo son las respuestas a ciegas. No se sabe qué había a la vista en las decisiones importadas.</translation>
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
   <source>Votes</source>
   <translation>Votos</translation>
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
   <source>blind</source>
   <comment>how decided</comment>
   <translation>a ciegas</translation>
  </message>
  <message>
   <source>with the votes and any model suggestion in view</source>
   <translation>con los votos y, si la había, la sugerencia del modelo a la vista</translation>
  </message>
  <message>
   <source>in bulk</source>
   <comment>how decided</comment>
   <translation>en bloque</translation>
  </message>
  <message>
   <source>in another tool</source>
   <translation>en otra herramienta</translation>
  </message>
  <message>
   <source>This is Odio’s demo. Its tweets are invented, its voters simulated, and its first decisions model-labelled.</source>
   <translation>Esta es la demo de Odio. Sus tuits son inventados, sus votantes son simulados y sus primeras decisiones las etiquetó un modelo.</translation>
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
   <source>They came from {n:,} identified voter.</source>
   <translation>Participó {n:,} votante identificado.</translation>
  </message>
  <message>
   <source>They came from {n:,} identified voters.</source>
   <translation>Participaron {n:,} votantes identificados.</translation>
  </message>
  <message>
   <source>{named:,} came from {n:,} identified voter.</source>
   <translation>De ellos, {n:,} votante identificado emitió {named:,}.</translation>
  </message>
  <message>
   <source>{named:,} came from {n:,} identified voters.</source>
   <translation>De ellos, {n:,} votantes identificados emitieron {named:,}.</translation>
  </message>
  <message>
   <source>Before any adjudication, Krippendorff’s α ({level}) was {alpha}, over the {tweets} with at least two votes.</source>
   <translation>Antes de toda adjudicación, el α de Krippendorff ({level}) fue de {alpha}, calculado sobre {tweets} con al menos dos votos.</translation>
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
   <source>This leaves out the votes of {voters}; with them, α was {alpha}.</source>
   <translation>Esta cifra omite los votos de {voters}; con ellos, α fue de {alpha}.</translation>
  </message>
  <message>
   <source>The pooled figure may be inflated by further votes on doubtful tweets; by round, α was {each}.</source>
   <translation>La cifra conjunta puede estar inflada por los votos adicionales sobre tuits dudosos; por ronda, α fue: {each}.</translation>
  </message>
  <message>
   <source>The crowd’s label was accepted where it led the next by at least {margin}.</source>
   <translation>Se aceptó la etiqueta de la multitud cuando aventajaba a la siguiente en al menos {margin}.</translation>
  </message>
  <message>
   <source>It also needed {min_votes} votes in all.</source>
   <translation>Se exigieron además {min_votes} votos en total.</translation>
  </message>
  <message>
   <source>Experts adjudicated {tweets} ({how}).</source>
   <translation>Los expertos adjudicaron {tweets} ({how}).</translation>
  </message>
  <message>
   <source>They overruled the crowd’s lead in {changed:,} of the {had_lead:,} that had one.</source>
   <translation>En los tuits con una etiqueta más votada que las demás, la corrigieron en {changed:,} de {had_lead:,}.</translation>
  </message>
  <message>
   <source>The gold corpus has {labels}, {expert:,} from experts and {crowd:,} from the crowd.</source>
   <translation>El corpus gold tiene {labels}: {expert:,} de expertos y {crowd:,} de la multitud.</translation>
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
   <source>No label was given to {tweets}.</source>
   <translation>No se asignó etiqueta a {tweets}.</translation>
  </message>
  <message>
   <source>A review was pending for {labels}.</source>
   <translation>Quedaba pendiente la revisión de {labels}.</translation>
  </message>
  <message>
   <source>We excluded {tweets}.</source>
   <translation>Excluimos {tweets}.</translation>
  </message>
  <message>
   <source>Among {experts} experts’ first blind answers on {tweets}, α was {alpha}.</source>
   <translation>Entre las primeras respuestas a ciegas de {experts} expertos sobre {tweets}, α fue de {alpha}.</translation>
  </message>
  <message>
   <source>In a blind audit of a stratified random sample, an expert disagreed with {wrong:,} of {total:,} unreviewed crowd labels ({share}, 95% CI {interval}).</source>
   <translation>En una auditoría a ciegas de una muestra aleatoria estratificada, un experto discrepó de las etiquetas de la multitud sin revisar en {wrong:,} de {total:,} ({share}; IC del 95%: {interval}).</translation>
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
   <source>Decisions so far: {calibrated_on:,}. With fewer than {few_decisions}, these estimates rest on a general assumption about crowds more than on yours.</source>
   <translation>Decisiones hasta ahora: {calibrated_on:,}. Con menos de {few_decisions}, estas estimaciones se basan más en un supuesto general sobre las multitudes que en la tuya.</translation>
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
   <source>If you stop now</source>
   <translation>Si paras ahora</translation>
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
   <source>With experts</source>
   <translation>Con expertos</translation>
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
