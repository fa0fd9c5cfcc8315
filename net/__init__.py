"""Tables and the ways to reach them: frames, messages, records, listeners and the client."""
