"""The Vote screen: first-pass annotation, always blind."""
