"""Work on several laptops: packets, merging, and where experts differ."""
