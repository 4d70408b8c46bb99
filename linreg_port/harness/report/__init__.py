"""A `Result` as text and as HTML."""
