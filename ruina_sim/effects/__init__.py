"""The card-text language: its terms, the phrases that spell them, and its parser."""
