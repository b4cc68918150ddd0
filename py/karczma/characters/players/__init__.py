"""Players' characters: typed in from paper, or created step by step."""
