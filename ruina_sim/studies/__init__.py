"""Questions answered by playing many battles: simulate, compare, sweep and optimize."""
