"""Keeping screens up to date: what they show, and the streams that push it."""
