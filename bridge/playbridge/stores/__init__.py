"""Where rooms outlive a process, and where processes agree on which of them runs each."""
