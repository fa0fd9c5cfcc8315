"""What cards say (faces) and what they do (declarations)."""
