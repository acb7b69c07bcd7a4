"""What jobs run. It runs in a child process, imports no NiceGUI, and returns plain values."""
