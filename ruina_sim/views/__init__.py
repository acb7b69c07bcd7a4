"""Results in words: for the terminal, a notebook and a web page."""
