"""Features, models, suggestions, evaluation and the worker process."""
