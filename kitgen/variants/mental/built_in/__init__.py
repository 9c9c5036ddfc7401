"""The kinds of Mental Magic that come with kitgen."""
