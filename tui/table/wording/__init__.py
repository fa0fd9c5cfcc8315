"""The engine's facts and questions as sentences, in the reader's language."""
