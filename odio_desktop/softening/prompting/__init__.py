"""The method `prompt`: a language model’s server rewrites each text, after a few examples."""
