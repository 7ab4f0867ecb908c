"""Asking a language model on an OpenAI-compatible server: the only code that sends tweets anywhere."""
