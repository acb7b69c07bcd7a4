"""What card text can do. Each class is one term; `effects.phrases` says how it is worded."""
