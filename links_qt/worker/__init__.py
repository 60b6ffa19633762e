"""The child process that runs the searches, and the jobs that it takes. No Qt."""

# The frozen game is its own worker when it starts with this variable set.
WORKER_VARIABLE = "LINKS_SOLITAIRE_WORKER"
