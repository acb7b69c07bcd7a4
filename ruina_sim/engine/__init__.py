"""What changes in play, and the rules that change it."""
