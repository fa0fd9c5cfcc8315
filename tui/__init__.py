"""What a player sees and types: the command line, screens, widgets and translations."""
