"""The screens where people answer, without Qt: the item at hand, what a key does, and what is hidden."""
