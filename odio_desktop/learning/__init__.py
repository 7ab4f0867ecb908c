"""Features, models, suggestions, queue orders and the worker process."""
