"""Which items to look at, and in what order: filters, search and orders."""
