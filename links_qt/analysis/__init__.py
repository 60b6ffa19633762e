"""The worker process, its jobs, and the catalogues of deals. No Qt."""
