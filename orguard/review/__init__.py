"""The local pages on which a person checks a data set's labels, or gives verdicts on recorded alarms."""
