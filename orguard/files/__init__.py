"""Files on disk: documents, pictures and spreadsheets."""
