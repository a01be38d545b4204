"""The context classifier: whether a face belongs to staff, to a patient or to no person, by its surroundings."""
