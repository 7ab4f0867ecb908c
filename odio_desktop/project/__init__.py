"""The facade that programs use."""
