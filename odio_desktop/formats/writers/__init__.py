"""Tables out, one file per format."""
