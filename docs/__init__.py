"""The manual, which is installed with Odio so that the window can show it offline."""
