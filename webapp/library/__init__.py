"""What a person has made. Their browser holds it, so most of this is in static/js/library/."""
