<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>ui-preferences</name>
  <message>
   <source>Preferences</source>
   <translation>Preferencias</translation>
  </message>
  <message>
   <source>As the system</source>
   <translation>Como el sistema</translation>
  </message>
  <message>
   <source>Light</source>
   <translation>Claro</translation>
  </message>
  <message>
   <source>Dark</source>
   <translation>Oscuro</translation>
  </message>
  <message>
   <source>Language</source>
   <translation>Idioma</translation>
  </message>
  <message>
   <source>Theme</source>
   <translation>Tema</translation>
  </message>
  <message>
   <source>Size of tweets and guide</source>
   <translation>Tamaño de los tuits y la guía</translation>
  </message>
  <message>
   <source>The language changes when Odio starts again.</source>
   <translation>El idioma cambia al reiniciar Odio.</translation>
  </message>
  <message>
   <source>Start again now</source>
   <translation>Reiniciar ahora</translation>
  </message>
  <message>
   <source>Close</source>
   <translation>Cerrar</translation>
  </message>
  <message>
   <source>Change keys…</source>
   <translation>Cambiar teclas…</translation>
  </message>
  <message>
   <source>Press the new key, or Esc to leave it as it is.</source>
   <translation>Pulsa la nueva tecla, o Esc para dejarla como está.</translation>
  </message>
  <message>
   <source>All keys</source>
   <translation>Teclas</translation>
  </message>
  <message>
   <source>Find a command</source>
   <translation>Buscar un comando</translation>
  </message>
  <message>
   <source>Key</source>
   <comment>keyboard</comment>
   <translation>Tecla</translation>
  </message>
  <message>
   <source>Command</source>
   <translation>Comando</translation>
  </message>
  <message>
   <source>Screen</source>
   <translation>Pantalla</translation>
  </message>
  <message>
   <source>Change the key…</source>
   <translation>Cambiar la tecla…</translation>
  </message>
  <message>
   <source>No key</source>
   <translation>Sin tecla</translation>
  </message>
  <message>
   <source>Reset all</source>
   <translation>Restablecer todas</translation>
  </message>
  <message>
   <source>A digit answers the active question, saves, and moves on.</source>
   <translation>Un dígito responde a la pregunta activa, guarda y avanza.</translation>
  </message>
  <message>
   <source>That key now runs {commands}. Take it from there?</source>
   <translation>Esa tecla ahora sirve para {commands}. ¿Quitársela?</translation>
  </message>
  <message>
   <source>Take it</source>
   <translation>Quitársela</translation>
  </message>
  <message>
   <source>Put every key back as it came?</source>
   <translation>¿Dejar todas las teclas como venían?</translation>
  </message>
  <message>
   <source>Every key is back as it came.</source>
   <translation>Todas las teclas están como venían.</translation>
  </message>
  <message>
   <source>The queue</source>
   <translation>La cola</translation>
  </message>
  <message>
   <source>These tweets are open: their votes are too close to give a label. Each mark is a vote. Those where the crowd is most likely wrong come first.</source>
   <translation>Estos tuits están pendientes: su votación es demasiado reñida para dar una etiqueta. Cada símbolo es un voto. Primero van aquellos en los que es más probable que la multitud se equivoque.</translation>
  </message>
  <message>
   <source>The tweet</source>
   <translation>El tuit</translation>
  </message>
  <message>
   <source>The marked words moved the model. To judge without seeing votes or predictions, turn Blind on.</source>
   <translation>Las palabras resaltadas influyeron en el modelo. Para juzgar sin ver votos ni predicciones, activa A ciegas.</translation>
  </message>
  <message>
   <source>Your decision</source>
   <translation>Tu decisión</translation>
  </message>
  <message>
   <source>Press the key beside a label. The decision is saved at once, and the next question or tweet comes up. {undo} takes it back.</source>
   <translation>Pulsa la tecla que hay junto a una etiqueta. La decisión se guarda al instante y aparece la pregunta o el tuit siguiente. {undo} la deshace.</translation>
  </message>
  <message>
   <source>Undo</source>
   <translation>Deshacer</translation>
  </message>
  <message>
   <source>Three alphas</source>
   <translation>Tres alfas</translation>
  </message>
  <message>
   <source>Report the first: it measures the crowd’s reliability, and your decisions never move it. The last only shows your progress.</source>
   <translation>Publica el primero: mide la fiabilidad de la multitud, y tus decisiones nunca lo cambian. El último solo muestra tu avance.</translation>
  </message>
  <message>
   <source>The model</source>
   <translation>El modelo</translation>
  </message>
  <message>
   <source>It learns from each decision and reorders what lies ahead. Its label never becomes gold unless you take it. When you are done, Export writes the gold corpus.</source>
   <translation>Aprende de cada decisión y reordena lo que queda. Su etiqueta nunca pasa a ser gold si no la aceptas. Cuando termines, Exportar escribe el corpus gold.</translation>
  </message>
  <message>
   <source>Skip the hints</source>
   <translation>Omitir</translation>
  </message>
  <message>
   <source>Back</source>
   <translation>Atrás</translation>
  </message>
  <message>
   <source>Start</source>
   <translation>Empezar</translation>
  </message>
  <message>
   <source>Next</source>
   <translation>Siguiente</translation>
  </message>
  <message>
   <source>Before you start</source>
   <translation>Antes de empezar</translation>
  </message>
  <message>
   <source>Odio shows tweets as they were written. Many are hateful or obscene, and the demo’s invented ones are unpleasant too.</source>
   <translation>Odio muestra los tuits tal como se escribieron. Muchos expresan odio o son obscenos, y los de la demo, que son inventados, también son desagradables.</translation>
  </message>
  <message>
   <source>Reading them for hours wears anyone down, so take breaks. You can stop at any moment: each decision is saved as you make it.</source>
   <translation>Leerlos durante horas desgasta a cualquiera, así que haz pausas. Puedes parar cuando quieras: cada decisión se guarda en cuanto la tomas.</translation>
  </message>
  <message>
   <source>Mask swearing on the Adjudicate screen</source>
   <translation>Enmascarar las palabrotas en la pantalla Adjudicar</translation>
  </message>
  <message>
   <source>This hides vulgar words, not hate. The Soften button above a tweet changes it.</source>
   <translation>Oculta las palabras vulgares, no el odio. Se cambia con el botón Suavizar, encima del tuit.</translation>
  </message>
  <message>
   <source>Continue</source>
   <translation>Continuar</translation>
  </message>
  <message>
   <source>Quit</source>
   <translation>Salir</translation>
  </message>
  <message>
   <source>Content warning</source>
   <translation>Aviso sobre el contenido</translation>
  </message>
 </context>
</TS>
