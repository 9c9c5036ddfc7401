"""Mental Magic in words: its page of rules, its pocket card, its land mats and its worked turn."""
