<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>scheme</name>
  <message>
   <source>Yes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>“{key}” is asked when {question} is “{label}”, but there is no such label.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The question “{key}”</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The label “{title}”</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} cannot be removed, because it is used by {use}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} cannot be removed while the condition of “{key}” names it.</source>
   <translation type="unfinished" />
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
   <source>{n:,} decision</source>
   <translation>{n:,} decisión</translation>
  </message>
  <message>
   <source>{n:,} decisions</source>
   <translation>{n:,} decisiones</translation>
  </message>
  <message>
   <source>earlier votes or decisions that an undo could bring back</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>the question “{key}”, used by {use}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>the label “{label}” of {key}, used by {use}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A scheme needs at least one question.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>What is in use cannot vanish or change its key: {lacking}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>new question</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>removed</source>
   <comment>question</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>another gold label on {tweets}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n:,} new conflict</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{n:,} new conflicts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>no longer asked on {n:,} decided tweet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>no longer asked on {n:,} decided tweets</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It is over 1 MB, which is too large for a scheme.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The scheme “{path}” cannot be read: {cause}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The scheme “{name}” must be saved as UTF-8.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The scheme “{name}” is not valid TOML: {error}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The scheme “{name}” cannot be used. {error}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A scheme's file needs the ending .toml, which “{name}” lacks.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The scheme is over 1 MB, so its file could not be loaded again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copies of the project changed the scheme in different ways. Save one version of it first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose at least one free text.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No vote or decision on {key} has the free text “{text}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The new label needs a key.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The label “{title}” takes free text itself. Choose another, or a new one.</source>
   <translation type="unfinished" />
  </message>
 </context>
</TS>
