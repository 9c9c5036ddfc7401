"""REAL Magic: agility, dice combat, experience, quests and bribes."""
