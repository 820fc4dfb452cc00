"""The queues that pair strangers."""
