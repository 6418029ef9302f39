"""The plumbing that every route shares: reading a request, and writing an answer or a problem document."""
