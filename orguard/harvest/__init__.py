"""From footage to a COCO set of pictures worth labelling."""
