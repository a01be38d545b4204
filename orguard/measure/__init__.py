"""How well a detector does on labelled pictures and videos, and which operating point suits a site."""
