<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>queue</name>
  <message>
   <source>Decide it from the text alone. Its evidence stays hidden until the packets are merged.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>no reason given</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} excluded it: {reason}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This question is not asked of it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The adjudicators disagree: {sides}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The crowd settled on {lead}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{lead}, but the SVM says {label}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Enter confirms {label}; a digit changes it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Answer with a digit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} reopened it: “{reason}”. {how}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>({n:,} more like it)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This one is {label}, but its twin is {other}{more}: “{text}”</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Undecidable</source>
   <translation>Indecidible</translation>
  </message>
  <message>
   <source>{names} and {last} say {label}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} says {label}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The budget cannot be negative.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The number of decisions between retrainings must be at least 1.</source>
   <translation type="unfinished" />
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
   <source>There is nothing to replay: no ambiguous, untied item has a decision on {question}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>My packet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your share is done. Send this file back to whoever gave it to you.</source>
   <translation>Terminaste tu parte. Devuelve este archivo a quien te lo dio.</translation>
  </message>
  <message>
   <source>Open</source>
   <comment>filter</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing is open. The gold is ready to export.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ties</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No open tweet is tied.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Conflicts</source>
   <translation>Conflictos</translation>
  </message>
  <message>
   <source>No experts are in conflict.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Overrules a colleague</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No decision overrules a colleague’s.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No votes</source>
   <translation>Sin votos</translation>
  </message>
  <message>
   <source>Every tweet has a vote or a decision.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Model disagrees with gold</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The model disagrees with no gold label.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Rests on swearing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>So far, the SVM has changed no answer when the swearing was cut out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Inconsistent duplicates</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No duplicates or near-duplicates have different gold labels.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Twins are listed next to each other</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Audit</source>
   <translation>Auditoría</translation>
  </message>
  <message>
   <source>No tweet is waiting for an audit. Results are on the Agreement screen.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An audit is asked in the random order in which it was drawn</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>To review</source>
   <translation>Por revisar</translation>
  </message>
  <message>
   <source>No tweet is waiting for review.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Set aside</source>
   <comment>filter</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing is set aside.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Decided</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing is decided yet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Excluded</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing is excluded.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>All</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The project has no tweets yet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Picked</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>None of these tweets can be shown.</source>
   <translation type="unfinished" />
  </message>
 </context>
</TS>
