"""Mental Magic in words: its page of rules, its pocket card and its worked turn."""
