"""What the page calls: one JSON request in, one JSON reply out."""
