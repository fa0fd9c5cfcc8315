"""Help in the app: the rules, keywords, keys and the command palette."""
