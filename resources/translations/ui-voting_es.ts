<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>ui-voting</name>
  <message>
   <source>Tweets you voted on</source>
   <translation>Tuits que votaste</translation>
  </message>
  <message>
   <source>Tweets you skipped</source>
   <translation>Tuits que saltaste</translation>
  </message>
  <message>
   <source>Left for you</source>
   <translation>Te quedan</translation>
  </message>
  <message>
   <source>With enough votes</source>
   <translation>Con votos suficientes</translation>
  </message>
  <message>
   <source>Skip</source>
   <translation>Saltar</translation>
  </message>
  <message>
   <source>Guide</source>
   <translation>Guía</translation>
  </message>
  <message>
   <source>Context</source>
   <translation>Contexto</translation>
  </message>
  <message>
   <source>Undo</source>
   <translation>Deshacer</translation>
  </message>
  <message>
   <source>All keys</source>
   <translation>Teclas</translation>
  </message>
  <message>
   <source>You vote on every tweet in your packet.</source>
   <translation>Votas todos los tuits de tu paquete.</translation>
  </message>
  <message>
   <source>At most {n:,} vote a tweet.</source>
   <translation>Como máximo, {n:,} voto por tuit.</translation>
  </message>
  <message>
   <source>At most {n:,} votes a tweet.</source>
   <translation>Como máximo, {n:,} votos por tuit.</translation>
  </message>
  <message>
   <source>Round {round}. {limit}</source>
   <translation>Ronda {round}. {limit}</translation>
  </message>
  <message>
   <source>Left out, since other people’s answers have been on screen: {tweets}.</source>
   <translation>Omitidos, porque las respuestas de otras personas han estado en pantalla: {tweets}.</translation>
  </message>
  <message>
   <source>This tweet has no context.</source>
   <translation>Este tuit no tiene contexto.</translation>
  </message>
  <message>
   <source>Your voting</source>
   <translation>Tu votación</translation>
  </message>
  <message>
   <source>Voting needs texts. Choose a file of them, or drop it on this window.</source>
   <translation>Para votar hacen falta textos. Elige un archivo que los tenga o suéltalo en esta ventana.</translation>
  </message>
  <message>
   <source>Bring in your tweets</source>
   <translation>Trae tus tuits</translation>
  </message>
  <message>
   <source>Import…</source>
   <translation>Importar…</translation>
  </message>
  <message>
   <source>All done</source>
   <translation>Todo listo</translation>
  </message>
  <message>
   <source>Your share is done. Send this file back to whoever gave it to you.</source>
   <translation>Terminaste tu parte. Devuelve este archivo a quien te lo dio.</translation>
  </message>
  <message>
   <source>You are not asked about a tweet that you have voted on, skipped or decided.</source>
   <translation>No se te pregunta por los tuits que ya votaste, saltaste o decidiste.</translation>
  </message>
  <message>
   <source>Nothing left to vote on</source>
   <translation>No queda nada por votar</translation>
  </message>
  <message>
   <source>You are not asked about a tweet that you have voted on, skipped or decided, nor about the {tweets} with enough votes.</source>
   <translation>No se te pregunta por los tuits que ya votaste, saltaste o decidiste, ni por {tweets} con votos suficientes.</translation>
  </message>
  <message>
   <source>Allow more votes, or start a round</source>
   <translation>Permitir más votos o empezar una ronda</translation>
  </message>
  <message>
   <source>Round</source>
   <translation>Ronda</translation>
  </message>
  <message>
   <source>Most votes per tweet</source>
   <translation>Tope de votos por tuit</translation>
  </message>
  <message>
   <source>A tweet with this many votes in the round is no longer offered.</source>
   <translation>Un tuit con tantos votos en la ronda deja de ofrecerse.</translation>
  </message>
  <message>
   <source>Start a new one if the voters or the guide have changed.</source>
   <translation>Empieza otra si han cambiado los votantes o la guía.</translation>
  </message>
  <message>
   <source>Read the guide</source>
   <translation>Lee la guía</translation>
  </message>
  <message>
   <source>Round {round} (latest)</source>
   <translation>Ronda {round} (la última)</translation>
  </message>
  <message>
   <source>Round {round} (new)</source>
   <translation>Ronda {round} (nueva)</translation>
  </message>
  <message>
   <source>You vote as {voter}, from the text alone. Nobody else’s answers are shown. The Guide button brings this back at any time.</source>
   <translation>Votas como {voter}, solo con el texto. No se muestran las respuestas de nadie más. El botón Guía te trae aquí en cualquier momento.</translation>
  </message>
  <message>
   <source>Go on voting (Enter)</source>
   <translation>Seguir votando (Intro)</translation>
  </message>
  <message>
   <source>Start voting (Enter)</source>
   <translation>Empezar a votar (Intro)</translation>
  </message>
  <message>
   <source>Say which, or leave it empty to vote just “{title}”.</source>
   <translation>Indica cuál, o déjalo vacío para votar solo «{title}».</translation>
  </message>
  <message>
   <source>{title}: which?</source>
   <translation>{title}: ¿cuál?</translation>
  </message>
  <message>
   <source>Vote</source>
   <translation>Votar</translation>
  </message>
  <message>
   <source>Another program changed this tweet, so the vote was not cast.</source>
   <translation>Otro programa cambió este tuit, así que el voto no se emitió.</translation>
  </message>
 </context>
</TS>
