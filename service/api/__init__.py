"""HTTP and nothing else: schemas, thin routes, and the way from an error to its problem document."""
