"""Practising alone: what is asked, whether an answer is right, and when a card comes back."""
