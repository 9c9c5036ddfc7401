"""Carrying out the effects of a spell or an ability.

A step changes nothing before its last question, but it may show cards.
"""
