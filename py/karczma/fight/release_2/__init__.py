"""Release 2 stored a fight as its moves. Its rules live on here, only to turn such a fight into outcomes, once.

Nothing here may change, and nothing here may call today's rules.
"""
