"""The dashboard, the metrics and the health check."""
