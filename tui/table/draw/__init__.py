"""Drawing the table on a canvas. Nothing here knows of Textual or changes any state."""
