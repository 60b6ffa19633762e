"""The worker process, its jobs, and the catalogues of deals. No Qt."""

# The frozen game is its own worker when it starts with this variable set.
WORKER_VARIABLE = "LINKS_SOLITAIRE_WORKER"
