"""Spanish and Polish inflection, so that a milder word fits its sentence."""
