"""Play-by-post: who is awaited, until when, and what happens without them."""
